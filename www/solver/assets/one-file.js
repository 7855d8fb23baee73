/** The assets of `nqueens.html`, which carries them inside itself. */

import { workerFromBlob } from "./browser.js";
import { embedded, embeddedWasm } from "./embedded.js";

export const loadWasm = embeddedWasm;
export const workerStarters = [() => workerFromBlob(embedded("worker.js"))];
