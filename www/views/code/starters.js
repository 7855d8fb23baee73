/** Texts to start from: LeetCode's stubs, programs with one bug each, and a sample of output. */

import blankJs from "./examples/blank.js?text";
import blankPy from "./examples/blank.py?text";
import tooFewCpp from "./examples/too_few.cpp?text";
import tooFewPy from "./examples/too_few.py?text";
import tooManyCpp from "./examples/too_many.cpp?text";
import tooManyPy from "./examples/too_many.py?text";
import tooFewJs from "./examples/too-few.js?text";
import tooManyJs from "./examples/too-many.js?text";

/** @import { Draft } from "../../state/record/record.js" */

/** @typedef {"boards" | "count" | "tooFew" | "tooMany" | "blank" | "output"} StarterName */

/** @param {string} name @param {string} type @param {string} empty */
const pythonStub = (name, type, empty) => `class Solution:
    def ${name}(self, n: int) -> ${type}:
        return ${empty}
`;

/** @param {string} name @param {string} type @param {string} empty */
const javascriptStub = (name, type, empty) => `/**
 * @param {number} n
 * @return {${type}}
 */
var ${name} = function (n) {
  return ${empty};
};
`;

/** @param {string} name @param {string} type @param {string} empty */
const cppStub = (name, type, empty) => `class Solution {
public:
    ${type} ${name}(int n) {
        return ${empty};
    }
};
`;

/** Each starter's text, by language. An example is named for its symptom. @type {Record<StarterName, Partial<Record<Draft["language"], string>>>} */
export const STARTERS = {
  boards: {
    python: pythonStub("solveNQueens", "List[List[str]]", "[]"),
    javascript: javascriptStub("solveNQueens", "string[][]", "[]"),
    cpp: cppStub("solveNQueens", "vector<vector<string>>", "{}"),
  },
  count: {
    python: pythonStub("totalNQueens", "int", "0"),
    javascript: javascriptStub("totalNQueens", "number", "0"),
    cpp: cppStub("totalNQueens", "int", "0"),
  },
  tooFew: { python: tooFewPy, javascript: tooFewJs, cpp: tooFewCpp },
  tooMany: { python: tooManyPy, javascript: tooManyJs, cpp: tooManyCpp },
  blank: { python: blankPy, javascript: blankJs },
  output: { output: "Solution 1:\n.Q..\n...Q\nQ...\n..Q.\n\nSolution 2:\n..Q.\nQ...\n.Q..\n...Q\n" },
};

/** @type {StarterName[]} */
export const STUBS = ["boards", "count"];
/** Each is nearly a solution, so an exercise offers none. @type {StarterName[]} */
export const EXAMPLES = ["tooFew", "tooMany", "blank", "output"];

/** The starter that a draft still is, if it has not been edited. @param {Draft} draft */
export const starterOf = ({ language, source }) => Object.values(STARTERS).find((texts) => texts[language] === source);
