import { once } from "node:events";
import { createServer } from "node:http";

/** Serves a folder on loopback; port 0 is any free one. @param {string} folder */
export async function serve(folder, port = 0) {
  const { default: sirv } = await import("sirv");
  const server = createServer(sirv(folder, { dev: true })).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${address.port}/`, close: () => server.close().closeAllConnections() };
}
