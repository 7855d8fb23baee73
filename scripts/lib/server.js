import { once } from "node:events";
import { createServer } from "node:http";

/**
 * Serves a folder on loopback; port 0 is any free one.
 * @param {string} folder @param {Record<string, Promise<unknown>>} [late] Subfolders that are still being written.
 */
export async function serve(folder, port = 0, late = {}) {
  const { default: sirv } = await import("sirv");
  const files = sirv(folder, { dev: true });
  const server = createServer(async (request, response) => {
    for (const [path, written] of Object.entries(late)) if (request.url?.startsWith(path)) await written;
    files(request, response);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
