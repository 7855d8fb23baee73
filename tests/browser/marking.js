/** A class's files, and what a teacher does with them on the marking page. */

import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import Papa from "papaparse";
import init, { findOne, makePuzzle } from "../../dist/nqueens.js";
import { EMPTY_RECORD } from "../../www/state/record/record.js";
import { settingsOfTasks, writeHandIn } from "../../www/views/assignment/hand-in.js";
import { program } from "../common/programs.js";
import { button } from "./student.js";

await init();

export const RIGHT = program("grid.js");
export const NO_UNDO = program("grid.js", ['board[row][col] = ".";', ""]);
export const NO_CHECK = program("grid.js", ['if (board[above][col] === "Q") return false;', ""]);

export const WEEK_3 = {
  title: "Week 3",
  tasks: [
    { title: "", points: 20, exercise: "play", n: 8 },
    { title: "", points: 30, exercise: "predict", n: 6 },
    { title: "", points: 50, exercise: "code" },
  ],
};
export const linkTo = (assignment) => `#${new URLSearchParams({ assignment: JSON.stringify(assignment) })}`;

/** The position that solves a student's puzzle in the first task. */
export async function solvedBy(student, assignment = WEEK_3) {
  const [{ n, puzzle }] = settingsOfTasks(assignment, student);
  const queens = makePuzzle(n, puzzle);
  const columns = await findOne(n, { queens });
  const placed = Array.from(columns, (column, row) => [row, column]).filter(([row]) =>
    queens.every(([r]) => r !== row),
  );
  return { placed, crossed: [], assisted: false };
}

export const gameAt = (now) => ({ now, past: [], future: [] });

/** A hand-in with full marks, but for the changes to its records. */
export async function handIn(student, { play, predict, code, assignment = WEEK_3 } = {}) {
  const records = [
    { game: gameAt(await solvedBy(student, assignment)), ...play },
    { tries: "1111111111", ...predict },
    { draft: RIGHT, ...code },
  ];
  const work = records.map((record) => ({ ...EMPTY_RECORD, ...record }));
  return writeHandIn({ assignment, student, savedAt: Date.UTC(2026, 2, 1), work });
}

const entriesOf = (files) => Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);

export const zipOf = (files) => Buffer.from(zipSync(Object.fromEntries(entriesOf(files))));

/** Adds files, by name, through the file picker. */
export async function choose(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: /^(Choose files|选择文件)$/ }).click(),
  ]);
  await chooser.setFiles(entriesOf(files).map(([name, buffer]) => ({ name, mimeType: "", buffer })));
}

export const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Each row's cells, as text. A note that warns starts with `!`. */
export const tableOf = (page) =>
  page
    .locator("marks-table tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [
        row.querySelector("button").textContent,
        ...[...row.querySelectorAll("td:not(.notes)")].map((cell) => cell.textContent),
        ...[...row.querySelectorAll(".notes p")].map((note) => note.textContent.replace("Look at this: ", "! ")),
      ]),
    );

export async function savedCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save marks (CSV)").click()]);
  const text = readFileSync(await download.path(), "utf8");
  return { name: download.suggestedFilename(), text, rows: Papa.parse(text.trimEnd()).data };
}
