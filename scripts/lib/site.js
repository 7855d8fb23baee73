/** From a fresh clone to a finished `dist/`. */

import { announce } from "./shell.js";
import { setUp } from "./toolchain.js";
import { writeTypes } from "./types.js";
import { buildWasm } from "./wasm.js";

export async function buildSite() {
  setUp();
  buildWasm();
  announce("Writing dist/");
  // Imported late, because it needs the packages that the set-up installs.
  const { writeSite } = await import("./bundle.js");
  await writeSite();
  writeTypes();
}
