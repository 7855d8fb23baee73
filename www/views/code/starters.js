/** Programs to start from: LeetCode's stubs, and examples with one fault each. */

import blankJs from "./examples/blank.js?text";
import blankPy from "./examples/blank.py?text";
import tooFewPy from "./examples/too_few.py?text";
import tooManyPy from "./examples/too_many.py?text";
import tooFewJs from "./examples/too-few.js?text";
import tooManyJs from "./examples/too-many.js?text";

/** @import { Draft } from "../../state/record/record.js" */

/** @param {string} name @param {string} type @param {string} nothing */
const pythonStub = (name, type, nothing) => `class Solution:
    def ${name}(self, n: int) -> ${type}:
        return ${nothing}
`;

/** @param {string} name @param {string} type @param {string} nothing */
const javascriptStub = (name, type, nothing) => `/**
 * @param {number} n
 * @return {${type}}
 */
var ${name} = function (n) {
  return ${nothing};
};
`;

export const STUBS = {
  boards: {
    python: pythonStub("solveNQueens", "List[List[str]]", "[]"),
    javascript: javascriptStub("solveNQueens", "string[][]", "[]"),
  },
  count: {
    python: pythonStub("totalNQueens", "int", "0"),
    javascript: javascriptStub("totalNQueens", "number", "0"),
  },
};

/** Each is named for its symptom, and leaves the cause to be found. One line away from a solution, none is offered in an exercise. */
export const EXAMPLES = {
  tooFew: { python: tooFewPy, javascript: tooFewJs },
  tooMany: { python: tooManyPy, javascript: tooManyJs },
  blank: { python: blankPy, javascript: blankJs },
};

export const STARTERS = { ...STUBS, ...EXAMPLES };

/** @typedef {keyof typeof STARTERS} StarterName */

/** The starter that a program still is, in every language. @param {Draft} draft */
export const starterOf = ({ language, source }) =>
  Object.values(STARTERS).find((texts) => Reflect.get(texts, language) === source);
