import assert from "node:assert/strict";
import { test } from "node:test";
import { solutionAt, solve } from "../../dist/nqueens.js";
import { newPage, open, settle, shows, site } from "./harness.js";
import {
  becomes,
  button,
  columnsOf,
  enter,
  figure,
  painted,
  parameter,
  part,
  press,
  says,
  showsBoard,
  tabTo,
} from "./student.js";

const tiles = (page) => part(page, "gallery").getByRole("option");
const tile = (page, number) => page.locator(`#tile-${number}`);
const goTo = (page) => page.getByLabel("Go to solution number");

/** The numbers of the tiles that can be seen, wholly or in part. */
const inView = (page) =>
  part(page, "gallery").evaluate((gallery) => {
    const { top, bottom } = gallery.getBoundingClientRect();
    return [...gallery.querySelectorAll("[role=option]")]
      .filter((node) => node.getBoundingClientRect().bottom > top && node.getBoundingClientRect().top < bottom)
      .map((node) => Number(node.ariaPosInSet));
  });

/** Waits until a tile holds a board. */
const holds = (page, number, board) =>
  becomes(
    async () => (await tile(page, number).getAttribute("aria-label")).split("Columns ")[1],
    columnsOf(board)
      .map((column) => column + 1)
      .join(", "),
  );

/** Reads the board that is painted where a tile stands. */
async function paintedOn(page, number, n) {
  const cutout = await tile(page, number).evaluateHandle((node) => {
    const [box, padding] = [node.getBoundingClientRect(), Number.parseFloat(getComputedStyle(node).paddingLeft)];
    const side = Math.round((box.width - 2 * padding) * devicePixelRatio);
    const cutout = Object.assign(document.createElement("canvas"), { width: side, height: side });
    for (const canvas of node.parentElement.querySelectorAll("canvas")) {
      const { left, top } = canvas.getBoundingClientRect();
      const corner = [left - box.left, top - box.top].map((at) => Math.round((at - padding) * devicePixelRatio));
      cutout.getContext("2d").drawImage(canvas, ...corner);
    }
    return cutout;
  });
  return painted(cutout, n);
}

/** Turns the wheel over the gallery, and gives the tiles that are then in view. */
async function wheel(page, pixels) {
  const before = await inView(page);
  await part(page, "gallery").hover();
  // A busy Chromium now and then scrolls nothing for a turn, so one that shows no effect is made again.
  let looks = 0;
  await becomes(async () => {
    if (looks++ % 20 === 0) await page.mouse.wheel(0, pixels);
    await settle(page);
    return (await inView(page))[0] === before[0];
  }, false);
  return inView(page);
}

/** Puts the scroll bar at a share of its range, as dragging it does. */
async function leap(page, share) {
  await part(page, "gallery").evaluate((gallery, to) => {
    gallery.scrollTop = (gallery.scrollHeight - gallery.clientHeight) * to;
  }, share);
  await settle(page);
  return inView(page);
}

test("only the boards in view exist, and a click or the keys select one", async (t) => {
  const [page, boards] = [await open(t, "?n=10"), solve(10)];
  await says(page, "724 solutions");
  await holds(page, 7, boards[6]);
  await tile(page, 7).click();
  await showsBoard(page, boards[6]);
  await press(page, "ArrowDown", "PageDown", "PageDown");
  const number = Number(await goTo(page).inputValue());
  await showsBoard(page, boards[number - 1]);
  const seen = await inView(page);
  assert.ok(seen.includes(number) && !seen.includes(7));
  assert.ok((await tiles(page).count()) < 2 * seen.length);
  assert.equal((await leap(page, 1)).at(-1), 724);
  await holds(page, 724, boards[723]);
  assert.equal(await tile(page, 1).count(), 0);
});

test("each tile is painted with its own board, through scrolling and resizing", async (t) => {
  const [page, boards] = [await open(t, "?n=9", { deviceScaleFactor: 2.625 }), solve(9)];
  await says(page, "352 solutions");
  const narrow = () => page.setViewportSize({ width: 360, height: 900 });
  for (const move of [() => {}, () => wheel(page, 250), () => leap(page, 1), narrow, () => leap(page, 0.4)]) {
    await move();
    await settle(page);
    const seen = await inView(page);
    assert.ok(seen.length > 5);
    for (const number of seen) await becomes(() => paintedOn(page, number, 9), boards[number - 1]);
  }
});

test("the gallery keeps its place through a layout without width", async (t) => {
  const page = await open(t, "?n=10&solution=500");
  await says(page, "724 solutions");
  await tile(page, 500).waitFor();
  await settle(page);
  const before = await inView(page);
  await page.locator("n-queens").evaluate((element) => {
    element.style.width = "0";
    element.shadowRoot.querySelector("[part=gallery]").getBoundingClientRect();
    element.style.width = "";
  });
  await settle(page);
  assert.deepEqual(await inView(page), before);
});

test("more boards come on scrolling at n = 20, without a count", async (t) => {
  const [page, boards] = [await open(t, "?n=20"), solve(20, { limit: 260 })];
  await holds(page, 1, boards[0]);
  for (let last = 0; last < 200; ) {
    last = (await wheel(page, 400)).at(-1);
    await holds(page, last, boards[last - 1]);
  }
  await says(page, "Not counted yet");
  assert.ok((await tiles(page).count()) < 60);
});

test("n = 17 is one continuous scroll, to the very last board", async (t) => {
  const [page, total] = [await open(t, "?n=17"), 95_815_104];
  await says(page, "95,815,104 solutions");
  const passOn = async (seen) => {
    const next = await wheel(page, 200);
    assert.ok(next[0] > seen[0] && next[0] <= seen.at(-1), `the wheel went from ${seen[0]} to ${next[0]}`);
    return next;
  };
  await passOn(await inView(page));
  for (const share of [0.25, 0.5, 0.9]) {
    const seen = await leap(page, share);
    assert.ok(Math.abs(seen[0] / total - share) < 0.02, `${seen[0]} is at ${share} of the bar`);
    await passOn(await passOn(seen));
  }
  let seen = await leap(page, 0.9995);
  while (seen.at(-1) < total) seen = await passOn(seen);

  assert.equal((await leap(page, 0))[0], 1);
  assert.equal((await leap(page, 1)).at(-1), total);
  await tile(page, total).click();
  assert.equal(await goTo(page).inputValue(), "95,815,104");
  assert.ok((await tiles(page).count()) < 60);
});

test("go to number, last and random bring their board into view", async (t) => {
  const page = await open(t, "?n=12");
  await says(page, "14,200 solutions");
  const isOn = async (number) => {
    await showsBoard(page, solutionAt(12, number - 1));
    assert.ok((await inView(page)).includes(number));
    assert.equal(await tile(page, number).getAttribute("aria-selected"), "true");
  };
  await enter(goTo(page), "7,000");
  await isOn(7000);
  await enter(goTo(page), 14_201);
  await shows(page, "error", "from 1 to 14,200, not “14201”");
  await isOn(7000);
  await button(page, "Last solution").click();
  await isOn(14_200);
  assert.equal(await goTo(page).inputValue(), "14,200");
  await leap(page, 0);
  await button(page, "Last solution").click();
  await isOn(14_200);
  await page.evaluate(() => {
    Math.random = () => 0.25;
  });
  await button(page, "Random solution").click();
  await isOn(3551);
});

test("a link opens on board ten million of n = 16, with progress on the way", async (t) => {
  const page = await newPage(t);
  const shown = page.getByRole("progressbar", { name: "Finding that board…" }).waitFor();
  // No worker starts until the bar has been seen, so that a fast machine cannot miss it.
  await page.context().route("**/worker.js*", (route) => shown.then(() => route.continue()));
  await page.goto(`${site.url}?n=16&solution=10000000`);
  await shown;
  const board = solutionAt(16, 9_999_999);
  await showsBoard(page, board);
  await says(page, "14,772,512 solutions");
  await holds(page, 10_000_000, board);
  assert.ok((await inView(page)).includes(10_000_000));
  assert.equal(await goTo(page).inputValue(), "10,000,000");
  assert.equal((await leap(page, 1)).at(-1), 14_772_512);
  await holds(page, 14_772_512, solutionAt(16, 14_772_511));
});

test("the switch leaves 12 classes, of which one has 4 members", async (t) => {
  const [page, boards] = [await open(t), solve(8, { unique: true })];
  await tabTo(page, page.getByRole("switch"));
  await press(page, "Space");
  await says(page, "12 solutions up to symmetry");
  for (const [index, board] of boards.entries()) await holds(page, index + 1, board);
  assert.equal(await tiles(page).filter({ hasText: "×8" }).count(), 11);
  await tiles(page).filter({ hasText: "×4" }).click();
  await page.getByText("4 boards in all").waitFor();
  assert.equal(await page.locator(".images button").count(), 4);
  assert.equal(parameter(page, "unique"), "");
});

test("the last of the unique boards of n = 13 can be jumped to", async (t) => {
  const page = await open(t, "?n=13&unique");
  await says(page, "9,233 solutions up to symmetry");
  await button(page, "Last solution").click();
  await showsBoard(page, solve(13, { unique: true }).at(-1));
});

test("each rotation and reflection leads to its own number", async (t) => {
  const [page, boards] = [await open(t, "?unique&solution=3"), solve(8)];
  const images = page.locator(".images button[aria-disabled=false]");
  await becomes(() => images.count(), 8);
  const numbers = (await images.allInnerTexts()).map(Number);
  assert.equal(new Set(numbers).size, 8);
  for (const [i, number] of numbers.entries())
    await becomes(() => painted(images.nth(i).locator("canvas"), 8), boards[number - 1]);

  const upsideDown = [...solve(8, { unique: true })[2]].reverse();
  await page.getByTitle("Mirrored top to bottom").click();
  await says(page, "92 solutions");
  await showsBoard(page, upsideDown);
  assert.deepEqual(boards[Number(await goTo(page).inputValue()) - 1], upsideDown);
});

test("choosing an image by keyboard hands the focus to its board", async (t) => {
  const page = await open(t, "?solution=3");
  await becomes(() => page.locator(".images button[aria-disabled=false]").count(), 8);
  await tabTo(page, page.getByTitle("Mirrored left to right"));
  await press(page, "Enter");
  await page.locator("[role=grid][aria-label='Solution 90']:focus").waitFor();
});

test("given queens leave only the boards that hold them", async (t) => {
  const boards = solve(10, {
    queens: [
      [9, 2],
      [4, 4],
    ],
  });
  const page = await open(t, "?n=10&queens=9,2+4,4");
  await says(page, `${figure(boards.length)} solutions with these queens`);
  for (const [index, board] of boards.entries()) await holds(page, index + 1, board);
  assert.equal(await tiles(page).count(), boards.length);
  await page.goto(new URL("?queens=a1+b2", page.url()).href);
  await says(page, "No solution includes the given queens.");
});
