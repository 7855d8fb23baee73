/** `import text from "./worker.js?script"`: the file and all that it imports, as one classic script. */

import { rspack } from "@rspack/core";
import { bundleToText } from "../lib/bundler.js";

/** @this {import("@rspack/core").LoaderContext} */
export default async function () {
  // Such a script runs from a blob, so it has no address of its own.
  const plugins = [new rspack.DefinePlugin({ "import.meta.url": '""' })];
  const { text, sourceFiles } = await bundleToText(this.resourcePath, { plugins });
  for (const file of sourceFiles) this.addDependency(file);
  return text;
}
