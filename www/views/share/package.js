/** A SCORM 1.2 package: the one file, a manifest, and the runtimes of the chosen languages. */

import { strToU8, Zip, ZipDeflate, ZipPassThrough } from "fflate";
import { pageWith } from "./one-file.js";
import { fetchRuntime, isCompressed } from "./runtimes.js";
import { escaped } from "./snippets.js";
import { yieldToBrowser } from "./yield-to-browser.js";

/** @typedef {Map<string, Uint8Array>} Files */
/** @typedef {{ signal: AbortSignal, onProgress: (done: number) => void }} Watch */

const PAGE = "index.html";
/** Few enough that deflating them is no long task. */
const BYTES_AT_ONCE = 2 ** 17;

/** @param {string} title @param {string[]} files */
const manifest = (title, files) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="nqueens" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="exercise" identifierref="page">
        <title>${escaped(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="${PAGE}">
      ${files.map((file) => `<file href="${escaped(file)}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;

/** @param {Files} files @param {Watch} watch @returns {Promise<BlobPart[]>} */
async function zipped(files, { signal, onProgress }) {
  /** @type {BlobPart[]} */
  const parts = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(/** @type {BlobPart} */ (part));
  });
  const total = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  let done = 0;
  for (const [name, bytes] of files) {
    const entry = isCompressed(name) ? new ZipPassThrough(name) : new ZipDeflate(name);
    zip.add(entry);
    for (let from = 0; from < bytes.length; from += BYTES_AT_ONCE) {
      const slice = bytes.subarray(from, from + BYTES_AT_ONCE);
      entry.push(slice, from + slice.length === bytes.length);
      done += slice.length;
      onProgress(done / total);
      await yieldToBrowser(signal);
    }
  }
  zip.end();
  return parts;
}

/**
 * @param {import("../../state/settings.js").Settings} settings
 * @param {{ title: string, perStudent: boolean, languages: import("../../runner/languages.js").Language[] }} options
 * @param {Watch} watch
 */
export async function makePackage(settings, { title, perStudent, languages }, watch) {
  const runtimes = await Promise.all(languages.map((language) => fetchRuntime(language, watch.signal)));
  const folders = Object.fromEntries(languages.map((language) => [language, ""]));
  const marks = { scorm: "", ...folders, ...(perStudent && { puzzle: "student" }) };
  const content = new Map([[PAGE, strToU8(await pageWith(settings, watch.signal, marks))], ...runtimes.flat()]);
  return zipped(new Map([["imsmanifest.xml", strToU8(manifest(title, [...content.keys()]))], ...content]), watch);
}
