/** A file of `dist` that the build has written into a script, as a global. @param {string} file @returns {string} */
export const embedded = (file) => Reflect.get(globalThis, `nqueens:${file}`);

/** @param {import("./browser.js").WasmName} name */
export async function embeddedWasm(name) {
  const packed = Uint8Array.from(atob(embedded(`${name}.wasm`)), (byte) => byte.charCodeAt(0));
  return new Response(new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
