import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";

const ROW_BY_ROW = "One queen goes in each row. We try its squares from left to right.";

export const en = {
  lesson: "Part of Steps",
  lessons: { attack: "1. Attacks", search: "2. Search", compare: "3. Compare" },
  details: "Show the code",
  algorithm: "Algorithm",
  /** @type {(algorithm: { name: string, term: string }) => string} */
  nameWithTerm: ({ name, term }) => (term ? `${name} (${term})` : name),
  about: "About this algorithm",
  idea: "Idea",
  cost: "Cost",
  reseed: "Another random start",
  noQueens: "Steps starts from an empty board, without the given queens.",

  guess: {
    toggle: "Guess the next move",
    question: "What comes next? Choose a square to place a queen, or a queen to take it back.",
    whereTo: say((square) => `The queen in ${square} is picked. Where does it move?`),
    right: "✓ Right.",
    wrong: "✗ Not that one.",
    finished: "That was the last move.",
    show: "Show the move",
    restart: "Start again",
  },

  attacks: say(
    (square, count) => `From ${square}, a queen attacks ${some(count, "square")}. Choose any square to move it.`,
  ),
  vectors: "Eight directions (row, column)",
  vectorsTab: "Directions",
  toSearch: "Next: the search",

  codeLanguage: "Programming language",
  problem: "Problem",
  problems: { 51: "List (LeetCode 51)", 52: "Count (LeetCode 52)" },
  counters: {
    tested: "Squares tried",
    checks: "Checks",
    placed: "Queens placed",
    found: "Solutions",
    board: "Boards tried",
    moves: "Moves",
    total: "Attacking pairs",
  },

  /** `name` says what an algorithm does. `term` is what textbooks call it, if they have a name for it. */
  algorithms: {
    scan: {
      name: "Check every queen",
      term: "",
      state: "Each queen's column",
      start: `${ROW_BY_ROW} Each square is checked against the queens above.`,
      idea: "Store only the column of each queen. To test a square, compare it with each queen above it. Stop at the first queen in the same column or on the same diagonal.",
      cost: "Placing a queen and taking it back are cheap. But one test takes up to n checks, so each node of the tree costs O(n²).",
    },
    marks: {
      name: "Mark attacked squares",
      term: "",
      state: "Mark matrix",
      start: `${ROW_BY_ROW} Each queen marks the squares that it attacks.`,
      idea: "Keep an n × n matrix with a 1 on every attacked square. A new queen marks its eight directions. Two queens may mark the same square, so we cannot just erase a queen's marks. Instead we save the matrix before placing a queen, and restore it afterwards.",
      cost: "A test reads one cell. But each queen needs a copy of the matrix, so each node costs O(n²), and the copies take O(n³) memory.",
    },
    sets: {
      name: "Track lines in sets",
      term: "",
      state: "Lines in use",
      start: `${ROW_BY_ROW} Three sets hold the columns and diagonals in use.`,
      idea: "The squares of a ↙ diagonal all have the same row + col. The squares of a ↘ diagonal all have the same row − col. So three sets of numbers record the lines in use. To take a queen back, remove its three numbers.",
      cost: "A test is always three look-ups, so each node costs O(n). The tree is the same as before: only the test is faster.",
    },
    bitmask: {
      name: "Track lines in bits",
      term: "bit masks",
      state: "Masks",
      start: "One queen goes in each row. Three bit masks give all the safe squares of a row at once.",
      idea: "Three integers hold the attacked columns of the current row, with one bit for each column. For the next row, shift the two diagonal masks by one bit. free & -free picks the lowest free bit, so an attacked square is never tried.",
      cost: "Each node costs a few machine instructions. There is nothing to undo, because each call has its own masks. The tree is the same as before.",
    },
    forward: {
      name: "Spot dead ends early",
      term: "forward checking",
      state: "Squares left",
      start: "Each row starts with all its squares. A new queen crosses out the ones that it attacks.",
      idea: "Keep a list of safe squares for each empty row. After placing a queen, cross out the squares that it attacks. If any row has none left, go back at once.",
      cost: "Each node costs up to n² checks. In return the tree is smaller, because dead ends are found sooner.",
    },
    fewest: {
      name: "Fill tightest row first",
      term: "MRV",
      state: "Squares left",
      start: "A new queen crosses out the squares that it attacks. Then we fill the row with the fewest squares left.",
      idea: "Use forward checking, but always fill the row with the fewest squares left. In a tie, take the top one. A bad choice then fails sooner. Textbooks call this minimum remaining values (MRV).",
      cost: "A node costs about the same as in forward checking. The tree is smaller, and on a large board the first solution often comes much sooner.",
    },
    "min-conflicts": {
      name: "Repair a random board",
      term: "min-conflicts",
      state: "Attackers in the row",
      start: "This is not backtracking. We start with a full board, and repair it one queen at a time.",
      idea: "Put a queen in each row at random. Pick an attacked queen, and move it to the least attacked square of its row. Break ties at random. If that takes too many moves, start again.",
      cost: "It needs few moves, even on a large board. But it finds only one solution, and it can get stuck. It can never prove that there is no solution.",
    },
  },

  /** @type {(...sentences: string[]) => string} */
  join: (...sentences) => sentences.filter(Boolean).join(" "),
  /** @type {(columns: string[]) => string} */
  columnList: (columns) =>
    `${columns.length > 1 ? "columns" : "column"} ${new Intl.ListFormat("en-GB").format(columns)}`,
  lines: { column: "column", diagonal: "↘ diagonal", antidiagonal: "↙ diagonal" },
  solution: say((number) => `Every row has its queen: this is solution ${number}.`),
  over: say((found) => `The search is over: ${some(found, "solution")}.`),
  why: {
    deadEnd: say((row) => `Row ${row} had no safe square: a dead end.`),
    emptied: say((row) => `Row ${row} had no square left: a dead end.`),
    usedUp: say((row) => `Row ${row} has no more squares to try.`),
    solution: "The solution is recorded, and there may be more.",
  },

  marks: {
    free: say((square) => `Try ${square}: it is free. No queen has marked it.`),
    attacked: say((square, queen) => `Try ${square}: the queen in ${queen} attacks it.`),
    place: say((square) => `Place a queen in ${square}, and mark the squares that it attacks.`),
    undo: say((square) => `Take back the queen in ${square}, and its marks.`),
  },
  scan: {
    first: say((square) => `Try ${square}: it is free. There is no queen above to check.`),
    free: say((square, checks) => `Try ${square}: it is free. We checked ${some(checks, "queen")} above it.`),
    attacked: say(
      (square, check, queen, line) => `Try ${square}: check ${check} finds the queen in ${queen} on the same ${line}.`,
    ),
    place: say((square) => `Place a queen in ${square}, and add its column to the list.`),
    undo: say((square) => `Take back the queen in ${square}, and remove its column from the list.`),
    key: "✓ no conflict, ✗ conflict",
  },
  sets: {
    free: say(
      (square, column, sum, difference) =>
        `Try ${square}: it is free. ${column} is not in columns, ${sum} is not in sums, and ${difference} is not in diffs.`,
    ),
    attacked: say(
      (square, key, set, queen) => `Try ${square}: ${key} is already in ${set}. The queen in ${queen} put it there.`,
    ),
    place: say(
      (square, column, sum, difference) =>
        `Place a queen in ${square}. Add ${column} to columns, ${sum} to sums and ${difference} to diffs.`,
    ),
    undo: say((square) => `Take back the queen in ${square}, and its three numbers.`),
  },
  bitmask: {
    free: say((row, columns) => `In row ${row}, the three masks leave ${columns} free.`),
    none: say((row) => `In row ${row}, the three masks cover every column, so free is 0.`),
    place: say(
      (square) =>
        `Place a queen in ${square}, the lowest free bit. Add that bit to the masks, and shift the diagonals.`,
    ),
    undo: say((square) => `Take back the queen in ${square}. Its row's masks never changed.`),
    key: say((row) => `For row ${row}. The lowest bit is on the left.`),
    lastKey: "No row is left.",
  },
  forward: {
    place: say((square) => `Place a queen in ${square}. Now cross out what it attacks in each empty row.`),
    placeLast: say((square) => `Place a queen in ${square}. No empty row is left.`),
    struck: say((row, columns) => `In row ${row}, the queen attacks ${columns}.`),
    untouched: say((row) => `In row ${row}, the queen attacks nothing new.`),
    left: say((count) => `The row has ${some(count, "square")} left.`),
    emptied: "The row has no square left, so we stop here.",
    deeper: "No row has run out, so go on.",
    undo: say((square) => `Take back the queen in ${square}, and restore its squares.`),
  },
  fewest: {
    choose: say((row, count) => `Row ${row} has the fewest squares left (${count}), so we fill it next.`),
  },
  repair: {
    scatter: "Put a queen in each row, at random.",
    restart: say((board) => `That took too many moves. Start again with random board ${board}.`),
    pairs: say((total) =>
      total === "1" ? "1 pair of queens attack each other." : `${total} pairs of queens attack each other.`,
    ),
    pick: say(
      (square, count) => `Pick an attacked queen at random: the one in ${square}. It has ${some(count, "attacker")}.`,
    ),
    move: say((square, count) => `Move it to ${square}, which has the fewest attackers in the row (${count}).`),
    stay: say((square, count) => `It stays in ${square}, which has the fewest attackers in the row (${count}).`),
    solved: "No queen is attacked: this is a solution.",
    giveUp: say((boards) => `We give up after ${boards} random boards. That does not prove that there is no solution.`),
    key: "When a queen is picked, this shows how many queens attack each square of its row.",
    rowKey: say((row) => `Queens that attack each square of row ${row}.`),
    tab: "Chart",
    chart: "Attacking pairs over time",
    chartText: say((total, steps) => `${some(total, "attacking pair")} after ${some(steps, "step")}`),
    axis: "steps",
  },
};

export const wordsOf = vocabulary("steps", en);
