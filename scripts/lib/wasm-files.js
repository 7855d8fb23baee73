import { MODULES } from "../../www/engine/modules.js";
import { builtWasm } from "./wasm.js";

/** Where each wasm file of `dist/` comes from. @type {Record<string, string>} */
export const WASM_FILES = {
  ...Object.fromEntries(Object.entries(MODULES).map(([module, file]) => [file, builtWasm(module)])),
  "quickjs.wasm": "node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm",
};
