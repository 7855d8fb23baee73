/** `import text from "./play.css?text"`: the stylesheet with its `@import`s, minified. */

import { bundleStylesheet } from "../lib/stylesheet.js";

/** @this {import("@rspack/core").LoaderContext} */
export default function () {
  return bundleStylesheet(this.resourcePath, (file) => this.addDependency(file));
}
