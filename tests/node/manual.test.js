/** The manual's build, on a small folder of docs. */

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { manualFiles } from "../../scripts/lib/manual.js";

function build(t, docs) {
  const folder = mkdtempSync(join(tmpdir(), "manual-"));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "docs"));
  writeFileSync(join(folder, "CHANGELOG.md"), "# Changelog\n\nSee [the page](docs/using.md).");
  for (const [name, text] of Object.entries(docs)) writeFileSync(join(folder, "docs", name), text);
  return manualFiles("1", () => {}, folder);
}

test("a new page is listed for teachers, and its links and pictures lead within the manual", (t) => {
  const files = build(t, {
    "using.md": "# Using\n\n## The `n` field",
    "new.md": "# Q & A\n\n[a](using.md#the-n-field) [b](../CHANGELOG.md) [c](https://example.org/a.md) ![d](shot.png)",
    "shot.png": "pixels",
  });
  assert.match(files.get("manual/index.html"), /For teachers<\/p><ul><li><a href="new.html">Q &amp; A</);
  const main = files.get("manual/new.html").split("<main>")[1];
  assert.deepEqual(main.match(/(?<=(href|src)=")[^"]+/g), [
    "index.html#the-n-field",
    "changelog.html",
    "https://example.org/a.md",
    "shot.png",
  ]);
  assert.equal(String(files.get("manual/shot.png")), "pixels");
});

for (const link of ["[a](gone.md)", "[a](#gone)", "[a](using.md#gone)", "[a](../src/lib.rs)", "![a](gone.png)"]) {
  test(`${link} fails the build, which names it`, (t) => {
    const named = (error) => error.message.endsWith(`docs/using.md: ${link.match(/\((.*)\)/)[1]}`);
    assert.throws(() => build(t, { "using.md": `# Using\n\n${link}` }), named);
  });
}
