/** `import listings from "./listings/python?listings"`: the coloured programs in that folder. */

import { join } from "node:path";
import { readListings } from "../lib/listings.js";
import { root } from "../lib/shell.js";

/** @this {import("@rspack/core").LoaderContext<{ folder: string }>} */
export default function () {
  const folder = join(root, this.getOptions().folder);
  this.addContextDependency(folder);
  return `export default ${JSON.stringify(readListings(folder))};`;
}
