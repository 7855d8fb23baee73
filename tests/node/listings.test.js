/** Compiles and runs each listing of the code panel as it is copied, and as LeetCode would call it. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import init, { count, solve } from "../../dist/nqueens.js";
import { readListings } from "../../scripts/lib/listings.js";
import { outputOf, root } from "../../scripts/lib/shell.js";
import zh from "../../www/i18n/zh/listings.js";
import { textOf } from "../../www/views/stage/code-text.js";
import { translateComments } from "../../www/views/steps/listing-comments.js";

await init();

const TESTING = ["test", "place", "call", "undo", "solution"];
const FILTERING = ["place", "filter", "emptied", "call", "undo", "solution"];
/** What each algorithm does, and so must have a line for. */
const TAGS = {
  marks: TESTING,
  scan: TESTING,
  sets: [...TESTING, "column", "diagonal", "antidiagonal"],
  bitmask: ["free", "place", "call", "undo", "solution"],
  forward: FILTERING,
  fewest: ["choose", ...FILTERING],
  "min-conflicts": ["scatter", "pick", "move", "solution", "give-up"],
};

/**
 * A language's listings are compiled once, together. `file` saves one in a scope of its own, `call` prints
 * its answer for n, and `main` makes each call for n from 1 to 8.
 */
const LANGUAGES = {
  python: {
    file: (name, code) => [`${name}.py`, code],
    call: {
      51: (name) => `[print(*board) for board in __import__("${name}").Solution().solveNQueens(n)]`,
      52: (name) => `print(__import__("${name}").Solution().totalNQueens(n))`,
    },
    main: (runs) => ["main.py", runs.map(({ call }) => `for n in range(1, 9): ${call}`).join("\n")],
    commands: [["python3", "main.py"]],
  },
  javascript: {
    file: (name, code) => [`${name}.js`, `${code}\nexports.run = ${code.match(/\w+NQueens/)};`],
    call: {
      51: (name) => `console.log(...require("./${name}.js").run(n).flat())`,
      52: (name) => `console.log(String(require("./${name}.js").run(n)))`,
    },
    main: (runs) => ["main.js", runs.map(({ call }) => `for (let n = 1; n < 9; n++) ${call};`).join("\n")],
    commands: [[process.execPath, "main.js"]],
  },
  cpp: {
    file: (name, code) => [`${name}.h`, code.replace("class Solution", `namespace ${name} { $&`).concat("}")],
    call: {
      51: (name) => `for (auto board : ${name}::Solution().solveNQueens(n)) for (auto row : board) puts(row.c_str())`,
      52: (name) => `printf("%d ", ${name}::Solution().totalNQueens(n))`,
    },
    main: (runs) => [
      "main.cpp",
      `${runs.map(({ name }) => `#include "${name}.h"\n`).join("")}#include <cstdio>
      int main() { ${runs.map(({ call }) => `for (int n = 1; n < 9; n++) ${call};`).join("")} }`,
    ],
    commands: [["g++", "-std=c++17", "-Wall", "-Werror", "main.cpp", "-o", "main"], ["./main"]],
  },
  java: {
    file: (name, code) => [`${name}.java`, code.replace("class Solution", `class ${name}`)],
    call: {
      51: (name) => `for (var board : new ${name}().solveNQueens(n)) board.forEach(System.out::println)`,
      52: (name) => `System.out.println(new ${name}().totalNQueens(n))`,
    },
    main: (runs) => [
      "Main.java",
      `class Main { public static void main(String[] args) {
        ${runs.map(({ call }) => `for (int n = 1; n < 9; n++) ${call};`).join("")} } }`,
    ],
    commands: [
      ["javac", "-encoding", "UTF-8", "-Xlint:all,-auxiliaryclass", "-Werror", "-cp", ".", "Main.java"],
      ["java", "-cp", ".", "Main"],
    ],
  },
  rust: {
    file: (name, code) => [`${name}.rs`, `pub struct Solution;\n${code}`],
    call: {
      51: (name) => `println!("{}", ${name}::Solution::solve_n_queens(n).concat().join(" "))`,
      52: (name) => `println!("{}", ${name}::Solution::total_n_queens(n))`,
    },
    main: (runs) => [
      "main.rs",
      `${runs.map(({ name }) => `mod ${name};`).join("")}
      fn main() { ${runs.map(({ call }) => `for n in 1..9 { ${call}; }`).join("")} }`,
    ],
    commands: [["clippy-driver", "--edition=2021", "-Dwarnings", "main.rs"], ["./main"]],
  },
};

const SIZES = [1, 2, 3, 4, 5, 6, 7, 8];
const listingsOf = (language) => readListings(join(root, "www/listings", language));
const missing = (program) => !process.env.CI && outputOf(program, ["--version"]) === undefined && `no ${program}`;

/** Writes files into a fresh folder, runs commands there, and gives the words that the last one prints. */
function run(t, files, commands) {
  const cwd = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of files) writeFileSync(join(cwd, name), text);
  const outputs = commands.map(([program, ...args]) => execFileSync(program, args, { cwd, encoding: "utf8" }));
  return outputs.at(-1).trim().split(/\s+/);
}

/** Takes one listing's answers off the front of the output, and holds them to the solver's. */
function takeAnswers(words, { algorithm, problem }) {
  for (const n of SIZES) {
    const said = `${algorithm}, problem ${problem}, n = ${n}`;
    if (problem === "52") {
      assert.equal(words.shift(), String(count(n)), said);
      continue;
    }
    const boards = Array.from({ length: count(n) }, () => words.splice(0, n));
    // Filling rows out of order finds the same boards in another order.
    const inOrder = (list) => (algorithm === "fewest" ? list.sort() : list);
    assert.deepEqual(inOrder(boards), inOrder(solve(n)), said);
  }
}

for (const [language, { file, call, main, commands }] of Object.entries(LANGUAGES)) {
  const listings = listingsOf(language);

  test(`the ${language} listings have a line for each thing that their algorithm does`, () => {
    const offered = Object.keys(TAGS).slice(0, language === "python" ? 7 : 4);
    assert.deepEqual(Object.keys(listings).sort(), offered.sort());
    for (const [algorithm, problems] of Object.entries(listings)) {
      for (const lines of Object.values(problems)) {
        assert.deepEqual(new Set(lines.flatMap(({ tags }) => tags)), new Set(["start", ...TAGS[algorithm]]), algorithm);
        assert.doesNotMatch(textOf(lines), /(\/\/|#) @/);
        assert.ok(lines.some(({ tokens }) => tokens.some(([text, kind]) => text === "return" && kind === "keyword")));
      }
    }
  });

  test(`the ${language} listings give the solver's answers, with either language's comments`, {
    skip: missing(commands[0][0]),
  }, (t) => {
    const runs = Object.entries(listings)
      .filter(([algorithm]) => algorithm !== "min-conflicts")
      .flatMap(([algorithm, problems]) =>
        Object.entries(problems).flatMap(([problem, lines]) =>
          Object.entries({ en: {}, zh: zh.comments }).map(([tag, comments]) => {
            const name = algorithm + problem + tag;
            return {
              algorithm,
              problem,
              name,
              code: textOf(translateComments(lines, comments)),
              call: call[problem](name),
            };
          }),
        ),
      );
    const words = run(t, [...runs.map(({ name, code }) => file(name, code)), main(runs)], commands);
    for (const listing of runs) takeAnswers(words, listing);
    assert.deepEqual(words, []);
  });
}

test("the min-conflicts listing finds a solution, or gives up where there is none", {
  skip: missing("python3"),
}, (t) => {
  const code = textOf(listingsOf("python")["min-conflicts"][51]);
  const driver = "random.seed(1)\nfor n in range(1, 9): print(*min_conflicts(n) or ['none'], sep=',')";
  const answers = run(t, [["main.py", `${code}\n${driver}`]], [["python3", "main.py"]]);
  for (const n of SIZES) {
    const right = solve(n).map((board) => board.map((row) => row.indexOf("Q")).join());
    assert.ok((right.length > 0 ? right : ["none"]).includes(answers[n - 1]), `n = ${n}: ${answers[n - 1]}`);
  }
});

test("every listing has comments, and the Chinese table has exactly those comments", () => {
  const programs = Object.keys(LANGUAGES).flatMap((language) =>
    Object.values(listingsOf(language)).flatMap(Object.values),
  );
  const comments = programs.map((lines) => textOf(lines).match(/(?<=^ *(#|\/\/) ).+/gm) ?? []);
  assert.ok(comments.every(({ length }) => length >= 6));
  assert.deepEqual(new Set(comments.flat()), new Set(Object.keys(zh.comments)));
});
