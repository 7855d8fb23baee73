/** Right programs in many styles, and the usual bugs to plant in them. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A program's source and language. Each edit is a text or a pattern to find, and what to put for it. */
export function program(file, ...edits) {
  let source = readFileSync(new URL(`../data/programs/${file}`, import.meta.url), "utf8");
  for (const [old, text] of edits) {
    assert.ok(source.split(old).length > 1, `${file} has no ${old}`);
    source = source.replace(old, text);
  }
  return { source, language: file.endsWith(".py") ? "python" : "javascript" };
}

const both = (name) => [`${name}.py`, `${name}.js`];

/** These fill a line at a time and try every free square, so they place just what the plain algorithm does. */
export const PLAIN = [...["grid", "sets", "list", "flags", "masks"].flatMap(both), "marks.py"];
/** These have an order, a pruning or a symmetry of their own. */
export const CLEVER = [...both("mirror"), "fewest.py", "swaps.js"];

/** Each bug as `[cause, file, a text on the line to blame or null, ...edits]`. */
export const BUGS = [
  ["missing-check", "grid.py", '[col] = "Q"', ["col + gap < n and", "False and"]],
  ["missing-check", "grid.py", '[col] = "Q"', ["col - gap >= 0", "col - gap > 0"]],
  ["missing-check", "grid.js", '[col] = "Q"', ['if (board[above][col] === "Q") return false;', ""]],
  ["missing-check", "grid.js", '[col] = "Q"', ["let above = 0", "let above = Math.max(0, row - 1)"]],
  ["missing-check", "grid.js", '[col] = "Q"', [/if \(board\[above\]\[col\] === "Q"\) return false;/, "$& continue;"]],
  ["missing-check", "sets.py", "self.rows[r] = self", [" or r + c in self.anti", ""]],
  ["missing-check", "sets.js", '[c] = "Q"', ["diag.has(r - c)", "diag.has(c - r + 99)"]],
  ["missing-check", "list.py", "queens.append", ["abs(c - col)", "c - col"]],
  ["missing-check", "list.js", "queens.push", ["Math.abs(c - col)", "col - c"]],
  ["missing-check", "flags.py", null, ["cols[col] or ", ""]],
  ["missing-check", "flags.js", "= true", [" || this.anti[row + col]", ""]],
  ["missing-check", "masks.py", "total += count", ["cols | left | right", "cols | left"]],
  ["missing-check", "masks.js", "count(row + 1", ["(left | bit) << 1", "bit << 1"]],
  ["missing-check", "first.py", "[col] = 1", [", row + gap)", ")"]],
  ["missing-check", "first.js", "[col] = 1", ["row - gap, ", ""]],
  ["missing-check", "fixed.py", "x[k] = i", ["abs(x[j] - x[k])", "x[j] - x[k]"]],
  ["missing-check", "fixed.js", "x[k] = i", ["let j = 1", "let j = 2"]],
  ["missing-check", "marks.py", null, ["(col - gap, col, col + gap)", "(col, col + gap)"]],

  ["too-strict", "grid.py", "if is_free", ["col - gap >= 0 and ", ""]],
  ["too-strict", "grid.py", null, ["for col in range(n)", "for col in range(n - 1)"]],
  ["too-strict", "grid.js", null, ["let col = 0", "let col = 1"]],
  [
    "too-strict",
    "sets.py",
    "continue",
    ["r - c in", "abs(r - c) in"],
    ["add(r - c)", "add(abs(r - c))"],
    ["discard(r - c)", "discard(abs(r - c))"],
  ],
  ["too-strict", "sets.py", "break", ["continue", "break"]],
  [
    "too-strict",
    "sets.js",
    "if (cols.has",
    ["new Set(), new Set(), new Set()]", "new Set(), ...Array(2).fill(new Set())]"],
  ],
  ["too-strict", "list.py", "if not clashes", ["== row - r", "<= row - r"]],
  ["too-strict", "list.js", "if (clashes", ["=== row - r", "<= row - r"]],
  ["too-strict", "flags.py", "if not (cols", ["diag = [False] * (2 * n)", "diag = [False] * n"]],
  ["too-strict", "flags.js", null, ["continue", "break"]],
  ["too-strict", "masks.py", null, ["free = full &", "free = (full >> 1) &"]],
  ["too-strict", "masks.js", null, ["(right | bit) >> 1", "(right | bit) >> 1 | right"]],
  ["too-strict", "first.py", "if is_free", ["0 <= other < n", "-n <= other < n"]],
  ["too-strict", "fixed.py", null, ["range(1, N + 1)", "range(1, N)"]],
  ["too-strict", "fixed.js", "if (!fits", ["=== k - j", "<= k - j"]],

  ["missing-undo", "grid.py", "if is_free", ['board[row][col] = "."', 'board[row][col] == "."']],
  ["missing-undo", "grid.js", "if (isFree", ['board[row][col] = ".";', ""]],
  ["missing-undo", "sets.py", "continue", ["self.diag.discard(r - c)", "pass"]],
  ["missing-undo", "sets.py", "continue", ["self.cols.discard(c)", "pass"]],
  ["missing-undo", "sets.py", "continue", ["anti.discard(r + c)", "anti.discard(r - c - n)"]],
  ["missing-undo", "sets.py", null, ['self.rows[r] = "." * n', "pass"]],
  ["missing-undo", "sets.js", "if (cols.has", ["anti.delete(r + c);", ""]],
  ["missing-undo", "sets.js", '[c] = "Q"', ['board[r][c] = ".";', ""]],
  ["missing-undo", "list.py", null, ["queens.pop()", "pass"]],
  ["missing-undo", "list.js", null, ["queens.pop();", ""]],
  [
    "missing-undo",
    "flags.py",
    "if not (cols",
    ["diag[row - col] = anti[row + col] = False", "anti[row + col] = False"],
  ],
  [
    "missing-undo",
    "flags.js",
    "if (this.cols",
    ["this.cols[col] = this.diag[row - col] = this.anti[row + col] = false;", ""],
  ],
  ["missing-undo", "first.py", "if is_free", ["board[row][col] = 0", "pass"]],
  ["missing-undo", "first.js", "if (!isFree", ["board[row][col] = 0;", ""]],
  ["missing-undo", "marks.py", "if attacks", ["mark(row, col, -1)", "pass"]],

  ["shared-board", "grid.py", "found.append", ['["".join(cells) for cells in board]', "board"]],
  ["shared-board", "grid.py", "found.append", ['["".join(cells) for cells in board]', "board[:]"]],
  ["shared-board", "grid.js", "found.push", ['board.map((cells) => cells.join(""))', "[...board]"]],
  ["shared-board", "sets.py", "found.append", ["self.rows[:]", "self.rows"]],
  ["shared-board", "sets.js", "found.push", ['board.map((cells) => cells.join(""))', "board"]],
  ["shared-board", "list.py", "found.append", ["queens[:]", "queens"]],
  ["shared-board", "list.js", "found.push", ["[...queens]", "queens"]],

  [
    "stops-early",
    "grid.py",
    null,
    ["                return\n", "                return True\n"],
    ["place(row + 1)", "if place(row + 1): return True"],
  ],
  [
    "stops-early",
    "grid.js",
    null,
    ["      return;", "      return true;"],
    ["place(row + 1);", "if (place(row + 1)) return true;"],
  ],
  ["stops-early", "sets.py", null, ["        if r == n:", "        if self.found: return\n        if r == n:"]],
  ["stops-early", "sets.js", null, ["if (cols.has(c)", "if (found.length || cols.has(c)"]],
  ["stops-early", "flags.py", null, ["total += count(row + 1)", "if count(row + 1): return 1"]],
  ["stops-early", "flags.js", null, ["col < n;", "col < n && total === 0;"]],
  ["stops-early", "masks.py", null, ["while free:", "while free and not total:"]],
  ["stops-early", "masks.js", null, ["while (free)", "while (free && !total)"]],

  ["not-returned", "grid.py", null, ['found.append(["".join(cells) for cells in board])', "pass"]],
  ["not-returned", "grid.js", null, ["  return found;", ""]],

  ["wrong-type", "grid.py", null, ['"".join(cells)', "cells[:]"]],
  ["wrong-type", "grid.py", null, ['"".join(cells)', 'cells.index("Q")']],
  ["wrong-type", "grid.js", null, ['cells.join("")', "[...cells]"]],
  ["wrong-type", "sets.py", null, ["return self.found", "return len(self.found)"]],
  ["wrong-type", "flags.py", null, ["return count(0)", "return str(count(0))"]],
  ["wrong-type", "masks.js", null, ["  return total;", "  return String(total);"]],
];

/** Wrong programs whose run proves none of the causes, though it has the look of one. */
export const UNPROVEN = [
  [
    "grid.py",
    ["        place(0)", "        try: place(0)\n        except ZeroDivisionError: pass"],
    ["if is_free", "if 1 / (n - 1) and is_free"],
  ],
  ["grid.py", ["row == n:", "row == n - 1:"]],
  ["grid.py", ["return found", "return found[:1]"]],
  ["flags.py", ["return 1", "return 2"]],
  ["mirror.py", ["2 * half", "3 * half"]],
  ["mirror.js", ["if (2 * queens[0] + 1 !== n) ", ""]],
  ["swaps.js", ["yield [...cols]", "yield cols"]],
  ["first.py", ["    for cells in board:", "    for cells in [*board, [], *board, [], *board[::-1]]:"]],
];
