/** Parses what students paste as JavaScript. Whatever is changed on the way, each line keeps its number. */

import { parse } from "acorn";
import { transform } from "sucrase";

/** @typedef {{ source: string, tree: import("acorn").Program }} Parsed */

/** Takes a sloppy script with `import` and `export` in it, as students mix them. @param {string} source @returns {Parsed} */
function parseScript(source) {
  const tree = parse(source, {
    ecmaVersion: "latest",
    locations: true,
    preserveParens: true,
    allowImportExportEverywhere: true,
    allowAwaitOutsideFunction: true,
  });
  return { source, tree };
}

/** @param {string} source */
const withoutTypes = (source) => transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;

/** For methods that were pasted without their class. @param {string} source */
const inClass = (source) => `class Solution { ${source}\n}`;

/** @param {any} error Acorn's or Sucrase's. @returns {number | null} */
export const lineOfError = (error) => error.loc?.line ?? null;

/** Tries JavaScript, then TypeScript, then methods alone. Throws the error of the attempt that got furthest. @param {string} source */
export function parseProgram(source) {
  const attempts = [() => source, () => withoutTypes(source), () => withoutTypes(inClass(source))];
  const errors = [];
  for (const attempt of attempts) {
    try {
      return parseScript(attempt());
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors.reduce((best, error) => ((lineOfError(error) ?? 0) > (lineOfError(best) ?? 0) ? error : best));
}
