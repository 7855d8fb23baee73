/** My code's editor, with real clicks and keys in each browser. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../../scripts/lib/server.js";
import { DIST } from "../../scripts/lib/shell.js";
import { ENGINES, until } from "./drivers.js";

const site = await serve(DIST);
after(() => site.close());

const ROOT = 'document.querySelector("n-queens")?.shadowRoot';

for (const { name, path, start } of ENGINES) {
  test(`My code in ${name}`, { skip: !path && "not installed" }, async (t) => {
    const driver = await start(path);
    t.after(() => driver.close());
    const find = (selector, text) =>
      `[...(${ROOT}?.querySelectorAll("${selector}") ?? [])].find((each) => each.textContent.includes("${text}"))`;
    const middleOf = (selector, text = "") =>
      until(
        () =>
          driver.evaluate(
            `((box) => box && [box.x + box.width / 2, box.y + box.height / 2])(${find(selector, text)}?.getBoundingClientRect())`,
          ),
        () => `there is no ${selector} with “${text}”`,
      );
    const click = async (selector, text) => driver.click(...(await middleOf(selector, text)));

    const type = async (...keys) => {
      for (const key of keys) await driver.press(key);
    };
    const lines = () => driver.evaluate(`[...${ROOT}.querySelectorAll(".cm-line")].map((line) => line.textContent)`);
    async function shows(...expected) {
      await until(
        async () => String(await lines()) === String(expected),
        () => "",
      ).catch(() => {});
      assert.deepEqual(await lines(), expected);
    }

    await driver.goto(`${site.url}?view=check&lang=en`);
    await click(".cm-content");
    const [first, faulty, last] = ["let n = 4;", "let a = b.c;", "let z;"];
    await type(...first, "Enter", ...faulty, "Enter", ...last);
    await middleOf("[part=status]", "This looks like JavaScript");
    await middleOf(".cm-content .keyword", "let");

    // The middle of a short line's box is past the end of its text.
    for (const [key, ...expected] of [
      ["x", `${faulty}x`],
      ["Enter", faulty, ""],
      ["Backspace", faulty.slice(0, -1)],
    ]) {
      await click("button", "Run");
      await middleOf("[aria-busy=false]", "Error on line 2");
      await click(".marked", faulty);
      await type(key);
      await shows(first, ...expected, last);
      await type("Control+z");
      await shows(first, faulty, last);
    }

    await click("[aria-label=Clear]");
    await click("button", "Finds too much");
    await middleOf(".cm-content", "solveNQueens");
    await click("button", "Run");
    await middleOf(".sentence", "Line 21 places a queen at row 1, column 0");
    await middleOf(".stage:focus");
    await driver.press("End");
    await middleOf(".sentence", "The search is over");
    await click("button", "Edit the code");
    await middleOf(".cm-focused .marked", "queens.push");
    await driver.press("x");
    await middleOf(".cm-line", "xqueens.push(col);");
    await middleOf("[part=status]", "The code has changed");
  });
}
