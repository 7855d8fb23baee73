/** Lists the files in a zip. None is unpacked until it is read. */

import { BlobReader, BlobWriter, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { NQueensError } from "../../engine/error.js";
import { nextTask } from "../next-task.js";

/** @import { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js" */
/** @import { Source } from "./files.js" */

/** @type {import("@zip.js/zip.js/lib/zip-core-custom.js").ZipReaderConstructorOptions} */
const OPTIONS = {
  // This applies only to names that are not UTF-8. Chinese Windows writes those.
  filenameEncoding: "gbk",
  // A name is only shown, and never used as a path on a disk.
  filenameValidation: "tolerant",
  checkCrc32: true,
  useWebWorkers: false,
};

/** The page gets a turn after this many of a zip's entries are listed. */
const ENTRIES_PER_TASK = 250;

/** @param {string} code @param {unknown} [cause] */
const refusal = (code, cause) => Object.assign(new NQueensError("a zip could not be read", { code }), { cause });

/** The library stops at the size that the zip declares, so a false one does no harm. @param {FileEntry} entry */
async function unpack(entry) {
  if (entry.encrypted) throw refusal("password");
  try {
    return await entry.getData(new BlobWriter());
  } catch (error) {
    throw refusal("damaged-zip", error);
  }
}

/** @param {Blob} zip @param {string[]} path the zip's own @returns {AsyncGenerator<Source>} */
export async function* filesIn(zip, path) {
  let listed = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(zip), OPTIONS).getEntriesGenerator()) {
      if (++listed % ENTRIES_PER_TASK === 0) await nextTask();
      if (entry.directory || entry.filename.endsWith("\\")) continue;
      const names = entry.filename.split(/[\\/]/).filter((name) => name !== "" && name !== ".");
      yield { path: [...path, ...names], size: entry.uncompressedSize, read: () => unpack(entry) };
    }
  } catch (error) {
    throw refusal("damaged-zip", error);
  }
}
