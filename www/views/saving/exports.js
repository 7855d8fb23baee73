/** The type of what a view can save, and the text and JSON files. */

import { boardWriter } from "../../engine/boards.js";
import { MAX } from "../../engine/limits.js";
import { perform } from "../../engine/perform.js";
import { boardName, listName } from "./file-names.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Tracer } from "../../engine/traces.js" */
/** @import { BoardList } from "../../engine/board-list.js" */
/** @import { Figure } from "../shared/view.js" */

/** @typedef {NonNullable<Figure["labels"]>} Labels */

/**
 * What a view is showing: a figure, a huge board or a chart, and perhaps the list or the search that it is from.
 * @typedef {object} Subject
 * @property {string} name Such as `8-17`, for the names of its files.
 * @property {Figure} [figure]
 * @property {Labels} [labels] The axes beside the board.
 * @property {{ board: import("../../engine/bindings/solver.js").HugeBoard, columns: Uint32Array }} [huge]
 * @property {(style: import("./drawings.js").Style) => import("./drawings.js").NamedDrawing} [chart]
 * @property {BoardList} [list]
 * @property {boolean} [unnumbered] Whether the board is from that list, but its number is not yet known.
 * @property {Search} [search]
 */

/**
 * @typedef {object} Search
 * @property {Algorithm} algorithm
 * @property {number} seed
 * @property {number} step How many steps are taken.
 * @property {(trace: Tracer, step: number) => Frame} frame Describes any step. It still works after the view is closed.
 */

/** @typedef {{ figure: Figure, sentence: string }} Frame */

/** @typedef {{ signal: AbortSignal, onProgress: (done: number) => void }} Progress */

/** Small enough that serialising a batch does not block the page. */
const BOARDS_AT_ONCE = 2000;

/** @param {Figure} figure */
function rowsOf({ n, queens = [] }) {
  const rows = Array.from({ length: n }, () => Array(n).fill("."));
  for (const [row, column] of queens) rows[row][column] = "Q";
  return rows.map((row) => row.join(""));
}

/** Rows of `Q` and `.`, or a huge board's columns from 0. @param {Subject} subject */
export function textFile(subject) {
  const { figure, huge } = subject;
  const text = figure ? rowsOf(figure).join("\n") : `[${huge?.columns.join()}]`;
  return new File([text, "\n"], `${boardName(subject)}.txt`, { type: "text/plain" });
}

/**
 * Every board as LeetCode 51 prints them or, past the limit of `solve`, the first that many.
 * @param {BoardList} list @param {Progress} progress
 */
export async function jsonFile({ filter, total = Infinity }, { signal, onProgress }) {
  const { n } = filter;
  const write = boardWriter(n);
  const wanted = Math.min(total, MAX.boards);
  /** @type {Blob[]} */
  const parts = [];
  let written = 0;
  /** @type {Uint8Array | undefined} */
  let after;
  while (written < wanted) {
    onProgress(written / wanted);
    const limit = Math.min(BOARDS_AT_ONCE, wanted - written);
    const columns = await perform("solver", "walk", { ...filter, after, limit }, signal);
    if (columns.length === 0) break;
    const boards = Array.from({ length: columns.length / n }, (_, i) => JSON.stringify(write(columns, i * n)));
    parts.push(new Blob([written > 0 ? ",\n" : "", boards.join(",\n")]));
    written += boards.length;
    after = columns.slice(-n);
  }
  const name = listName(filter, written < MAX.boards ? undefined : written);
  return new File(["[", ...parts, "]\n"], `${name}.json`, { type: "application/json" });
}
