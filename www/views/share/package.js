/** A SCORM 1.2 package: the one file, a manifest, and Python where the task is to write a program. */

import { strToU8, Zip, ZipDeflate } from "fflate";
import { siteUrl } from "#files";
import { notServed, pageWith } from "./one-file.js";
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

/** The folder `python`, which is empty where the site was published without it. @param {AbortSignal} signal @returns {Promise<Files>} */
async function fetchPython(signal) {
  const list = await fetchBytes("python/sizes.json", signal);
  const text = new TextDecoder().decode(list);
  // Some servers answer any address with a page.
  if (!list || !text.startsWith("{")) return new Map();
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(text);
  const files = [...Object.keys(sizes), "LICENSES.txt"].map(async (name) => {
    const file = `python/${name}`;
    const bytes = await fetchBytes(file, signal);
    if (!bytes || (name in sizes && bytes.length !== sizes[name])) throw notServed(file);
    return /** @type {const} */ ([file, bytes]);
  });
  return new Map([["python/sizes.json", list], ...(await Promise.all(files))]);
}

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
    const entry = new ZipDeflate(name);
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
 * @param {{ title: string, perStudent: boolean }} options @param {Watch} watch
 */
export async function makePackage(settings, { title, perStudent }, watch) {
  /** @type {Files} */
  const python = settings.exercise === "code" ? await fetchPython(watch.signal) : new Map();
  const hasPython = python.size > 0;
  const marks = { scorm: "", ...(hasPython && { python: "" }), ...(perStudent && { puzzle: "student" }) };
  const content = new Map([[PAGE, strToU8(await pageWith(settings, watch.signal, marks))], ...python]);
  const files = new Map([["imsmanifest.xml", strToU8(manifest(title, [...content.keys()]))], ...content]);
  return { parts: await zipped(files, watch), hasPython };
}
