import assert from "node:assert/strict";
import { test } from "node:test";
import { NQueensError } from "../../www/engine/error.js";
import { Pool } from "../../www/engine/workers/pool.js";

const NEVER = new AbortController().signal;
const settle = () => new Promise(setImmediate);

/** A pool of threads that answer only when the test says so. */
function poolOf(capacity) {
  const threads = [];
  function startThread() {
    const thread = {
      forgotten: [],
      run: (task) => new Promise((answer, die) => Object.assign(thread, { task, answer, die })),
      forget: (job) => thread.forgotten.push(job),
      end() {
        thread.ended = true;
        thread.die(new Error("ended"));
      },
    };
    threads.push(thread);
    return thread;
  }
  return { pool: new Pool(startThread, () => capacity), threads };
}

test("tasks beyond the capacity wait their turn, in order", async () => {
  const { pool, threads } = poolOf(2);
  const answers = ["a", "b", "c", "d"].map((task) => pool.run(task, NEVER));
  assert.deepEqual(
    threads.map(({ task }) => task),
    ["a", "b"],
  );
  threads[1].answer("B");
  assert.equal(await answers[1], "B");
  assert.deepEqual(
    threads.map(({ task }) => task),
    ["a", "c"],
  );
});

test("an abort ends a running task's thread, and keeps a waiting task from starting", async () => {
  const { pool, threads } = poolOf(1);
  const stop = new AbortController();
  const aborted = ["a", "b"].map((task) => pool.run(task, stop.signal));
  pool.run("c", NEVER);
  stop.abort("enough");
  for (const answer of aborted) await assert.rejects(answer, (reason) => reason === "enough");
  assert.deepEqual(
    threads.map(({ task, ended }) => [task, ended]),
    [
      ["a", true],
      ["c", undefined],
    ],
  );
});

test("a task is redone once when its thread dies, and then fails with the cause", async () => {
  const { pool, threads } = poolOf(1);
  const failure = assert.rejects(pool.run("a", NEVER), { code: "worker-failed", message: /index out of bounds/ });
  for (let death = 0; death < 2; death++) {
    threads[death].die(new Error("index out of bounds"));
    await settle();
  }
  await failure;
  assert.deepEqual(
    threads.map(({ task, ended }) => [task, ended]),
    Array(2).fill(["a", true]),
  );
});

test("a panic is never retried, and its thread is replaced", async () => {
  const { pool, threads } = poolOf(1);
  const panicked = pool.run("a", NEVER);
  pool.run("b", NEVER);
  threads[0].die(new NQueensError("unreachable", { code: "worker-failed" }));
  await assert.rejects(panicked, { code: "worker-failed" });
  assert.deepEqual(
    threads.map(({ task, ended }) => [task, ended]),
    [
      ["a", true],
      ["b", undefined],
    ],
  );
});

test("a refusal is passed on, and the thread goes on working", async () => {
  const { pool, threads } = poolOf(1);
  const refused = pool.run("a", NEVER);
  pool.run("b", NEVER);
  threads[0].die(new NQueensError("no", { code: "out-of-range" }));
  await assert.rejects(refused, { code: "out-of-range" });
  assert.deepEqual(
    threads.map(({ task, ended }) => [task, ended]),
    [["b", undefined]],
  );
});

test("a job keeps to the threads that hold its tables, until it is released", async () => {
  const { pool, threads } = poolOf(3);
  const job = { id: 7, workers: 1 };
  for (const task of ["a", "b"]) pool.run(task, NEVER, job);
  pool.run("other", NEVER);
  for (const thread of threads) thread.answer();
  await settle();
  assert.deepEqual(
    threads.map(({ task }) => task),
    ["b", "other"],
  );
  pool.release(job);
  assert.deepEqual(
    threads.map(({ forgotten }) => forgotten),
    [[7], []],
  );
});

test("a thread ends after three idle seconds", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { pool, threads } = poolOf(1);
  const answer = pool.run("a", NEVER);
  t.mock.timers.tick(10_000);
  threads[0].answer();
  await answer;
  t.mock.timers.tick(2999);
  assert.equal(threads[0].ended, undefined);
  t.mock.timers.tick(1);
  assert.equal(threads[0].ended, true);
});
