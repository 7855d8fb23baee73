/** The assets of our own pages, which must also load where `fetch` is refused. */

import { loadWasm as fetchWasm, wasmUrl } from "./browser.js";
import { embeddedWasm } from "./embedded.js";

export { workerStarters } from "./browser.js";

/** A sandboxed frame has no origin, so it can fetch only from servers that send CORS headers.
 * @param {import("./browser.js").WasmName} name */
export async function loadWasm(name) {
  try {
    return await fetchWasm(name);
  } catch (error) {
    const script = Object.assign(document.createElement("script"), { src: `${wasmUrl(name)}.js` });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () => reject(error);
      document.head.append(script);
    });
    return embeddedWasm(name);
  }
}
