/** The runtimes that a SCORM package can carry. Each is a folder of the site, whose `sizes.json` lists its files. */

import { siteUrl } from "#files";
import { LANGUAGE_IDS, LANGUAGES } from "../../runner/languages.js";
import { notServed, pageWith } from "./one-file.js";

/** @import { Language } from "../../runner/languages.js" */
/** @import { Settings } from "../../state/settings.js" */

/** Zipping leaves about this much of a runtime's code. */
const ZIPPED_SHARE = 1 / 3;

export const LARGE_LANGUAGES = LANGUAGE_IDS.filter((language) => LANGUAGES[language].hasFolder);

/** The C++ compiler's `.bin` files are gzipped. @param {string} file */
export const isCompressed = (file) => /\.(bin|zip)$/.test(file);

/** Whether students write a program. @param {Settings} settings */
export const runsPrograms = (settings) =>
  (settings.assignment?.tasks ?? [settings]).some(({ exercise }) => exercise === "code");

/** @param {string} file @param {AbortSignal} signal @returns {Promise<Uint8Array | undefined>} undefined where the site has none */
async function fetchBytes(file, signal) {
  const address = siteUrl(file);
  if (!address) return undefined;
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    if (response.status === 404) return undefined;
  } catch (error) {
    if (signal.aborted) throw error;
  }
  throw notServed(file);
}

/** @param {Language} language @param {AbortSignal} signal @returns {Promise<Record<string, number> | undefined>} undefined where the site lacks the folder */
async function fetchSizes(language, signal) {
  const text = new TextDecoder().decode(await fetchBytes(`${language}/sizes.json`, signal));
  // Some servers answer any address with a page.
  return text.startsWith("{") ? JSON.parse(text) : undefined;
}

/** A folder's files, by their paths in the package. @param {Language} language @param {AbortSignal} signal */
export async function fetchRuntime(language, signal) {
  const sizes = await fetchSizes(language, signal);
  if (!sizes) throw notServed(`${language}/sizes.json`);
  const files = ["sizes.json", "LICENSES.txt", ...Object.keys(sizes)].map(async (name) => {
    const file = `${language}/${name}`;
    const bytes = await fetchBytes(file, signal);
    if (!bytes || (name in sizes && bytes.length !== sizes[name])) throw notServed(file);
    return /** @type {const} */ ([file, bytes]);
  });
  return Promise.all(files);
}

/**
 * About how many bytes the page takes in a zip, and what each language that the site has would add.
 * @param {Settings} settings @param {AbortSignal} signal
 */
export async function estimateSizes(settings, signal) {
  const page = new Blob([await pageWith(settings, signal)]).stream().pipeThrough(new CompressionStream("gzip"));
  /** @type {Map<Language, number>} */
  const languages = new Map();
  for (const language of LARGE_LANGUAGES) {
    const sizes = Object.entries((await fetchSizes(language, signal)) ?? {});
    const zipped = sizes.reduce((sum, [file, size]) => sum + size * (isCompressed(file) ? 1 : ZIPPED_SHARE), 0);
    if (zipped > 0) languages.set(language, zipped);
  }
  return { page: (await new Response(page).blob()).size, languages };
}
