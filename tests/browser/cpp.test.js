/** C and C++ through the runner. Chromium takes every program, and the other browsers one of each kind. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { readListings } from "../../scripts/lib/listings.js";
import { root } from "../../scripts/lib/shell.js";
import { textOf } from "../../www/views/stage/code-text.js";
import { cpp, ENDLESS, ERRORS, RIGHT, WRONG } from "../common/cpp-programs.js";
import { ENGINES } from "./drivers.js";
import { expect, host, judge, run } from "./judging.js";

const IN_EVERY_BROWSER = [
  "marks that are not restored",
  "C that is not C++",
  "an index below a global array",
  "an error inside a header",
  "division by zero",
  "endless recursion",
];

async function check(driver, [source, { at, ...shape }]) {
  const result = await run(driver, { source, language: "cpp" });
  expect(result, shape);
  if (at) assert.ok(source.split("\n")[result.line - 1]?.includes(at), `line ${result.line} was blamed`);
  return result;
}

async function listings(t, driver) {
  for (const [algorithm, problems] of Object.entries(readListings(join(root, "www/listings/cpp")))) {
    for (const [problem, lines] of Object.entries(problems)) {
      await t.test(`our listing of ${algorithm} for LeetCode ${problem}`, async () => {
        assert.deepEqual(await judge(driver, { source: textOf(lines), language: "cpp" }), {
          verdict: "correct",
          n: 8,
          cause: null,
          line: null,
          search: { placed: 2056 },
          task: problem === "51" ? "boards" : "count",
          score: 1,
        });
      });
    }
  }
}

async function variables(t, driver) {
  const shown = async (source) => {
    const { replay } = await run(driver, { source, language: "cpp" });
    return Object.fromEntries(replay.opening.variables.map(({ name, text }) => [name, text]));
  };
  await t.test("a replay shows arguments, locals and fields", async () => {
    assert.deepEqual(await shown(cpp("sets.cpp", ["diag.erase(row - col);", ""])), {
      row: "0",
      col: "1",
      n: "4",
      total: "0",
      size: "4",
      cols: "{}",
      diag: "{-2, -1, 0, 1}",
      anti: "{}",
    });
  });
  await t.test("a replay shows as much of a long array as the board uses", async () => {
    expect(await shown(cpp("contest.cpp", ["right[row + col] = false", "false"])), {
      y1: "{0, 1, 4, 0, 0, 0, 0, 0, 0}",
      right: "{false, false, true, false, false, true, true, false, false}",
    });
  });
}

for (const { name, path, start } of ENGINES) {
  describe(`C and C++ in ${name}`, { skip: !path && "not installed" }, () => {
    test("programs", async (t) => {
      const driver = await start(path);
      t.after(() => driver.close());
      await driver.goto((await host(t)).url);
      const isThorough = name === "Chromium";
      for (const [title, example] of Object.entries({ ...WRONG, ...RIGHT, ...ERRORS })) {
        if (isThorough || IN_EVERY_BROWSER.includes(title)) await t.test(title, () => check(driver, example));
      }
      if (!isThorough) return;
      await t.test("an endless loop", () => check(driver, ENDLESS));
      await listings(t, driver);
      await variables(t, driver);
    });
  });
}
