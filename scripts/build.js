import { buildSite } from "./lib/site.js";

await buildSite();
