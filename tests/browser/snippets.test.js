/** What a teacher copies, from the Share dialog or the manual, pasted into a course page. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/shell.js";
import { CORS, events, press, server, visit } from "./course.js";
import { shows } from "./harness.js";
import { choose, controlsOf, previewOf, share } from "./teacher.js";

const paste = async (t, body) => visit(t, (await server(t, { body })).url);
const frameOf = async (page) => (await page.$("iframe"))?.contentFrame();

test("the dialog's three snippets and its preview show the teacher's view", async (t) => {
  const { dist } = await server(t, { headers: CORS });
  const page = await visit(t, `${dist}?n=6&queens=0,1+1,3&theme=dark`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Play");
  await share(page);
  const showsTheView = async (scope, widget = scope.locator("n-queens")) => {
    await shows(widget, "status", "in 1 way");
    const settings = await widget.evaluate(({ n, view, queens, theme }) => [n, view, queens.join(" "), theme]);
    assert.deepEqual(settings, [6, "play", "0,1 1,3", "dark"]);
  };
  await showsTheView(page, previewOf(page));
  const copied = [];
  for (const way of ["Link", "Iframe", "Element"]) {
    await choose(page, way);
    await page.evaluate(() => navigator.clipboard.writeText(""));
    const button = controlsOf(page).locator(".copyable button");
    await button.click();
    await button.and(page.locator("[data-done]")).waitFor();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const [link, iframe, element] = copied;
  await showsTheView(await visit(t, link));
  await showsTheView(await paste(t, element));

  // An editor that strips scripts and custom elements leaves the whole iframe, and the element's link.
  const stripped = (html) => html.replace(/<script.*?<\/script>|<\/?n-queens[^>]*>/g, "");
  await showsTheView(await frameOf(await paste(t, stripped(iframe))));
  const bare = await paste(t, stripped(element));
  await bare.getByRole("link", { name: "N-Queens" }).click();
  await showsTheView(bare);
});

const manual = ["embedding.md", "recipes.md", "assignments.md"]
  .map((file) => readFileSync(join(root, "docs", file), "utf8"))
  .join("");
const examples = [...manual.matchAll(/^```html\r?\n(.*?)^```/gms)].map(([, html]) => html);

test("every HTML example in the manual runs", async (t) => {
  assert.ok(examples.length >= 4);
  const { dist } = await server(t, { headers: CORS });
  for (const example of examples) {
    const page = await paste(t, example.replaceAll("https://example.org/nqueens/", dist));
    const scope = (await frameOf(page)) ?? page;
    if (example.includes("nqueens.js")) await page.getByText("92").waitFor();
    else await events(scope, "ready");
    assert.deepEqual(await scope.evaluate(() => seen.events.filter(({ type }) => type === "error")), [], example);
    await page.close();
  }
});
