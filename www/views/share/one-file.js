/** A copy of `nqueens.html` with the teacher's settings inside. */

import { siteUrl } from "#files";
import { spelledOut, write } from "../../state/link.js";
import { safeFileName } from "../shared/files.js";

/** @import { Settings } from "../../state/settings.js" */

/** A file that the site failed to give. @param {string} file @returns {import("../../state/problem.js").Problem} */
export const notServed = (file) => ({ code: "not-served", text: file });

/** The site's `nqueens.html` or, where this page is that file, the page itself. @param {AbortSignal} signal */
async function source(signal) {
  const address = siteUrl("nqueens.html");
  if (!address) return document.documentElement.outerHTML;
  const response = await fetch(address, { signal }).catch(() => undefined);
  return response?.ok ? response.text().catch(() => "") : "";
}

/**
 * @param {Settings} settings @param {AbortSignal} signal
 * @param {Record<string, string>} [marks] the element's `data-` attributes, by which a SCORM package is told
 */
export async function pageWith(settings, signal, marks = {}) {
  const page = new DOMParser().parseFromString(await source(signal), "text/html");
  const blank = page.querySelector("n-queens");
  // A server may answer with another page, such as its own index.
  if (!blank || !page.querySelector("body > script:not([src])")) throw notServed("nqueens.html");
  const element = page.createElement("n-queens");
  for (const [name, text] of spelledOut(write(settings))) element.setAttribute(name, text);
  Object.assign(element.dataset, marks);
  blank.replaceWith(element);
  // A running page has added frames to itself, and attributes to its root, which is why that is written anew.
  for (const frame of page.querySelectorAll("iframe")) frame.remove();
  return `<!doctype html>\n<html lang="en">${page.documentElement.innerHTML}</html>\n`;
}

/** Such as `queens-8-play-exercise`. @param {Settings} settings */
export function fileNameOf({ n, view, exercise, assignment }) {
  if (assignment) return safeFileName(assignment.title) || "queens-assignment";
  if (exercise === "code") return "queens-code-exercise";
  return `queens-${n}-${exercise ? `${exercise}-exercise` : view}`;
}
