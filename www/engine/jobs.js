/** Long computations, shared among workers in batches of units. */

import { Job, PrefixCounter } from "./bindings/solver.js";
import { defaultWorkers, pool } from "./perform.js";
import { hasWorkers } from "./workers/thread.js";

/** @import { Filter, WorkOptions } from "./types.js" */

/** @typedef {WorkOptions & { beforeBatch?: () => Promise<unknown> }} Options `beforeBatch` is awaited, so it can pause the job. */

/** How long a batch should take: long enough that messages cost little, and short enough for smooth progress. */
const batchMs = () => (hasWorkers() ? 60 : 10);
const MAX_GROWTH = 16;

let lastJob = 0;

/**
 * Batches shrink toward the end, so that the workers finish together. A minimum keeps the cost of messages low.
 * @param {number} unitsPerBatch how many units fit a batch's time @param {number} left @param {number} workers
 */
function batchSize(unitsPerBatch, left, workers) {
  const portion = Math.ceil(Math.max(left / (2 * workers), unitsPerBatch / 12));
  return Math.min(unitsPerBatch, portion, left);
}

/**
 * Runs all the units, and passes each batch's result to `add` once, even if the batch had to be retried.
 * @param {"count" | "countPrefixes"} name @param {Filter} filter @param {number} units @param {Options} options
 * @param {(part: any) => void} add
 */
async function runInBatches(
  name,
  filter,
  units,
  { signal, onProgress, beforeBatch, workers = defaultWorkers(filter.n) },
  add,
) {
  signal?.throwIfAborted();
  const job = { id: ++lastJob, workers };
  const stops = Array.from({ length: Math.min(workers, units) }, () => new AbortController());
  let next = 0;
  let done = 0;

  function stopAll() {
    for (const stop of stops) stop.abort(signal?.reason);
  }

  /** @param {AbortController} stop */
  async function work(stop) {
    let unitsPerBatch = 1;
    while (next < units) {
      const size = batchSize(unitsPerBatch, units - next, workers);
      const input = { ...filter, job: job.id, from: next, to: next + size };
      next += size;
      await beforeBatch?.();
      const { result, ms } = await pool.run({ module: "solver", name, input }, stop.signal, job);
      stop.signal.throwIfAborted();
      add(result);
      // Use the time that the worker measured. On a busy page our own clock would make every batch seem slow.
      unitsPerBatch = Math.max(1, Math.floor(Math.min(MAX_GROWTH * unitsPerBatch, (size * batchMs()) / ms)));
      done += size;
      onProgress?.(done / units);
    }
  }

  signal?.addEventListener("abort", stopAll);
  try {
    onProgress?.(0);
    await Promise.all(stops.map(work));
  } finally {
    stopAll();
    signal?.removeEventListener("abort", stopAll);
    pool.release(job);
  }
}

/** @param {Filter} filter @param {Options} options */
export async function countInWorkers(filter, options) {
  const plan = new Job(filter.n, filter.queens, filter.unique);
  try {
    let sum = 0;
    await runInBatches("count", filter, plan.units(), options, (/** @type {number} */ part) => {
      sum += part;
    });
    return plan.total(sum);
  } finally {
    plan.free();
  }
}

/** Counts the solutions of each prefix, for an index of the boards. @param {Filter} filter @param {Options} options */
export async function countPrefixesInWorkers(filter, options) {
  const plan = new PrefixCounter(filter.n, filter.unique);
  const units = plan.units();
  const counts = plan.run(0, 0);
  plan.free();
  await runInBatches("countPrefixes", filter, units, options, (/** @type {Uint32Array} */ part) => {
    for (let i = 0; i < part.length; i++) counts[i] += part[i];
  });
  return counts;
}
