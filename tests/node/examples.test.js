/** Runs the manual's JavaScript. A line that ends in `// → value` must give that value. */

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";

const resolved = (_, name) => JSON.stringify(import.meta.resolve(name));

for (const page of [
  "README.md",
  "README.zh.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
]) {
  const text = readFileSync(join(root, page), "utf8");

  test(`${page}: its links lead somewhere`, () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(root, dirname(page), target))),
      [],
    );
  });

  for (const [i, [, code]] of [...text.matchAll(/```js\n(import init[^`]*\/\/ →[^`]*)```/g)].entries()) {
    test(`${page}: example ${i + 1} gives what it says`, async () => {
      const body = code
        .replace(/"(nqueens[/\w]*)"/, resolved)
        .replace(/^(\S[^;]*); \/\/ → (.*)$/gm, "results.push([$1, $2]);");
      const { results } = await import(
        `data:text/javascript,${encodeURIComponent(`export const results = [];\n${body}`)}`
      );
      assert.ok(results.length > 0);
      for (const [actual, expected] of results) assert.deepEqual(actual, expected);
    });
  }
}
