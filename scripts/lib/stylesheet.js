import { readFileSync } from "node:fs";
import browserslist from "browserslist";
import { browserslistToTargets, bundleAsync } from "lightningcss";

/** The oldest browsers that the manual promises. */
export const BROWSERS = ["chrome 111", "firefox 113", "safari 16.4"];
const targets = browserslistToTargets(browserslist(BROWSERS));

/**
 * A stylesheet with its `@import`s, minified for those browsers.
 * @param {string} filename @param {(file: string) => void} [onRead]
 */
export async function bundleStylesheet(filename, onRead) {
  /** @param {string} file */
  function read(file) {
    onRead?.(file);
    return readFileSync(file, "utf8");
  }
  const { code } = await bundleAsync({ filename, targets, minify: true, resolver: { read } });
  return code.toString();
}
