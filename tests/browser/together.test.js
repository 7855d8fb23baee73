/** Every view and dialog can be opened in one visit. The harness fails a test whose page throws anything. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { press } from "./course.js";
import { open, settle } from "./harness.js";
import { part } from "./student.js";
import { choose, previewOf, setTask, share } from "./teacher.js";

const ASSIGNMENT = { tasks: [{ points: 1, exercise: "play" }] };
const VIEWS = [
  { view: "solutions" },
  { n: 100 },
  { view: "steps" },
  { view: "steps", attack: "2,2" },
  { view: "steps", compare: true },
  { view: "play" },
  { view: "check" },
  { exercise: "predict" },
  { exercise: "output" },
  { exercise: "code" },
  { assignment: ASSIGNMENT },
];
const PLAIN = { assignment: null, student: null, exercise: null, attack: null, compare: false, view: null, n: 6 };

async function show(page, settings) {
  await page
    .locator("main > n-queens")
    .evaluate((element, settings) => Object.assign(element, settings).n, { ...PLAIN, ...settings });
  await settle(page);
  await page.locator(".view:not(.placeholder)").waitFor();
  assert.equal(await part(page, "error").textContent(), "", JSON.stringify(settings));
}

async function openShare(page) {
  await show(page, { view: "solutions" });
  await share(page, "Worksheet", "Assignment", "Exercise");
  for (const task of ["predict", "output", "code", "play"]) {
    await setTask(page, task);
    await previewOf(page).locator(".view:not(.placeholder)").waitFor();
  }
  await choose(page, "This view");
}

async function openSave(page) {
  await show(page, { view: "steps", step: 9 });
  await press(page, "More");
  await page.getByRole("button", { name: /^Save.*…$/ }).click();
}

async function openHandIn(page) {
  await show(page, { assignment: ASSIGNMENT, student: "Ann" });
  await press(page, "Hand in");
}

const inDialog = (openDialog) => async (page) => {
  await openDialog(page);
  await page.locator("dialog[open] :is(canvas, img, textarea)").first().waitFor();
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
};

const STOPS = [
  ...VIEWS.map((settings) => (page) => show(page, settings)),
  ...[openShare, openSave, openHandIn].map(inDialog),
];

for (const [order, stops] of Object.entries({ forward: STOPS, backward: STOPS.toReversed() })) {
  test(`every view and dialog opens in one page, ${order}`, async (t) => {
    const page = await open(t);
    for (const stop of stops) await stop(page);
    await show(page, { view: "solutions" });
  });
}
