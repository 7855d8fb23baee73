import { serve } from "./lib/server.js";
import { DIST, fail } from "./lib/shell.js";
import { buildSite } from "./lib/site.js";

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65_536))
  fail(`PORT must be a number from 0 to 65535, not "${PORT}".`);

await buildSite({ types: false });
const { url } = await serve(DIST, Number(PORT || 8080)).catch((error) =>
  PORT ? fail(`Cannot listen on port ${PORT} (${error.code}). Choose another with PORT.`) : serve(DIST),
);
console.log(`\nN-Queens is running at ${url}`);
