/** An assignment, from the teacher's dialog to the student's hand-in. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findOne, solve, trace } from "../../dist/nqueens.js";
import { readHandIns } from "../../www/views/assignment/hand-in.js";
import { axeFindings } from "./axe.js";
import { place, press, server, visit } from "./course.js";
import { newPage, open, shows, site } from "./harness.js";
import { runestone } from "./runestone.js";
import { becomes, button, PHONE, part, says } from "./student.js";
import { choose, controlsOf, previewOf, save, share, snippet, type } from "./teacher.js";

const WEEK_3 = {
  title: "Week 3",
  tasks: [
    { title: "Warm-up", points: 30, exercise: "play", n: 6 },
    { points: 30, exercise: "predict", n: 6, moves: 3 },
    { points: 40, exercise: "output", n: 4 },
  ],
};
const queryOf = (assignment) => String(new URLSearchParams({ assignment: JSON.stringify(assignment) }));
const LINK = `?${queryOf(WEEK_3)}`;

const goToTask = (scope, name) => scope.getByRole("group", { name: "Tasks" }).getByRole("button", { name }).click();
const totalIs = (scope, text) => scope.locator(".assignment-total").filter({ hasText: text }).waitFor();
const queensOn = (scope) =>
  scope
    .getByRole("gridcell")
    .filter({ hasText: "queen" })
    .evaluateAll((cells) => cells.map(({ id }) => id.split("-").slice(1).map(Number)));

async function signIn(scope, name) {
  const field = scope.getByLabel("Your name or student number");
  await field.pressSequentially(name);
  await field.press("Enter");
  await shows(scope, "status", "to go");
}

async function solvePuzzle(scope) {
  const given = await queensOn(scope);
  const answer = Array.from(findOne(6, { queens: given }), (column, row) => [row, column]);
  await place(scope, 6, ...answer.filter(([row]) => !given.some(([taken]) => taken === row)));
  await says(scope, "✓ Solved!");
}

/** Every move of the search at n = 6, with the queens that stand before it. */
const SEARCH = trace(6);
const MOVES = Array.from({ length: SEARCH.length }, (_, step) => SEARCH.at(step))
  .filter(({ kind }) => kind === "place" || kind === "undo")
  .map(({ row, column }, i, moves) => ({ square: [row, column], before: moves[i - 1]?.queens ?? [] }));

test("a teacher edits the ready assignment, and its link, iframe and file all ask for a name", async (t) => {
  const page = await open(t);
  await share(page, "Assignment");
  await controlsOf(page).getByText("100 points in all").waitFor();
  await controlsOf(page).getByRole("textbox", { name: "The assignment's title" }).pressSequentially("第 3 周 <b>");
  await choose(page, "Add a task", "Move up, task 4", "Remove, task 1");
  await controlsOf(page).getByRole("combobox", { name: "Kind, task 2" }).selectOption("output");
  await type(page, "Title, task 2", "Print them");
  await type(page, "Points, task 2", "5");
  await previewOf(page).getByRole("button", { name: "Print them 5 points" }).waitFor();
  assert.deepEqual(await axeFindings(page), []);

  const link = await snippet(page, "Link");
  assert.deepEqual(JSON.parse(new URL(link).searchParams.get("assignment")), {
    title: "第 3 周 <b>",
    tasks: [
      { title: "", points: 30, exercise: "predict", n: 6, moves: 10 },
      { title: "Print them", points: 5, exercise: "output", n: 6 },
      { title: "", points: 40, exercise: "code" },
    ],
  });
  const marking = await controlsOf(page).getByRole("link", { name: "Mark the hand-ins" }).getAttribute("href");
  assert.equal(marking, link.replace("?", "mark.html#"));
  const framing = await server(t, { body: await snippet(page, "Iframe") });
  await choose(page, "File");
  const { name, bytes } = await save(page, "Save the HTML file");
  assert.equal(name, "第 3 周  b.html");
  const file = await server(t, { intercept: (_, response) => response.end(bytes) });

  for (const address of [link, `${file.dist}week.html`, framing.url]) {
    const student = await visit(t, address);
    const scope = address === framing.url ? student.frameLocator("iframe") : student;
    await scope.getByRole("heading", { name: "第 3 周 <b>" }).waitFor();
    await scope.getByLabel("Your name or student number").fill("Ann");
    await press(scope, "Start");
    await totalIs(scope, "0 of 75");
  }
});

test("a student works through it, hands in, and goes on from that on another device", async (t) => {
  const page = await open(t, LINK);
  await press(page, "Start");
  await says(page, "Type your name or student number first.");
  await signIn(page, " 李伟　２０２４ ");
  await solvePuzzle(page);
  await totalIs(page, "30 of 100");

  await goToTask(page, "Predict a search");
  await page.getByText("Move 1 of 3").waitFor();
  const [standing, last] = [await queensOn(page), await part(page, "status").innerText()];
  const start = MOVES.findIndex(
    ({ before }, i) => String(before) === String(standing) && last.includes(`column ${MOVES[i - 1]?.square[1]}`),
  );
  assert.ok(start > 0, "this student's stretch starts in the middle of the search");
  for (const { square } of MOVES.slice(start, start + 3)) await place(page, 6, square);
  await page.reload();
  await totalIs(page, /60 of 100\s+1 task left/);

  await press(page, "Hand in");
  assert.deepEqual(await axeFindings(page), []);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the file")]);
  assert.equal(download.suggestedFilename(), "李伟 2024 - Week 3.txt");
  const text = readFileSync(await download.path(), "utf8");
  assert.equal(await page.getByLabel("Or copy this text").inputValue(), text);
  const { value: handIn } = await readHandIns(text).next();
  assert.deepEqual([handIn.student, handIn.work[1].tries], ["李伟 2024", "111"]);

  const phone = await open(t, LINK, PHONE);
  await phone.getByText("Started on another device?").click();
  const [chooser] = await Promise.all([phone.waitForEvent("filechooser"), press(phone, "Open a hand-in file…")]);
  // Notepad can save it again as UTF-16.
  await chooser.setFiles({ name: "week.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${text}`, "utf16le") });
  await says(phone, "✓ Solved!");
  await goToTask(phone, "Hand in your program's output");
  await part(phone, "answer").click();
  await phone.keyboard.insertText(JSON.stringify(solve(4)));
  await totalIs(phone, /100 of 100\s+Every task is done/);
  assert.ok(await phone.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the next student at the computer gets their own tasks, and the first gets their work back", async (t) => {
  const page = await open(t, LINK);
  await signIn(page, "Ann");
  const annsPuzzle = await queensOn(page);
  await solvePuzzle(page);
  await press(page, "Not you?");
  await button(page, "Continue as Ann").waitFor();
  await signIn(page, "Bo");
  await totalIs(page, "0 of 100");
  assert.notDeepEqual(await queensOn(page), annsPuzzle);

  await page.goto(site.url + LINK);
  await press(page, "Continue as Ann");
  await totalIs(page, "30 of 100");
  await page.goto(`${site.url}?${queryOf({ ...WEEK_3, title: "Week 4" })}`);
  await signIn(page, "Ann");
  await totalIs(page, "0 of 100");
});

test("a wrong paste and a link that is cut short are refused in words", async (t) => {
  const page = await open(t, `${LINK}&student=Ann`);
  await press(page, "Hand in");
  await becomes(async () => (await page.getByLabel("Or copy this text").inputValue()) !== "", true);
  const text = await page.getByLabel("Or copy this text").inputValue();

  const other = await newPage(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await other.goto(`${site.url}?${queryOf({ ...WEEK_3, title: "Week 4" })}`);
  await other.getByText("Started on another device?").click();
  for (const [pasted, message] of [
    ["hello", "There is no hand-in in that"],
    [text.slice(0, -30), "damaged or cut short"],
    [text, "for another assignment, “Week 3”"],
  ]) {
    await other.evaluate((pasted) => navigator.clipboard.writeText(pasted), pasted);
    await other.getByLabel("Or paste the hand-in's text here").press("ControlOrMeta+v");
    await shows(other, "error", message);
  }
  await other.goto(site.url + LINK.slice(0, -20));
  await shows(other, "error", "Was part of its link cut off?");
});

test("a course site that names nobody gets the total, and gives back the name with the work", async (t) => {
  const host = await runestone(t, queryOf(WEEK_3));
  await signIn(host.frame, "Ann");
  await solvePuzzle(host.frame);
  await host.hasScore(0.3);
  await host.load();
  await totalIs(host.frame, "30 of 100");
  assert.equal(await button(host.frame, "Not you?").count(), 0);

  host.student = "second";
  await host.load();
  await signIn(host.frame, "Bo");
  await totalIs(host.frame, "0 of 100");
  assert.deepEqual(host.reportsOf("second"), []);
});
