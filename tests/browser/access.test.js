/** Every view and state, for students who use a keyboard, a screen reader, zoom, forced colours or Chinese. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { axeFindings } from "./axe.js";
import { press } from "./course.js";
import { newPage, open, shows, site } from "./harness.js";

/** The words of the shell and of some views, in both languages. */
const WORDS = { en: {}, zh: {} };
for (const name of ["stage", "steps", "solutions", "huge", "play", "code", "shell"]) {
  const english = name === "shell" ? "i18n/shell.js" : `views/${name}/words.js`;
  Object.assign(WORDS.en, (await import(`../../www/${english}`)).en);
  Object.assign(WORDS.zh, (await import(`../../www/i18n/zh/${name}.js`)).default);
}
const { en, zh } = WORDS;

const [WIDE, NARROW] = [
  { width: 1280, height: 900 },
  { width: 360, height: 740 },
];

/** Any two of language, theme and width meet in one of these. */
const SETTINGS = [
  { lang: "en", theme: "light", viewport: WIDE },
  { lang: "en", theme: "dark", viewport: NARROW },
  { lang: "zh", theme: "light", viewport: NARROW },
  { lang: "zh", theme: "dark", viewport: WIDE },
];

const appears = (page, selector) => page.locator(selector).first().waitFor({ state: "attached" });
const galleryFilled = (page) => appears(page, ".images [aria-disabled=false]");
const refused = (page) => shows(page, "error", /\S/);

const stageShown = (page) => appears(page, ".stage [role=grid] [role=row]").then(() => notBusy(page));
const notBusy = (page) =>
  page
    .locator("[part=status]:not([aria-busy=true])")
    .filter({ hasNotText: "…" })
    .first()
    .waitFor({ state: "attached" });

async function openMenu(page, t) {
  await galleryFilled(page);
  await press(page, t.menu);
  await appears(page, ".menu[aria-busy=false]");
}

/** One invalid board, one repeated, and so one missing. */
const FAULTY = '[[".Q..","...Q","Q...","..Q."],[".Q..","...Q","Q...","..Q."],["Q...",".Q..","..Q.","...Q"]]';

/** Each state's address, and what brings the page to it from there. */
const STATES = {
  solutions: ["?n=6", (page) => galleryFilled(page).then(() => page.locator("summary").click())],
  unique: ["?n=6&unique", galleryFilled],
  "no solution": ["?n=3", (page, t) => shows(page, "status", t.noSolution(3))],
  error: ["?n=0", (page) => refused(page).then(() => galleryFilled(page))],
  counting: ["?n=21", (page, t) => press(page, t.count).then(() => appears(page, "progress"))],
  huge: ["?n=1000000", (page, t) => shows(page, "status", t.oneOfMany)],
  "first lesson": ["?view=steps&n=5&attack=2,2", stageShown],
  search: ["?view=steps&n=5&step=40", stageShown],
  "large search": ["?view=steps&n=12&algorithm=fewest&step=200", stageShown],
  "min-conflicts": ["?view=steps&n=20&algorithm=min-conflicts&step=9", stageShown],
  compare: ["?view=steps&n=6&compare", (page) => appears(page, ".marker").then(() => notBusy(page))],
  predict: ["?exercise=predict&n=5", notBusy],
  puzzle: ["?exercise=play&puzzle=7&hints=off", notBusy],
  code: ["?exercise=code", (page) => appears(page, ".cm-content")],
  play: [
    "?view=play&n=5&queens=0,0&placed=1,1",
    (page, t) => shows(page, "status", t.clashing(1)).then(() => page.getByRole("switch").click()),
  ],
  check: ["?view=check", (page, t) => shows(page, "status", t.pasteEither)],
  faults: [
    "?view=check",
    (page) =>
      page
        .locator(".cm-content")
        .fill(FAULTY)
        .then(() => appears(page, ".missing")),
  ],
  unreadable: [
    "?view=check",
    (page) =>
      page
        .locator(".cm-content")
        .fill('[[".Q..",')
        .then(() => refused(page)),
  ],
  menu: ["?n=4", openMenu],
  dialog: [
    "?n=4",
    async (page, t) => {
      await openMenu(page, t);
      await press(page, t.share);
      await galleryFilled(page.locator("n-queens[data-preview]"));
    },
  ],
  "figure alone": [
    "embed.html?n=4&controls=none",
    (page) =>
      page
        .getByText(/^(Solution 1|第 ?1 )/)
        .first()
        .waitFor(),
  ],
};

/** Runs in the page: workers never hear of the longest count, so it stays under way and costs nothing. */
function stallLongCount() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const [task] = message.a;
    if (task?.name !== "count" || task.input.n < 21) postMessage.call(this, message);
  };
}

/** Runs a subtest in each state. */
async function inEveryState(t, { lang = "en", theme = "light", ...options }, examine) {
  const page = await newPage(t, options);
  await page.addInitScript(stallLongCount);
  for (const [name, [address, reach]] of Object.entries(STATES)) {
    await t.test(name, async () => {
      await page.goto(`${site.url}icon.svg`);
      await page.evaluate(() => sessionStorage.clear());
      await page.goto(`${site.url}${address}&lang=${lang}&theme=${theme}`);
      await reach(page, WORDS[lang]);
      await examine(page);
    });
  }
}

const inElement = (page, script) => page.locator("n-queens").first().evaluate(script);

/** The boxes that scroll sideways, or spill, and are not meant to. Code and trees have two dimensions. */
const overflowing = (page) =>
  inElement(page, ({ shadowRoot }) =>
    [document.documentElement, ...shadowRoot.querySelectorAll(".app, dialog, .menu, .findings, .gallery, .segments")]
      .filter((box) => box.scrollWidth > box.clientWidth || box.getBoundingClientRect().left < 0)
      .map((box) => `${box.localName}.${box.className}: ${box.scrollWidth} > ${box.clientWidth}`),
  );

/** The canvases for which a screen reader is not told where the queens are. A legend's samples have none. */
const withoutTwin = (page) =>
  inElement(page, ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll("canvas:not(.legend *)")].flatMap((canvas) => {
      const owner = canvas.closest("[role=grid], [role=application], [role=listbox], [role=img], button");
      const { figure, boards } = canvas.parentElement;
      const rows = () => [...owner.querySelectorAll("[role=row]")].filter((row) => /\d/.test(row.textContent));
      const twins = {
        grid: () => rows().length === figure.n,
        application: () => /\d/.test(owner.closest(".view").querySelector("[aria-live]").textContent),
        listbox: () => {
          const labels = [...owner.querySelectorAll("[role=option]")].map(({ ariaLabel }) => ariaLabel.match(/\d+/g));
          const told = (columns) => labels.some((numbers) => `${numbers}`.endsWith(`,${columns.map((at) => at + 1)}`));
          return boards.filter(Boolean).every(told);
        },
        img: () => owner.ariaLabel.match(/\d+/g).length === figure.n + figure.queens.length,
      };
      const told = owner?.ariaLabel?.trim() && (twins[owner.role]?.() ?? true);
      return told ? [] : [(owner ?? canvas).outerHTML.slice(0, 120)];
    }),
  );

/** Names that Chinese writes in Latin letters too: of formats, products, keys, and the element's attributes. */
const NAMES = new Set(
  `JSON PNG SVG MB LeetCode Python Java JavaScript Rust Canvas Moodle iframe English Ctrl End Page Up Down
  CSV SCORM Home Enter Tab Esc host
  WebAssembly SIMD Safari CORS wasm Content-Security-Policy script-src connect-src wasm-unsafe-eval
  view views unique queens theme solutions steps play check light dark`.split(/\s+/),
);

/** The other Latin words that are shown or spoken, outside code and the user's own text. */
async function english(page) {
  const texts = await inElement(page, ({ shadowRoot }) => [
    document.title,
    ...[...document.body.querySelectorAll("*"), ...shadowRoot.querySelectorAll("*")].flatMap((node) => [
      ...["aria-label", "aria-valuetext", "title", "placeholder"].map((name) => node.getAttribute(name)),
      ...[...(node.closest("pre, [translate=no], style, script, noscript") ? [] : node.childNodes)]
        .filter((child) => child instanceof Text)
        .map((child) => child.data),
    ]),
  ]);
  assert.match(texts.join(""), /皇后/);
  return (texts.join(" ").match(/[a-z][a-z-]+/gi) ?? []).filter((word) => !NAMES.has(word));
}

/** Tabs once round the page. Gives the stops whose focus cannot be seen, and the controls that were passed by. */
async function focusFaults(page) {
  const faults = [];
  for (let [stops, laps] = [0, 0]; laps < 2; stops++) {
    assert.ok(stops < 200, "the focus is trapped");
    await page.keyboard.press("Tab");
    const { again, fault } = await page.evaluate(() => {
      const stop = document.querySelector("n-queens").shadowRoot.activeElement;
      // The preview draws the focus inside itself, and the editor around itself.
      if (!stop || stop.matches("n-queens")) return {};
      const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(stop.closest(".editor") ?? stop);
      const ground = getComputedStyle(stop.closest(".app")).backgroundColor;
      const { top, bottom, width } = stop.getBoundingClientRect();
      const outlined = outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2 && outlineColor !== ground;
      const seen = outlined && width > 1 && bottom > 0 && top < innerHeight;
      const again = stop.visited;
      stop.visited = true;
      return { again, fault: !seen && `unseen: ${stop.outerHTML.slice(0, 120)}` };
    });
    if (fault) faults.push(fault);
    if (again) laps++;
  }
  const missed = await inElement(page, ({ shadowRoot }) =>
    [...(shadowRoot.querySelector("dialog") ?? shadowRoot).querySelectorAll("button, input, select, textarea, summary")]
      .filter((control) => control.checkVisibility() && !control.visited)
      .map((control) => `missed: ${control.outerHTML.slice(0, 120)}`),
  );
  return [...faults, ...missed];
}

for (const setting of SETTINGS) {
  const { lang, theme, viewport } = setting;
  test(`WCAG 2.2 AA, fit, text twins and language: ${lang}, ${theme}, ${viewport.width} px`, (t) =>
    inEveryState(t, setting, async (page) => {
      const found = [await axeFindings(page), await overflowing(page), await withoutTwin(page)];
      assert.deepEqual([...found.flat(), ...(lang === "zh" ? await english(page) : [])], []);
    }));
}

test("at 200% zoom nothing overflows, and Tab reaches each control and shows its focus", (t) =>
  inEveryState(
    t,
    { viewport: { width: WIDE.width / 2, height: WIDE.height / 2 }, deviceScaleFactor: 2 },
    async (page) => {
      assert.deepEqual([...(await overflowing(page)), ...(await focusFaults(page))], []);
    },
  ));

test("forced colours keep the selection and the focus visible", async (t) => {
  const page = await newPage(t, { forcedColors: "active" });
  /** What forced colours leave to tell things apart by, the weight of type aside. */
  const look = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => {
        const { outlineStyle, backgroundColor, fill } = getComputedStyle(node);
        const frame = getComputedStyle(node, "::before").outlineStyle;
        return [outlineStyle, frame, backgroundColor.match(/\d+/g).slice(0, 3), fill].join();
      });
  const pairs = {
    unique: [
      [".tabs [aria-pressed=true]", ".tabs [aria-pressed=false]"],
      [".switch i", ".bar"],
    ],
    solutions: [[".tile[aria-selected=true]", ".tile[aria-selected=false]"]],
    search: [[".lessons [aria-pressed=true]", ".lessons [aria-pressed=false]"]],
  };
  for (const [state, selections] of Object.entries(pairs)) {
    const [address, reach] = STATES[state];
    await page.goto(site.url + address);
    await reach(page, en);
    for (const [chosen, other] of selections) assert.notEqual(await look(chosen), await look(other), chosen);
    assert.deepEqual(await focusFaults(page), []);
  }

  // The pressed tab has an outline already, from which its focus must differ.
  const pressed = page.locator(".tabs [aria-pressed=true]");
  await page.locator("[part=size]").focus();
  const unfocused = await page.locator(".tabs").screenshot();
  await pressed.focus();
  assert.ok(!unfocused.equals(await page.locator(".tabs").screenshot()));
});

test("the board's twin names each row's queen, and the arrow keys walk it", async (t) => {
  const page = await open(t, "?n=4&solution=2");
  const board = page.getByRole("grid", { name: "Solution 2" });
  await board.getByText("Row 1: queen").waitFor();
  for (const [row, column] of [3, 1, 4, 2].entries()) {
    const cell = page.locator(`#${await board.getAttribute("aria-activedescendant")}`);
    assert.equal(await cell.textContent(), `Row ${row + 1}: queen in column ${column}.`);
    await board.press("ArrowDown");
  }
});

/** Notes from now on what a screen reader would announce, and how often the element changed at all. */
const listen = (page) =>
  inElement(page, ({ shadowRoot }) => {
    const regions = () => [...shadowRoot.querySelectorAll("[role=status], [role=alert], [aria-live]")];
    const said = new Map(regions().map((region) => [region, region.textContent]));
    window.heard = { changes: 0, texts: [] };
    new MutationObserver(() => {
      heard.changes++;
      for (const region of regions()) {
        const text = region.textContent;
        if (text && text !== said.get(region) && region.ariaLive !== "off") heard.texts.push(text);
        said.set(region, text);
      }
    }).observe(shadowRoot, { subtree: true, childList: true, characterData: true, attributes: true });
  });

test("a count announces its start and its result, and not its progress", async (t) => {
  const page = await open(t, "?n=18");
  await page.locator("[aria-live]", { hasText: "Solution 1" }).waitFor();
  await listen(page);
  await press(page, en.count);
  await shows(page, "status", "666,090,624");
  const { changes, texts } = await page.evaluate(() => heard);
  assert.deepEqual(texts, ["Counting…", "666,090,624 solutions"]);
  assert.ok(changes > 5);
});

test("steps are announced one by one, but not while they run", async (t) => {
  const page = await open(t, "?view=steps&n=4");
  await shows(page, "status", "One queen goes in each row");
  await page.getByLabel(en.speed).selectOption({ label: "60 steps/s" });
  await listen(page);
  await press(page, "Step forward");
  await press(page, "Run");
  await shows(page, "status", "The search is over");
  const { changes, texts } = await page.evaluate(() => heard);
  assert.equal(texts.length, 2);
  assert.match(texts.join(" "), /^Try row 0, column 0.*The search is over: 2 solutions\.$/);
  assert.ok(changes > 10);
});

test("the Chinese page words its errors in Chinese", async (t) => {
  const page = await newPage(t, { locale: "zh-CN" });
  async function check(what) {
    await refused(page);
    assert.deepEqual(await english(page), [], what);
  }
  const queries = `n=1.5 solution=93 solution=0 seed=-1 view=steps&step=999999 view=1 theme=1 queens=9,9
    n=40&queens=0,0 queens=0,0&unique`;
  for (const query of queries.split(/\s+/)) {
    await page.goto(`${site.url}?${query}`);
    await check(query);
  }

  await page.goto(`${site.url}?n=40`);
  await page.locator("#row").fill("41");
  await page.keyboard.press("Enter");
  await check("a row off the board");
  await press(page, zh.views.steps);
  await check("a lowered n");
  for (const saved of [null, { version: 999 }]) {
    await page.goto(site.url);
    await page.locator("n-queens").evaluate((element, saved) => element.restoreWork(saved), saved);
    await check("saved work");
  }
  const thirteen = Array.from({ length: 13 }, (_, row) => (2 * row) % 13);
  for (const text of ['[[".Q..","...Q","Q..","..Q."]]', '[[".Q..","..?Q","Q...","..Q."]]', `[[${thirteen}]]`]) {
    await page.goto(`${site.url}?view=check`);
    await page.locator(".cm-content").fill(text);
    await check(text);
  }

  await page.route("**/*.wasm*", (route) => route.abort());
  await page.goto(site.url);
  await check("a failed download");
  assert.deepEqual(await axeFindings(page), []);
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await check("no WebAssembly");
});
