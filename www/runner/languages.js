/**
 * The languages that run here. The editor, the runner, saved work, the build and the packages all read this table.
 * `docs/extending.md` says how to add a row.
 */

/**
 * @typedef {object} LanguageRow
 * @property {string} name As students know it.
 * @property {string[]} extensions Of its source files, without the dot.
 * @property {string} indent One level, for a program that has none yet.
 * @property {boolean} hasFolder Whether its runtime is large, and so lies in `dist/<language>/`, which the npm package
 *   and the single file leave out.
 * @property {boolean} asksBeforeDownload Whether that folder is so large that a page asks first. Its files are then
 *   kept across visits, so their names must change with their contents.
 * @property {boolean} isCompiled
 * @property {number} prepareSeconds How long its runtime may take to parse or compile a program.
 * @property {() => Promise<{ load: import("./types.js").LoadRuntime }>} runtime
 */

/** @satisfies {Record<string, LanguageRow>} */
export const LANGUAGES = {
  python: {
    name: "Python",
    extensions: ["py"],
    indent: "    ",
    hasFolder: true,
    asksBeforeDownload: false,
    isCompiled: false,
    prepareSeconds: 10,
    runtime: () => import("./python/load.js"),
  },
  javascript: {
    name: "JavaScript",
    extensions: ["js", "mjs", "cjs", "ts"],
    indent: "  ",
    hasFolder: false,
    asksBeforeDownload: false,
    isCompiled: false,
    prepareSeconds: 10,
    runtime: () => import("./javascript/load.js"),
  },
  cpp: {
    name: "C/C++",
    extensions: ["cpp", "cc", "cxx", "c"],
    indent: "    ",
    hasFolder: true,
    asksBeforeDownload: true,
    isCompiled: true,
    prepareSeconds: 90,
    runtime: () => import("./cpp/load.js"),
  },
};

/** @typedef {keyof typeof LANGUAGES} Language */

export const LANGUAGE_IDS = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** The language of a source file, by its name. @param {string} fileName */
export function languageOfFile(fileName) {
  const extension = fileName.toLowerCase().match(/\.(\w+)$/)?.[1] ?? "";
  return LANGUAGE_IDS.find((language) => LANGUAGES[language].extensions.includes(extension));
}
