/** The element in someone else's page: its theme, its paper and its layout. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { course, events } from "./course.js";
import { settle, shows } from "./harness.js";
import { becomes } from "./student.js";

const isDark = (page) => page.locator(".app").evaluate((app) => app.classList.contains("dark"));

const SWITCHES = {
  "an attribute on the body": ["[data-scheme=slate] { background: #1e2129 }", "document.body.dataset.scheme = 'slate'"],
  "a class, with a fade": [
    "body { transition: background 0.2s } .night body { background: oklch(20% 0 0) }",
    "document.documentElement.className = 'night'",
  ],
  "a new stylesheet": [
    "",
    "document.head.appendChild(document.createElement('style')).append('html { color-scheme: dark }')",
  ],
};

for (const [name, [css, toDark]] of Object.entries(SWITCHES)) {
  test(`theme=host follows ${name}, and not the system`, async (t) => {
    const page = await course(t, `<style>${css}</style><n-queens theme="host"></n-queens>`, { colorScheme: "dark" });
    await shows(page, "status", "92");
    assert.equal(await isDark(page), false);
    await page.evaluate(toDark);
    await becomes(() => isDark(page), true);
  });
}

test("elements that were never in view are finished when the page is printed", async (t) => {
  const settings = ['n="6"', 'view="play" placed="0,0"', 'view="steps" step="5"', 'n="100"', 'n="5" class="slide"'];
  const style = "<style>n-queens { margin-top: 3000px } @media screen { .slide { display: none } }</style>";
  const page = await course(t, style + settings.map((more) => `<n-queens ${more}></n-queens>`).join(""));
  await events(page, "ready", settings.length);
  await becomes(() => page.locator("[part=status]").filter({ hasText: "…" }).count(), 0);
  await page.evaluate(() => {
    const isPainted = (canvas) =>
      canvas.width > 200 && canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3] === 255;
    addEventListener("beforeprint", () => {
      const boards = [...document.querySelectorAll("n-queens")].map(({ shadowRoot }) =>
        shadowRoot.querySelector("[part=board]"),
      );
      window.printed = boards.map(isPainted);
    });
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => [scrollY, printed]), [0, settings.map(() => true)]);
});

test("beside a long paragraph in a flex row, it keeps a usable width", async (t) => {
  const page = await course(
    t,
    `<div style="display: flex"><p>${"Backtracking tries and undoes. ".repeat(200)}</p><n-queens></n-queens></div>`,
  );
  await events(page, "ready");
  assert.ok((await page.locator("n-queens").boundingBox()).width >= 300);
});

for (const [width, height] of [
  [960, 540],
  [1800, 1000],
  [400, 700],
]) {
  test(`fit fills a box of ${width} × ${height}, with the board inside it`, async (t) => {
    const settings = ['view="solutions"', 'view="play"', 'n="100"', 'controls="none"'];
    const boxes = settings.map(
      (more) => `<div style="width: ${width}px; height: ${height}px"><n-queens fit ${more}></n-queens></div>`,
    );
    const page = await course(t, boxes.join(""), { viewport: { width: 1900, height: 4200 } });
    await events(page, "ready", settings.length);
    for (const element of await page.locator("n-queens").all()) {
      const app = await element.locator(".app").boundingBox();
      const board = await element.locator("[part=board]").boundingBox();
      assert.deepEqual([app.width, app.height], [width, height]);
      assert.ok(board.y + board.height <= app.y + height && board.width > Math.min(width, height) / 2);
      assert.equal(
        await element.locator(".view").evaluate((view) => view.scrollHeight - view.clientHeight),
        0,
        await element.evaluate((node) => node.outerHTML),
      );
    }
  });
}

for (const [settings, drawn] of [
  ['n="6"', "[part=board]"],
  ['n="100"', "[part=board]"],
  ['view="play" placed="0,0"', "[part=board]"],
  ['view="steps" n="6" step="20"', ".tree .current"],
  ['view="check"', ".cm-content"],
]) {
  test(`${settings} logs no error while a host's tabs leave it in no slot, and comes back the same`, async (t) => {
    const page = await course(t, `<div id="tabs"><n-queens ${settings}></n-queens></div>`);
    const showTab = async (shown) => {
      await page.locator("#tabs").evaluate((tabs, slotted) => {
        (tabs.shadowRoot ?? tabs.attachShadow({ mode: "open" })).innerHTML = slotted ? "<slot></slot>" : "";
      }, shown);
      await settle(page);
    };
    await page.locator(drawn).first().waitFor();
    await becomes(() => page.locator("[part=status]").filter({ hasText: "…" }).count(), 0);
    await showTab(true);
    const place = () => page.locator(drawn).first().boundingBox();
    const before = await place();
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await showTab(false);
    await showTab(true);
    await becomes(place, before);
    assert.deepEqual(errors, []);
  });
}
