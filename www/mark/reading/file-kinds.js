/** What a file's name and size tell, before it is opened. */

import { languageOfFile } from "../../runner/languages.js";
import { LIMITS } from "../../runner/limits.js";
import { MAX_HAND_IN_BYTES } from "../../views/assignment/hand-in.js";

/** @import { Problem } from "../../state/problem.js" */

/** No encoding that is read takes more for a character. */
const BYTES_PER_CHARACTER = 4;
/** These may hold hand-ins, as a saved chat or a course site's "online text" does. */
const TEXT = ["", "txt", "text", "log", "md", "htm", "html", "csv", "json"];
const OTHER_ARCHIVES = ["rar", "7z", "tar", "gz", "tgz"];
/** Languages that students hand in, and that do not run here. @type {Record<string, string>} */
export const OTHER_LANGUAGES = { java: "Java", cs: "C#", go: "Go", rs: "Rust", kt: "Kotlin", pas: "Pascal" };
/** What systems, editors and package managers leave among a student's files. */
const CLUTTER =
  /^(\._.*|\.(DS_Store|git\w*|idea|vs|vscode|venv|ipynb_checkpoints)|__MACOSX|__pycache__|node_modules|site-packages|venv|CMakeFiles|Thumbs\.db|desktop\.ini)$/i;

/** In lower case and without the dot. @param {string} name */
export const extensionOf = (name) => name.toLowerCase().match(/\.([a-z][a-z\d]{0,7}|7z)$/)?.[1] ?? "";

/** @param {string[]} path */
export const isClutter = (path) => path.some((name) => CLUTTER.test(name));

/** Why a file is not worth opening, if it is not. @param {string} name @param {number} size @returns {Problem | undefined} */
export function refusalOf(name, size) {
  const extension = extensionOf(name);
  if (size === 0) return { code: "empty" };
  if (extension === "zip") return undefined;
  if (languageOfFile(name)) return size > LIMITS.source * BYTES_PER_CHARACTER ? { code: "long-program" } : undefined;
  if (TEXT.includes(extension)) return size > MAX_HAND_IN_BYTES ? { code: "large-file" } : undefined;
  if (Object.hasOwn(OTHER_LANGUAGES, extension)) return { code: "other-language", name: OTHER_LANGUAGES[extension] };
  return OTHER_ARCHIVES.includes(extension) ? { code: "other-archive", extension } : { code: "unrelated" };
}
