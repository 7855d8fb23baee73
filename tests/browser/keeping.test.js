/** Students who share a computer never get each other's work or marks, and never lose their own. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { course, FOUR, place, press } from "./course.js";
import { open, settle, shows, site } from "./harness.js";
import { box, paste } from "./my-code.js";
import { runestone } from "./runestone.js";
import { becomes, button, says } from "./student.js";

const PROGRAM = readFileSync(new URL("../../www/listings/python/sets.py", import.meta.url), "utf8");

const queensIn = (scope) => scope.locator("n-queens").evaluate(({ placed }) => placed.map(String));
const offerIn = (scope) => scope.getByText(/Continue the work left on this device at \d\d:\d\d\?/);

async function anotherTab(page, address) {
  const tab = await page.context().newPage();
  if (address !== undefined) await tab.goto(site.url + address);
  return tab;
}

test("the next student in a tab gets an empty exercise and no report, and a grader sees each one's own", async (t) => {
  const host = await runestone(t, "exercise=play&n=4");
  await place(host.frame, 4, ...FOUR);
  await host.hasScore(1);
  await host.frame.getByText("Saved. Score in your course: 100%.").waitFor();

  host.student = "second";
  await host.load();
  await says(host.frame, "4 queens to go.");
  await host.frame.getByText("Best score: 0%").waitFor();
  assert.equal(await offerIn(host.frame).count(), 0);
  assert.deepEqual(host.reportsOf("second"), []);
  await place(host.frame, 4, [0, 0]);
  await host.frame.getByText("Saved. Score in your course: 0%.").waitFor();

  const reports = host.rows.length;
  for (const [student, queens] of [
    ["first", FOUR.map(String)],
    ["second", ["0,0"]],
    ["third", []],
    ["first", FOUR.map(String)],
  ]) {
    host.student = student;
    await becomes(async () => queensIn(await host.load()), queens);
    await settle(host.page);
  }
  assert.equal(host.rows.length, reports);
});

test("a right program that is pasted, reloaded and then run is reported as 1", async (t) => {
  const host = await runestone(t, "exercise=code");
  await paste(host.frame, PROGRAM);
  await host.hasScore(0);
  await host.load();
  await box(host.frame).getByText("solveNQueens").waitFor();
  await press(host.frame, "Run");
  await host.hasScore(1);
});

test("a late answer is merged with what the student has begun, and the other draft can be brought back", async (t) => {
  const host = await runestone(t, "exercise=code");
  await paste(host.frame, "print('from home')");
  await host.frame.getByText("Saved.").waitFor();

  let answer;
  host.delay = new Promise((resolve) => (answer = resolve));
  await host.load();
  await paste(host.frame, "print('in the lab')");
  answer();
  await shows(host.frame, "error", "The newer work is shown");
  await box(host.frame).getByText("in the lab").waitFor();
  await press(host.frame, "Bring it back");
  await box(host.frame).getByText("from home").waitFor();
});

test("an older tab cannot lower the score or forget the help of a newer one", async (t) => {
  const host = await runestone(t, "exercise=play&n=4");
  const tab = await anotherTab(host.page);
  const newer = await host.load(tab);
  await press(newer, "Hint");
  await place(newer, 4, ...FOUR);
  await host.hasScore(0.5);

  await host.page.bringToFront();
  await place(host.frame, 4, [0, 0]);
  await host.frame.getByText("Best score: 50%").waitFor();
  await host.frame.getByText("1 hint left").waitFor();
  await host.frame.getByText("Saved. Score in your course: 50%.").waitFor();
  await host.hasScore(0.5);
});

test("a puzzle's link shows the puzzle alone, and practice stays out of an exercise", async (t) => {
  const page = await open(t, "?view=play&n=7");
  await shows(page, "status", "40 ways");
  await place(page, 7, [0, 0]);
  await press(page, "Finish it");
  await says(page, "✓ Solved, with help.");

  await page.goto(`${site.url}?view=play&n=7&queens=3,3`);
  await page.getByText("1 of 7 placed").waitFor();
  await page.goto(`${site.url}?exercise=play&n=7`);
  await says(page, "7 queens to go.");
  await page.getByText("Best score: 0%").waitFor();
  assert.equal(await offerIn(page).count(), 0);
  await page.goto(`${site.url}?view=play&n=7`);
  await says(page, "✓ Solved, with help.");
});

test("Back changes the view, and never the work", async (t) => {
  const page = await open(t, "?view=play&n=4");
  await shows(page, "status", "2 ways");
  await place(page, 4, FOUR[0]);
  for (const name of ["Solutions", "Play"]) await press(page, name);
  await shows(page, "status", "1 way");
  await place(page, 4, FOUR[1]);
  await page.goBack();
  await says(page, "2 solutions");
  await page.goBack();
  await page.getByText("2 of 4 placed").waitFor();
  await page.reload();
  await page.getByText("2 of 4 placed").waitFor();
});

test("code from a closed tab is offered back, and can be cleared from the device", async (t) => {
  const first = await open(t, "?exercise=code");
  await paste(first, "print('mine')");
  await first.goto("about:blank");

  const second = await anotherTab(first, "?exercise=code");
  await offerIn(second).waitFor();
  assert.doesNotMatch(await box(second).innerText(), /mine/);
  await press(second, "Continue");
  await box(second).getByText("mine").waitFor();
  await second.goto("about:blank");

  const third = await anotherTab(first, "?exercise=code");
  await press(third, "Clear it from this device");
  assert.deepEqual(await third.evaluate(() => Object.values(localStorage).filter((text) => /mine/.test(text))), []);
});

test("practice code is offered on the first screen of a new tab", async (t) => {
  const first = await open(t, "?view=check");
  await paste(first, "print('mine')");
  await first.goto("about:blank");
  const second = await anotherTab(first, "");
  await press(second, "Continue");
  await box(second).getByText("mine").waitFor();
});

test("where the storage is full the student is told, and a saved file brings the work back", async (t) => {
  const before = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const page = await course(t, '<n-queens exercise="play" n="4"></n-queens>', { before });
  await says(page, "4 queens to go.");
  await place(page, 4, ...FOUR);
  await page.getByRole("alert").getByText("This browser is not keeping your work").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save my work as a file")]);

  await page.reload();
  await says(page, "4 queens to go.");
  await press(page, "More");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open saved work…")]);
  await chooser.setFiles(await download.path());
  await page.getByText("Best score: 100%").waitFor();
});

test("a long count goes on from where it was after a look at Play", async (t) => {
  const page = await open(t, "?n=19");
  const done = () => page.locator(".summary progress").evaluate(({ value }) => value);
  await press(page, "Count them");
  await becomes(async () => (await done()) > 0, true);
  const before = await done();
  for (const name of ["Play", "Solutions"]) await press(page, name);
  await shows(page, "status", "Counting");
  assert.ok((await done()) >= before);
  await press(page, "Cancel");
  await says(page, "Not counted yet");
});

test("the chosen language is kept for a link that names none", async (t) => {
  const page = await open(t);
  for (const name of ["More", "中文"]) await press(page, name);
  await shows(page, "status", "个解");
  await page.goto(`${site.url}?n=5`);
  await shows(page, "status", "个解");
  await page.goto(`${site.url}?n=5&lang=en`);
  await button(page, "Solutions").waitFor();
});
