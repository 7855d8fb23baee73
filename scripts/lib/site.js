/** From a fresh clone to a finished `dist/`. */

import { announce } from "./shell.js";
import { setUp } from "./toolchain.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";
import { BUDGET, weigh } from "./weight.js";

export async function buildSite() {
  await buildWasm(setUp());
  announce("Writing dist/");
  // Imported late, because it needs the packages that the set-up installs.
  const { writeSite } = await import("./bundle.js");
  await writeSite();
  writeTypes();
  const { firstBoard, oneFile } = weigh();
  const kb = (/** @type {number} */ bytes) => `${(bytes / 1000).toFixed(1)} KB`;
  announce(`First board: ${kb(firstBoard)} gzipped, of ${kb(BUDGET.firstBoard)} allowed`);
  announce(`nqueens.html: ${kb(oneFile)}, of ${kb(BUDGET.oneFile)} allowed`);
}
