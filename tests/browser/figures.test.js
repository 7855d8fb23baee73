/** The dialog of figures: boards for print, the search tree and animations. */

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { findOne, solve, toSvg, trace } from "../../dist/nqueens.js";
import { open } from "./harness.js";
import { choose, decode, saved } from "./saving.js";
import { becomes, button, PHONE, painted, part, rowsOf } from "./student.js";

const inDialog = (page, name) => button(page.getByRole("dialog"), name);
const saveAs = (page, name) => saved(page, () => inDialog(page, name).click());

async function openFigures(page, ...presses) {
  await choose(page, "Save a figure or animation…");
  for (const name of presses) await inDialog(page, name).click();
}

async function setStretch(page, from, to) {
  await page.getByRole("textbox", { name: "From step" }).fill(String(from));
  await page.getByRole("textbox", { name: "To step" }).fill(String(to));
}

const isGrey = (canvas) =>
  canvas.evaluate((node) => {
    const { data } = node.getContext("2d").getImageData(0, 0, node.width, node.height);
    return data.every((value, i) => i % 4 === 3 || value === data[i - (i % 4)]);
  });

/** Each frame of a GIF, as the browser's own decoder gives it. */
async function framesOf(page, { bytes }) {
  const frames = await page.evaluateHandle(async (base64) => {
    const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const canvases = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const size = { width: image.displayWidth, height: image.displayHeight };
      const canvas = Object.assign(document.createElement("canvas"), size, { ms: image.duration / 1000 });
      canvas.getContext("2d").drawImage(image, 0, 0);
      canvases.push(canvas);
    }
    return canvases;
  }, bytes.toString("base64"));
  return [...(await frames.getProperties()).values()];
}

/** The queens of a picture without labels, by the left end of their bases, which no line or cross touches. */
const queensIn = (canvas, n) =>
  canvas.evaluate((node, size) => {
    const at = (line) => Math.floor((line * node.width) / size);
    const isInked = ([row, column]) =>
      node.getContext("2d").getImageData(at(column + 0.33), at(row + 0.79), 1, 1).data[2] < 50;
    return Array.from({ length: size * size }, (_, i) => [Math.floor(i / size), i % size]).filter(isInked);
  }, n);

test("a board is saved in black and white, with the labels chosen", async (t) => {
  const page = await open(t, "?solution=17&theme=dark");
  await choose(page, "Save for print…");
  await inDialog(page, "Black and white").click();
  await inDialog(page, "a b c").click();
  const svg = await saveAs(page, "Save as SVG");
  assert.equal(svg.name, "queens-8-17-print.svg");
  assert.equal(svg.text, toSvg(solve(8)[16], { size: 800, theme: "print", labels: "chess" }));
  assert.ok(await button(page, "More").evaluate((node) => node.matches(":focus")));

  await page.getByRole("textbox", { name: "Board size n" }).fill("64");
  await page.getByRole("application").waitFor();
  await choose(page, "Save for print…");
  const canvas = await decode(page, "image/png", await saveAs(page, "Save as PNG"));
  assert.deepEqual([await isGrey(canvas), await painted(canvas, 64)], [true, rowsOf(findOne(64, { seed: 0 }))]);
});

test("the search tree is saved whole, to the first solution or to the step", async (t) => {
  const page = await open(t, "?view=steps&n=4&algorithm=scan&step=11");
  const queensDrawn = ({ text }) => text.match(/<use /g).length;
  const steps = trace(4);
  const all = Array.from({ length: steps.length }, (_, i) => steps.at(i));
  const queensPlaced = (taken) => taken.filter(({ kind }) => kind === "place").flatMap(({ queens }) => queens).length;
  for (const [extent, name, taken] of [
    ["The end", "queens-4-scan-tree.svg", all],
    ["First solution", "queens-4-scan-tree-to-first-solution.svg", all.filter(({ found }) => found === 0)],
    ["Step 11", "queens-4-scan-tree-to-step-11.svg", all.slice(0, 11)],
  ]) {
    await openFigures(page, "Search tree", extent);
    const svg = await saveAs(page, "Save as SVG");
    assert.deepEqual([svg.name, queensDrawn(svg)], [name, queensPlaced(taken)]);
  }

  await openFigures(page, "Black and white");
  const png = await saveAs(page, "Save as PNG");
  assert.equal(png.name, "queens-4-scan-tree-print.png");
  assert.ok(await isGrey(await decode(page, "image/png", png)));
});

test("a tree that is too wide says that it is folded, and min-conflicts offers none", async (t) => {
  const page = await open(t, "?view=steps&n=8");
  await openFigures(page, "Search tree");
  await page.getByText("51 boards.").filter({ hasText: "too wide" }).waitFor();

  const other = await open(t, "?view=steps&n=8&algorithm=min-conflicts");
  await openFigures(other, "Animation");
  assert.equal(await inDialog(other, "Search tree").count(), 0);
});

test("a stretch of steps is saved as a GIF and as its frames", async (t) => {
  const page = await open(t, "?view=steps&n=4&algorithm=scan&labels=none");
  const steps = [8, 9, 10, 11, 12, 13, 14];
  const queens = steps.map((step) => trace(4).at(step - 1).queens);
  // Labels chosen for a board must not reach frames whose sentences count in another way.
  await openFigures(page, "a b c", "Animation", "5");
  await setStretch(page, 8, "１４");
  const gif = await saveAs(page, "Save as GIF");
  const frames = await framesOf(page, gif);
  assert.equal(gif.name, "queens-4-scan-steps-8-to-14.gif");
  assert.deepEqual(await Promise.all(frames.map((frame) => queensIn(frame, 4))), queens);
  const delays = await Promise.all(frames.map((frame) => frame.evaluate(({ ms }) => ms)));
  assert.deepEqual(delays, [200, 200, 200, 200, 200, 200, 2000]);

  await openFigures(page);
  await setStretch(page, 8, 14);
  const zip = await saveAs(page, "Frames as ZIP");
  const { "steps.txt": script, ...pictures } = unzipSync(zip.bytes);
  assert.equal(zip.name, "queens-4-scan-steps-8-to-14.zip");
  assert.deepEqual(
    Object.keys(pictures),
    steps.map((step) => `step-${String(step).padStart(2, "0")}.png`),
  );
  for (const [i, bytes] of Object.values(pictures).entries())
    assert.deepEqual(await queensIn(await decode(page, "image/png", { bytes }), 4), queens[i]);

  const shown = await open(t, "?view=steps&n=4&algorithm=scan&labels=none&step=8");
  await becomes(
    async () => `8\t${(await part(shown, "status").textContent()).trim()}`,
    strFromU8(script).split("\n")[0],
  );
});

test("a stretch that cannot be saved says why, and keeps what was typed", async (t) => {
  const page = await open(t, "?view=steps&n=6");
  const length = trace(6).length.toLocaleString("en");
  await openFigures(page, "Animation");
  for (const [from, to, fault] of [
    ["x", 9, `The first step must be a whole number from 0 to ${length}.`],
    [20, 9, `The last step must be a whole number from 20 to ${length}.`],
    [20, 520, "An animation has at most 500 frames. End it at step 519 or earlier."],
  ]) {
    await setStretch(page, from, to);
    await page.getByText(fault).waitFor();
    assert.equal(await inDialog(page, "Save as GIF").getAttribute("aria-disabled"), "true");
    assert.equal(await page.getByRole("textbox", { name: "From step" }).inputValue(), String(from));
  }
  await setStretch(page, 20, 519);
  await page.getByText("500 frames (at most 500).").waitFor();
});

test("animations run side by side, outlast their view, and are cancelled one by one", async (t) => {
  const page = await open(t, "?view=steps&n=6");
  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  // Both wait for the encoders, so neither can end early on a fast machine.
  await openFigures(page, "Animation");
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/*.js*", (route) => held.then(() => route.continue()));
  await inDialog(page, "Frames as ZIP").click();
  await openFigures(page);
  await setStretch(page, 0, 5);
  await inDialog(page, "Save as GIF").click();
  await becomes(() => page.getByRole("progressbar", { name: "Saving…" }).count(), 2);
  await button(page.getByRole("group", { name: "Frames as ZIP" }), "Cancel").click();
  await becomes(() => page.getByRole("progressbar", { name: "Saving…" }).count(), 1);
  await button(page, "Solutions").click();

  assert.equal((await framesOf(page, await saved(page, release))).length, 6);
  assert.deepEqual(names, ["queens-6-marks-steps-0-to-5.gif"]);
  assert.equal(await part(page, "error").textContent(), "");
});

test("the dialog passes axe and fits a phone, in each of its states", async (t) => {
  const page = await open(t, "?view=steps&n=8&step=30&theme=dark", PHONE);
  await openFigures(page);
  await page.evaluate(axe.source);
  for (const reach of [
    () => inDialog(page, "Board").click(),
    () => inDialog(page, "Search tree").click(),
    () => inDialog(page, "Animation").click(),
    () => setStretch(page, 5, 1),
  ]) {
    await reach();
    const options = { runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
    const { violations } = await page.evaluate((given) => window.axe.run(given), options);
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`),
      [],
    );
    assert.ok(await page.getByRole("dialog").evaluate((node) => node.scrollWidth <= node.clientWidth));
  }
});
