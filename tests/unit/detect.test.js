/** Telling a program from its output, and one language from another. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { extname } from "node:path";
import { test } from "node:test";
import { detectLanguage } from "../../www/views/code/detect.js";

const LANGUAGE_OF = {
  ".py": "python",
  ".js": "javascript",
  ".cpp": "cpp",
  ".c": "cpp",
  ".java": "java",
  ".rs": "other",
};
const FOLDERS = [
  "tests/data/programs",
  "tests/data/programs/java",
  "www/views/code/examples",
  ...["python", "javascript", "cpp", "java", "rust"].map((language) => `www/listings/${language}`),
];

test("every program that we have is taken for its own language, with its output pasted under it too", () => {
  for (const folder of FOLDERS) {
    const address = new URL(`../../${folder}/`, import.meta.url);
    for (const file of readdirSync(address).filter((name) => extname(name) in LANGUAGE_OF)) {
      const source = readFileSync(new URL(file, address), "utf8");
      for (const text of [source, source.replaceAll("\n", "\r\n"), source + "\n2 4 1 3".repeat(92)])
        assert.equal(detectLanguage(text), LANGUAGE_OF[extname(file)], `${folder}/${file}`);
    }
  }
});

test("a short program is taken for its language", () => {
  for (const [text, language] of [
    ["print(92)", "python"],
    ["n = 8; print(92)", "python"],
    ["console.log(92)", "javascript"],
    ["function totalNQueens(n: number): number {\n  return 0\n};", "javascript"],
    ["class Solution {\npublic:\n    int totalNQueens(int n) {\n    }\n};", "cpp"],
    ["class Solution {\n    public int totalNQueens(int n) {\n    }\n}", "java"],
    ["func totalNQueens(n int) int {\n}", "other"],
    ["public class Solution {\n    public IList<IList<string>> SolveNQueens(int n) {\n    }\n}", "other"],
  ])
    assert.equal(detectLanguage(text), language, text);
});

test("boards, counts, traces and crash reports are output", () => {
  const frame = '  File "queens.py", line 4, in place\n    if is_free(row, col):\n';
  for (const text of [
    "92",
    "[]",
    "无解",
    "[[1, 3, 0, 2]]",
    ".Q..\n...Q",
    "for n = 4:\nSolution 1:\n2 4 1 3",
    "@queens n=4 row=0 []\n@queens n=4 row=1 [0]",
    `Traceback (most recent call last):\n${frame.repeat(5)}RecursionError: too deep`,
    "/home/a/queens.js:3\n  const x = y.z;\n            ^\nReferenceError: y is not defined\n    at solve (queens.js:3:13)",
  ])
    assert.equal(detectLanguage(text), "output", text);
});

test("the first keys of a program decide nothing", () => {
  for (const text of ["", "d", "def so", "n = 8", "class Sol"]) assert.equal(detectLanguage(text), undefined, text);
});
