/** The lesson's text, its code and its own search. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { solve, trace } from "../../dist/nqueens.js";
import { readAllListings, searchFunction, upToPiece } from "../../scripts/lib/lesson/code.js";
import { runSearch } from "../../scripts/lib/lesson/search.js";
import { root } from "../../scripts/lib/shell.js";
import { textOf } from "../../www/views/stage/code-text.js";

await init();

const sourceOf = (language) => readFileSync(join(root, "www/learn", `${language}.md`), "utf8");
const rowsOf = (board) => board.map((line) => line.map((hasQueen) => (hasQueen ? "Q" : ".")).join(""));

test("the Chinese has the same parts, blocks, figures and right answers as the English", () => {
  const outline = (language) => sourceOf(language).match(/^(#+ |```.+|<n-queens.*|[-+] |<details>)/gm);
  assert.deepEqual(outline("zh"), outline("en"));
});

test("each of the eight parts has something to do, and each question has one right answer", () => {
  const parts = sourceOf("en").split(/^## /m).slice(1);
  assert.equal(parts.filter((part) => /^```(task|question)/m.test(part)).length, 8);
  for (const [question] of sourceOf("en").matchAll(/^```question.*?^```/gms))
    assert.equal(question.match(/^\+ /gm).length, 1, question);
});

test("the lesson's search finds the solver's boards, with as many tries as Steps shows", () => {
  for (let n = 1; n <= 8; n++) {
    let tried = 0;
    assert.deepEqual(runSearch(n, { onTry: () => tried++ }).solutions.map(rowsOf), solve(n));
    const steps = trace(n);
    assert.equal(tried, steps.at(steps.length - 1).tested);
  }
});

test("the mistakes that it shows are what the listing does without those lines", () => {
  const listing = textOf(readAllListings().find(({ code }) => code === "javascript").listings.marks[51]);
  const run = (source) => new Function(`${source}; return solveNQueens(4)`)();
  const unerased = listing.replace('board[row][col] = ".";', "");
  assert.deepEqual(runSearch(4, { erasesQueen: false }).solutions.map(rowsOf), run(unerased));

  const stuck = runSearch(4, { erasesQueen: false, restoresMarks: false });
  const [boards, board] = run(
    unerased.replace("marks = saved;", "").replace("return boards", "return [boards, board]"),
  );
  assert.deepEqual([stuck.solutions, rowsOf(stuck.board)], [boards, board.map((line) => line.join(""))]);

  const uncopied = run(listing.replace('board.map((line) => line.join(""))', "board"));
  assert.deepEqual(
    runSearch(4, { copiesBoard: false }).solutions.map(rowsOf),
    uncopied.map((lines) => lines.map((line) => line.join(""))),
  );
});

test("in every language, the five pieces add the lines that their headings name, and make up the function", () => {
  const TAGS = ["solution", "test", "place", "call", "undo"];
  const withoutComments = (lines) => textOf(lines).replace(/^ *(#|\/\/).*\n/gm, "");
  for (const { code, listings } of readAllListings()) {
    const program = listings.marks[51];
    for (const [i, tag] of TAGS.entries()) {
      const added = upToPiece(program, i + 1).filter(({ isNew }) => isNew);
      assert.deepEqual(new Set(added.flatMap(({ tags }) => tags)), new Set([tag]), `${code}, piece ${i + 1}`);
    }
    assert.equal(withoutComments(upToPiece(program, 5)), withoutComments(searchFunction(program)), code);
  }
});

test("no Markdown is left unread in the page", () => {
  const text = readFileSync(join(root, "dist/learn.html"), "utf8").replace(/<(pre|code)\b.*?<\/\1>|<[^>]*>/gs, "");
  assert.deepEqual(text.match(/.*(\*\*|_|`|::).*/g), null);
});
