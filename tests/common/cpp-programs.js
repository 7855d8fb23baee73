/** C and C++ programs, each with what must be said of it. `at` is a text on the line that is blamed. */

import { program } from "./programs.js";

/** A program of `tests/data/programs/cpp`, with edits as `program` takes them. */
export const cpp = (file, ...edits) => program(`cpp/${file}`, ...edits).source;

/** The queens that the plain algorithm places at n = 8. */
const FOLLOWED = { verdict: "correct", n: 8, score: 1, search: { placed: 2056 } };
const CORRECT = { verdict: "correct", n: 8, score: 1 };
const wrong = (cause, at) => ({ verdict: "wrong", cause, at });
const failed = (failure, at) => ({ verdict: "error", failure, at });
const syntax = (message, at) => failed({ code: "syntax", message }, at);

const READ_AND_SOLVE = "cin >> n;\n    dfs(1);\n    cout << ::count << endl;";
const SOLVE_AGAIN = "count = 0, dfs(1), cout << count << endl;";
/** Puts statements at the start of LeetCode's method. */
const first = (code) => cpp("grid.cpp", ["place(board, 0);", `${code}\nplace(board, 0);`]);

export const RIGHT = {
  "a grid of strings": [cpp("grid.cpp"), { ...FOLLOWED, task: "boards", replay: { variable: "board" } }],
  "marks that are saved and restored": [cpp("tutorial.cpp"), FOLLOWED],
  "sets in fields, and a lambda with `this auto`": [cpp("sets.cpp"), { ...FOLLOWED, task: "count" }],
  "masks in a std::function": [cpp("masks.cpp"), FOLLOWED],
  "a contest script, with macros and globals named like the library's": [
    cpp("contest.cpp"),
    { ...FOLLOWED, task: "first-and-count", replay: { variable: "y1" } },
  ],
  "input until 0": [cpp("contest.cpp", [READ_AND_SOLVE, `while (scanf("%lld", &n), n) ${SOLVE_AGAIN}`]), FOLLOWED],
  "input until its end": [cpp("contest.cpp", [READ_AND_SOLVE, `while (cin >> n) ${SOLVE_AGAIN}`]), FOLLOWED],
  "input for ever": [cpp("contest.cpp", [READ_AND_SOLVE, `while (true) { cin >> n; ${SOLVE_AGAIN} }`]), FOLLOWED],
  "input until 0, read in two places": [
    cpp("contest.cpp", [READ_AND_SOLVE, `cin >> n; while (n) { ${SOLVE_AGAIN} scanf("%lld", &n); }`]),
    FOLLOWED,
  ],
  "input until its end, read in two places": [
    cpp("contest.cpp", [READ_AND_SOLVE, `cin >> n; do { ${SOLVE_AGAIN} } while (cin >> n);`]),
    FOLLOWED,
  ],
  "a number of tests first": [
    cpp("contest.cpp", [READ_AND_SOLVE, `int t; cin >> t; while (t--) cin >> n, ${SOLVE_AGAIN}`]),
    FOLLOWED,
  ],
  "n as an argument": [
    cpp("contest.cpp", ["main()", "main(signed argc, const char* argv[])"], ["cin >> n;", "n = atoi(argv[1]);"]),
    FOLLOWED,
  ],
  "C that is not C++": [cpp("lab.c"), { ...FOLLOWED, replay: { variable: "queens" } }],
  "C as DOS saves it": [`${cpp("lab.c").replaceAll("\n", "\r\n")}\x1a`, FOLLOWED],
  "C that fixes n in a macro, with a struct": [
    cpp("fixed.c"),
    { verdict: "correct", n: 6, search: { placed: 152 }, replay: { variable: "game->cells" } },
  ],
  "LeetCode's stub for C": [cpp("leetcode.c"), { ...FOLLOWED, task: "boards" }],
  "a class with rows from `new`, in old GCC's habits": [
    cpp("class.cpp"),
    { ...FOLLOWED, replay: { variable: "board" } },
  ],
  "a board in an object with private fields": [cpp("object.cpp"), FOLLOWED],
  "an answer that a global prints as it is destroyed": [
    `#include <cstdio>\n${cpp("fixed.c", ['printf("%d\\n", game.found);', 'static struct End { int total; ~End() { printf("%d", total); } } end; end.total = game.found;'])}`,
    { verdict: "correct", n: 6 },
  ],
  "exit after the first board": [
    cpp("lab.c", ["show(queens, n);", "show(queens, n); exit(0);"]),
    { verdict: "correct", task: "one", score: 0.5 },
  ],
  "a lone function": [
    cpp("masks.cpp", ["class Solution {\npublic:", ""], ["totalN", "count"], ["}\n};", "}"]),
    FOLLOWED,
  ],
  "values in braces": [
    cpp("grid.cpp", ["int col = 0", "int col{}"], ["int gap = row - above", "int gap{row - above}, unused[n]{}"]),
    FOLLOWED,
  ],
  "a count that uses a private list": [
    cpp("grid.cpp", ["public:", "public: int totalNQueens(int n) { return solveNQueens(n).size(); } private:"]),
    { ...FOLLOWED, task: "count" },
  ],
  "try and catch, with nothing thrown": [first('try { stoi("1"); } catch (const exception& e) { throw; }'), FOLLOWED],
  "its own swap beside the library's": [
    `void swap(int* a, int* b) {}\n${first("char a, b; swap(a, b); mt19937 random(chrono::seconds(1).count());")}`,
    FOLLOWED,
  ],
  "what cannot be followed is judged as written": [
    `struct P {};\nnamespace std { template <> struct hash<P> {}; }\n${cpp("grid.cpp")}`,
    { ...CORRECT, search: null },
  ],
};

export const WRONG = {
  "marks that are not restored": [
    cpp("tutorial.cpp", ["marks = saved;", ""]),
    wrong("missing-undo", "marks[k][i] == 0"),
  ],
  "marks in seven directions": [cpp("tutorial.cpp", ["way < 8", "way < 7"]), wrong("missing-check", "= 'Q'")],
  "a queen that stays": [cpp("grid.cpp", ["board[row][col] = '.';", ""]), wrong("missing-undo", "if (!isFree")],
  "a set that is not put back": [
    cpp("sets.cpp", ["diag.erase(row - col);", ""]),
    { ...wrong("missing-undo", "contains"), finding: { variable: "diag" } },
  ],
  "a global array that is not put back": [
    cpp("contest.cpp", ["right[row + col] = false", "false"]),
    { ...wrong("missing-undo", "rep(col"), finding: { variable: "right" } },
  ],
  "an allocation that is not put back": [
    cpp("lab.c", ["diag[row - new + n - 1] = 0;", ""]),
    { ...wrong("missing-undo"), finding: { variable: "diag" } },
  ],
  "a private field of an object that is not put back": [
    cpp("object.cpp", ["diag[row - col + n] = false", "false"]),
    { ...wrong("missing-undo"), finding: { variable: "board.diag" } },
  ],
  "no cause is named where an object cannot be looked into": [
    cpp(
      "object.cpp",
      ["diag[row - col + n] = false", "false"],
      ["Board& board, int row) {", "vector<Board>& boards, int row) {\n#define board boards[0]"],
      ["Board board(n);", "vector<Board> board(1, n);"],
      ["count(board, row + 1)", "count(boards, row + 1)"],
    ),
    wrong(null),
  ],
  "a column that is never tried": [cpp("grid.cpp", ["int col = 0", "int col = 1"]), wrong("too-strict")],
  "a search that stops at its first solution": [
    cpp("masks.cpp", ["while (free)", "while (free && !total)"]),
    wrong("stops-early"),
  ],
  "a return inside the loop": [
    cpp("grid.cpp", ["board[row][col] = '.';", "board[row][col] = '.';\nreturn;"]),
    wrong("stops-early"),
  ],
  "a global that keeps the last call's boards": [
    cpp("leetcode.c", ["foundCount = 0;", ""], ["found = malloc", "if (!found) found = malloc"]),
    { verdict: "wrong" },
  ],
  "a static total": [
    cpp("sets.cpp", ["int total = 0, size", "inline static int total = 0; int size"]),
    wrong("kept-state"),
  ],
  "a counter that was never set": [cpp("masks.cpp", ["int total = 0;", "int total;"]), { verdict: "wrong" }],
  "a table of answers": [
    "class Solution { public: int totalNQueens(int n) { int a[] = {1, 1, 0, 0, 2, 10, 4, 40, 92}; return a[n]; } };",
    { score: 0, deduction: "no-search" },
  ],
};

export const ERRORS = {
  "an index below a global array": [
    cpp("contest.cpp", ["!left[row - col + n]", "!left[row - col]"]),
    failed({ code: "bounds", name: "left", index: -1 }, "rep(col"),
  ],
  "an index below an allocation, through a parameter": [
    cpp("lab.c", ["|| diag[row - new + n - 1]", "|| diag[row - new]"]),
    failed({ code: "bounds", name: "diag", index: -1 }, "continue"),
  ],
  "an index below a string": [
    cpp("grid.cpp", ["col - gap >= 0 && ", ""]),
    failed({ code: "bounds", name: "board[above]", index: -1 }, "[col - gap]"),
  ],
  "an index past a vector": [
    first("vector<bool> diag(n); diag.at(n) = true;"),
    failed({ code: "bounds", name: "diag", index: 1 }, "diag"),
  ],
  "an index past a row of a struct's grid": [
    cpp("fixed.c", ["c < N", "c <= N"]),
    failed({ code: "bounds", name: "game->cells[r]", index: 6 }, "r - c =="),
  ],
  "an index into the result of a call": [first("board.back()[n + 1] = 'Q';"), failed({ code: "bounds" }, "back()")],
  "an index in a program that is not followed": [
    `struct P {};\nnamespace std { template <> struct hash<P> {}; }\n${first("int a[3]; a[n - 2] = 0;")}`,
    failed({ code: "bounds", index: -1 }, "a[n - 2]"),
  ],
  "the last item of an empty vector": [
    first("found.back();"),
    failed({ code: "exception", name: "library" }, "back()"),
  ],
  "division by zero": [first("n /= n - 1;"), failed({ name: "division-by-zero" }, "/=")],
  "a throw": [first('throw runtime_error("no");'), failed({ name: "throw" }, "throw")],
  "a null pointer": [first("int* none = nullptr; none[n] = 1;"), failed({ name: "null-pointer" }, "none")],
  "endless recursion": [
    first("function<void()> again = [&] {\nagain(); };\nagain();"),
    failed({ code: "recursion" }, "again(); }"),
  ],
  "endless printing": [first("for (;;) cout << string(1 << 20, 'Q');"), failed({ code: "output" }, "cout")],
  "too much memory": [first("for (;;) new char[1 << 24];"), failed({ code: "memory" }, "new char")],
  "a global larger than the memory": [`int huge[70000000];\n${first("huge[n]++;")}`, failed({ code: "memory" })],
  "a missing semicolon, before another error": [
    cpp("contest.cpp", ["y1[row] = col;", "y1[row] = col"], ["dfs(1)", "dsf(1)"]),
    syntax("expected ';' after expression", "y1[row] = col"),
  ],
  "an unknown name in C": [cpp("lab.c", ["total++", "totl++"]), failed({ code: "syntax" }, "totl")],
  "an unknown function in C": [
    cpp("lab.c", ["getch()", "wait_for_key()"]),
    syntax("undefined symbol: wait_for_key", "wait_for"),
  ],
  "an unknown member": [first("this->boards;"), syntax("no member named 'boards' in 'Solution'", "this->")],
  "an error inside a header": [first("list<int> a; sort(a.begin(), a.end());"), failed({ code: "syntax" }, "sort(")],
  "an unknown header": [cpp("class.cpp", ["<iostream>", "<iostrem>"]), syntax("'iostrem' file not found", "iostrem")],
  "a brace too few": [cpp("contest.cpp").replace(/}\n$/, ""), syntax("expected '}'", "::count")],
  "a private method": [
    cpp("masks.cpp", ["public:", ""]),
    syntax("'totalNQueens' is a private member of 'Solution'", "totalNQueens"),
  ],
  "a LeetCode method that returns nothing": [
    cpp("grid.cpp", ["return found;\n    }", "} // here"]),
    syntax("non-void function does not return a value", "// here"),
  ],
  "nothing to run": ["int n;", failed({ code: "no-program" })],
};

export const ENDLESS = [first("while (true) isFree(board, 0, 0);"), { verdict: "timeout", at: "while (true)" }];
