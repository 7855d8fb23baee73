import { serve } from "./lib/server.js";
import { DIST, fail } from "./lib/shell.js";
import { addCpp, buildSite } from "./lib/site.js";

const { PORT } = process.env;
if (PORT && !(/^\d+$/.test(PORT) && Number(PORT) < 65_536))
  fail(`PORT must be a number from 0 to 65535, not "${PORT}".`);

await buildSite({ types: false, cpp: false });
const late = { "/cpp/": addCpp() };
const { url } = await serve(DIST, Number(PORT || 8080), late).catch((error) =>
  PORT ? fail(`Cannot listen on port ${PORT} (${error.code}). Choose another with PORT.`) : serve(DIST, 0, late),
);
console.log(`\nN-Queens is running at ${url}`);
