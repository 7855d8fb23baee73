/** Puts a program together for the compiler: its headers, the student's code, and the code that calls it. */

import { PROGRAM_FILE } from "./preprocess.js";

/** @import { ProgramOutline } from "./outline.js" */
/** @import { Include } from "./preprocess.js" */
/** @import { Dialect } from "./toolchain.js" */
/** @import { Variable } from "./variables.js" */

/**
 * @typedef {object} Parts
 * @property {Dialect} dialect
 * @property {string} source
 * @property {Include[]} includes
 * @property {ProgramOutline} outline
 * @property {Variable[]} globals
 * @property {boolean} hasNamespace Whether the student's code gets a namespace. Every usual header is always loaded, and
 *   in there the student's own `count`, `set` or `y1` hides the library's, and does not clash with it.
 */

/** The `entry` of `__nq_call_entry` that runs `main`. */
export const MAIN_ENTRY = -1;
export const NAMESPACE = "__nq_program";
export const RENAMED_MAIN = "__nq_main";

/** Those of Visual Studio and Turbo C, which a program that solves this puzzle needs nothing from. */
const NEEDLESS_HEADERS = ["stdafx.h", "pch.h", "tchar.h", "process.h", "dos.h"];
/** As LeetCode gives them to C. */
const C_HEADERS = ["stdio.h", "stdlib.h", "string.h", "stdbool.h", "stdint.h", "limits.h", "math.h"];
/** Those that our `<bits/stdc++.h>` leaves out, each with the words that call for it. */
const RARE_HEADERS = {
  chrono: /\bchrono\b/,
  random: /\b(mt19937\w*|random_device|default_random_engine|uniform_\w+_distribution)\b/,
  fstream: /\b[io]?fstream\b/,
  ranges: /\bviews\b/,
  format: /\bformat\s*\(/,
  print: /\bprintln\b/,
  optional: /\boptional\b/,
  span: /\bspan\s*</,
  complex: /\bcomplex\s*</,
  valarray: /\bvalarray\b/,
  forward_list: /\bforward_list\b/,
};
/** Students write their own overloads of these, and go on using the library's. */
const OVERLOADED = ["swap", "min", "max"];

/** Before 1998, `<iostream.h>` had no namespace. */
const OLD_HEADER = /^(iostream|iomanip|fstream)\.h$/;

/** @param {number} line */
const at = (line) => `#line ${line} "${PROGRAM_FILE}"`;

/** @param {Parts} parts */
function headers({ dialect, source, includes, outline }) {
  const own = includes.flatMap(({ line, header }) => {
    // Windows minds neither the case nor the kind of slash.
    const name = header.toLowerCase().replaceAll("\\", "/").replace(OLD_HEADER, "$1");
    return NEEDLESS_HEADERS.includes(name) ? [] : [at(line), `#include <${name}>`];
  });
  const rare = Object.entries(RARE_HEADERS).flatMap(([header, words]) => (words.test(source) ? header : []));
  const added = dialect === "c++" ? rare : ["nq-hooks.h", ...(outline.main ? [] : C_HEADERS)];
  return [...added.map((header) => `#include <${header}>`), ...own];
}

/** @param {Parts} parts */
function usings({ source, includes, outline }) {
  // LeetCode has this line above every solution.
  const isImplied = !outline.main || includes.length === 0 || includes.some(({ header }) => OLD_HEADER.test(header));
  if (!isImplied && !/\busing\s+namespace\s+std\b/.test(source)) return [];
  const overloaded = OVERLOADED.filter((name) => outline.functionNames.includes(name));
  return ["using namespace std;", ...overloaded.map((name) => `using std::${name};`)];
}

/** @param {Parts} parts */
function callingCode({ dialect, outline: { main, entries }, globals }) {
  const linkage = dialect === "c++" ? 'extern "C" ' : "";
  const argv = dialect === "c++" ? "::__nq::Arguments{__nq_argv}" : "(void*)__nq_argv";
  const mainCall = main ? `main(${["__nq_argc", argv, "0"].slice(0, main.parameters)});` : ";";
  const cases = entries.map(({ code }, index) => `case ${index}: ${code} break;`);
  return [
    `${linkage}void __nq_declare_globals(void) {${globals.map(({ declare }) => `${declare};`).join("")}}`,
    `${linkage}void __nq_call_entry(int __nq_entry, int __nq_n, int __nq_argc, char** __nq_argv) {`,
    `switch (__nq_entry) { case ${MAIN_ENTRY}: ${mainCall} break; ${cases.join(" ")} }}`,
  ];
}

/** @param {Parts} parts */
export function assemble(parts) {
  const { dialect, source, hasNamespace } = parts;
  return [
    ...headers(parts),
    `#define main ${RENAMED_MAIN}`,
    // The `using` lets `::n` find the student's global.
    ...(hasNamespace ? [`namespace ${NAMESPACE} {} using namespace ${NAMESPACE}; namespace ${NAMESPACE} {`] : []),
    ...(dialect === "c++" ? usings(parts) : []),
    at(1),
    source,
    // The empty line ends a comment that a backslash has carried on.
    "",
    '#line 1 "driver"',
    ...callingCode(parts),
    hasNamespace ? "}" : "",
  ].join("\n");
}
