/** `nqueens.html`, with nothing beside it. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { DIST } from "../../scripts/lib/shell.js";
import { FOUR, place, press, server, visit, workersUsed } from "./course.js";
import { open, shows } from "./harness.js";
import { choose, controlsOf, previewOf, save, setTask, share } from "./teacher.js";

/** Opens a file from a disk, with no network. */
function fromDisk(t, bytes, fragment = "") {
  const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "week 3.html");
  writeFileSync(file, bytes);
  return visit(t, pathToFileURL(file) + fragment, { offline: true });
}

const blank = readFileSync(join(DIST, "nqueens.html"));

test("it works offline from a disk, workers and checker too, and keeps its place on reload", async (t) => {
  const page = await fromDisk(t, blank, "#n=12");
  await shows(page, "status", "14,200");
  await press(page, "My code");
  await press(page, "Wrong output");
  await shows(page, "status", "Wrong for n =");
  assert.deepEqual(await workersUsed(page), ["classic blob:"]);
  await press(page, "Solutions");
  await press(page, "Smaller board");
  await page.waitForURL((url) => url.href.includes("n=11") && !url.href.includes("view"));
  await page.reload();
  await shows(page, "status", "2,680 solutions");
});

test("it has no Python, so an exercise opens on JavaScript, and Python gets another way on", async (t) => {
  const page = await fromDisk(t, blank, "#exercise=code");
  assert.equal(await page.getByLabel("Read as").inputValue(), "javascript");
  await page.locator(".cm-content").fill("print(92)");
  await shows(page, "status", "This copy of N-Queens cannot run Python.");
  await page.getByText("paste its output here").waitFor();
});

test("uploaded to a course and sandboxed, it fetches nothing, even to share", async (t) => {
  const { dist, requests } = await server(t, { headers: { "Content-Security-Policy": "sandbox allow-scripts" } });
  const page = await visit(t, `${dist}nqueens.html`);
  await shows(page, "status", "92");
  await press(page, "Larger board");
  await shows(page, "status", "352");
  await share(page);
  await shows(previewOf(page), "status", "352");
  const ways = controlsOf(page).getByRole("group", { name: "How to hand it out" }).getByRole("button");
  assert.deepEqual(await ways.allTextContents(), ["File", "SCORM"]);
  await choose(page, "Save the HTML file");
  await controlsOf(page).getByText("blocks downloads").waitFor();
  assert.deepEqual(requests, ["nqueens.html"]);
});

test("a saved file holds the teacher's settings, and can make an exercise in its turn", async (t) => {
  const site = await open(t, "?n=4&view=play&placed=0,2&theme=dark");
  await share(site, "File");
  const view = await save(site, "Save the HTML file");
  assert.equal(view.name, "queens-4-play.html");

  const teacher = await fromDisk(t, view.bytes);
  await teacher.locator(".app.dark").getByText("1 of 4 placed").waitFor();
  await share(teacher, "Exercise", "Automatic");
  const exercise = await save(teacher, "Save the HTML file");
  assert.equal(exercise.name, "queens-4-play-exercise.html");
  assert.ok(Math.abs(exercise.bytes.length - blank.length) < 1000);
  await setTask(teacher, "code");
  await choose(teacher, "SCORM");
  const files = unzipSync((await save(teacher, "Save the SCORM package")).bytes);
  assert.deepEqual(Object.keys(files), ["imsmanifest.xml", "index.html"]);
  assert.match(strFromU8(files["index.html"]), /<n-queens n="8" exercise="code" data-scorm="">/);
  await controlsOf(teacher).getByText("JavaScript only").waitFor();

  const student = await fromDisk(t, exercise.bytes);
  await student.locator(".app:not(.dark)").getByText("0 of 4 placed").waitFor();
  await place(student, 4, ...FOUR);
  await student.getByText("Best score: 100%").waitFor();
  await student.reload();
  await press(student, "Continue");
  await student.getByText("Best score: 100%").waitFor();
});

test("a puzzle's text stays text in the file", async (t) => {
  const puzzle = '"></n-queens><script>throw 1</script>$&';
  const site = await open(t, `?n=6&view=play&puzzle=${encodeURIComponent(puzzle)}`);
  await share(site, "Exercise", "File");
  const student = await fromDisk(t, (await save(site, "Save the HTML file")).bytes);
  await shows(student, "status", "queens to go");
  assert.equal(await student.locator("n-queens").getAttribute("puzzle"), puzzle);
});
