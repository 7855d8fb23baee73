/** The draft on view, as a program or as pasted output. */

import { siteUrl } from "#files";
import { recordOf } from "../../state/work.js";

/** @import { State } from "../../state/state.js" */

/** @typedef {{ language: import("../../runner/types.js").Language, source: string }} Program */

/** @param {State} state */
export const textIn = (state) => recordOf(state).draft?.source ?? "";

/** A single file has no Python, so there an empty editor is for JavaScript. @param {State} state @returns {Program} */
export function programIn(state) {
  const language = recordOf(state).draft?.language;
  const usual = siteUrl("python/") && state.code !== "javascript" ? "python" : "javascript";
  return { language: language === "python" || language === "javascript" ? language : usual, source: textIn(state) };
}
