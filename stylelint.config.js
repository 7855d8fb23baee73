/** Holds the stylesheets to the browsers that the manual promises. Biome does all other linting. */

import { BROWSERS } from "./scripts/lib/stylesheet.js";

/** A browser that lacks one of these loses only some polish. */
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.accent-color",
  "properties.forced-color-adjust",
  "properties.overflow-anchor",
  "properties.scrollbar-gutter",
  "properties.scrollbar-width",
  "selectors.marker",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { browserslist: BROWSERS, allow: { features: OPTIONAL } }] },
};
