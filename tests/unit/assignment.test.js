/** Assignments as settings, and hand-ins as text. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { readAssignment } from "../../www/state/assignment.js";
import { fromAddress, queryOf, read, readLink } from "../../www/state/link.js";
import { EMPTY_RECORD, scoreOf } from "../../www/state/record/record.js";
import { INITIAL, navigate } from "../../www/state/state.js";
import { scoringOf, taskOf } from "../../www/state/task.js";
import { edit, withScore } from "../../www/state/work.js";
import { readHandIns, settingsOfTasks, writeHandIn } from "../../www/views/assignment/hand-in.js";

const released = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url), "utf8"));

const { assignment } = readAssignment({
  title: "Week 3",
  tasks: [
    { points: 10, exercise: "play", n: 6 },
    { points: 30, exercise: "code" },
    { points: 60, exercise: "code" },
  ],
});
const opened = (student) => ({
  ...read(INITIAL, { assignment: JSON.stringify(assignment), student }).state,
  visit: "v",
});

async function allIn(text) {
  const found = [];
  for await (const handIn of readHandIns(text)) found.push(handIn);
  return found;
}

const withProgram = (student, source) => ({
  assignment,
  student,
  savedAt: 1,
  work: [EMPTY_RECORD, { ...EMPTY_RECORD, draft: { language: "python", source } }, EMPTY_RECORD],
});

test("an assignment that cannot be done is refused by the field that is wrong", () => {
  const play = { points: 1, exercise: "play" };
  for (const [data, field] of [
    [{ tasks: [] }, "tasks"],
    [{ tasks: Array(13).fill(play) }, "tasks"],
    [{ tasks: [play, { ...play, points: 0 }] }, "tasks.1.points"],
    [{ tasks: [{ ...play, n: 4 }] }, "tasks.0.n"],
    [{ tasks: [{ ...play, exercise: "predict", n: 3 }] }, "tasks.0.n"],
    [{ tasks: [{ ...play, exercise: "essay" }] }, "tasks.0.exercise"],
  ])
    assert.deepEqual(readAssignment(data), { field });
});

test("two tasks of one kind keep their own work, and the total follows the points", () => {
  const second = navigate(opened("Ann"), { task: 2 });
  const done = withScore(edit(second, { draft: { language: "python", source: "x" } }), 1);
  const third = navigate(done, { task: 3 });
  assert.equal(third.records[taskOf(third)], undefined);
  assert.equal(scoringOf(opened(null)).scoreOf(withScore(third, 0.5).records), 0.6);
});

test("the best work tells whether a hint had been taken by then", () => {
  const wasHelped = (state) => state.records[taskOf(state)].best.position.assisted;
  assert.equal(wasHelped(withScore(edit(opened("Ann"), { hints: 1 }), 0.5)), true);
  assert.equal(wasHelped(edit(withScore(opened("Ann"), 1), { hints: 1 })), false);
});

test("a link holds the assignment and the task, and another link leaves nothing of them", () => {
  const state = navigate(opened("Ann"), { task: 2 });
  const search = queryOf(state);
  assert.deepEqual([...new URLSearchParams(search).keys()], ["assignment", "task", "student"]);
  assert.equal(taskOf(readLink(INITIAL, fromAddress({ search, hash: "" })).state), taskOf(state));
  assert.equal(queryOf(read(opened(null), { assignment: null }).state), "n=8&view=play");
});

test("any name and program survive a hand-in, however a chat wraps it", async () => {
  const [name, program] = [fc.string({ unit: "grapheme", minLength: 1 }), fc.string({ unit: "binary" })];
  const survives = fc.asyncProperty(name, program, fc.integer({ min: 1, max: 80 }), async (student, source, width) => {
    const handIn = withProgram(student, source);
    const wrapped = (await writeHandIn(handIn)).replace(new RegExp(`[!-~]{${width}}`, "g"), "$&\r\n");
    assert.deepEqual(await allIn(`Dear teacher,\n${wrapped}thanks`), [handIn]);
  });
  await fc.assert(survives, { seed: 23, numRuns: 50 });
});

test("a damaged, newer or huge hand-in is refused, and the next in the chat is still read", async () => {
  const good = await writeHandIn(withProgram("Ann", "print(1)"));
  const packed = (json) => `NQUEENS-HAND-IN-1.${gzipSync(json).toString("base64url")}.END`;
  for (const [text, code] of [
    [good.slice(0, -40), "damaged-hand-in"],
    [good.replace(/.(.{30}\.END)/, (whole, rest) => (whole[0] === "A" ? "B" : "A") + rest), "damaged-hand-in"],
    [packed(JSON.stringify({ ...withProgram("Ann", ""), work: [] })), "damaged-hand-in"],
    [good.replace("IN-1.", "IN-2."), "newer-hand-in"],
    [packed(Buffer.alloc(65 * 2 ** 20)), "huge-hand-in"],
  ]) {
    const [refusal, next] = await allIn(text + good);
    assert.deepEqual([refusal, next.student], [{ problem: { code } }, "Ann"]);
  }
});

test("released hand-ins open whole, and their students' tasks are the same", async () => {
  for (const [text, student, tasks] of released.handIns) {
    const [handIn] = await allIn(text);
    const found = settingsOfTasks(handIn.assignment, handIn.student).map((settings, i) => {
      const { game, tries, draft } = handIn.work[i];
      return [taskOf(settings), String(game.now.placed) || tries || draft.source, scoreOf(handIn.work[i])];
    });
    assert.deepEqual([handIn.student, found], [student, tasks]);
  }
});
