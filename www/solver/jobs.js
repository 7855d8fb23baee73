/** Long computations, shared among workers in batches of units. */

import * as wasm from "../../pkg/solver/nqueens.js";
import { defaultWorkers } from "./device.js";
import { hasWorkers } from "./lane.js";
import { perform, release } from "./pool.js";

/** @import { Filter, WorkOptions } from "./types.js" */

/** @typedef {WorkOptions & { gate?: () => Promise<unknown> }} Options `gate` is awaited before each batch, to pause. */

/** Long enough that messages cost little, short enough for smooth progress and fair turns. */
const batchMs = () => (hasWorkers() ? 60 : 10);

let lastJob = 0;

/**
 * Each batch is added exactly once, when its answer comes, so a redone batch cannot count twice.
 * @template {"count" | "census"} K
 * @param {K} name @param {Filter} filter @param {number} units @param {Options} options
 * @param {(part: import("./tasks.js").Output<K>) => void} add
 */
async function share(name, filter, units, { signal, onProgress, gate, workers = defaultWorkers(filter.n) }, add) {
  signal?.throwIfAborted();
  /** @type {import("./pool.js").Job} */
  const job = { id: ++lastJob, workers };
  const stops = Array.from({ length: Math.min(workers, units) }, () => new AbortController());
  const stopAll = () => {
    for (const stop of stops) stop.abort(signal?.reason);
  };
  let [next, done] = [0, 0];

  /** @param {AbortController} stop */
  async function work(stop) {
    for (let size = 1; next < units; ) {
      const from = next;
      // Batches shrink toward the end, so that the workers finish together, but not until messages are all the work.
      const portion = Math.ceil(Math.max((units - from) / (2 * workers), size / 12));
      const to = Math.min(units, from + Math.min(size, portion));
      next = to;
      await gate?.();
      const began = performance.now();
      const input = /** @type {import("./tasks.js").Input<K>} */ ({ ...filter, job: job.id, from, to });
      add(await perform(name, input, stop.signal, job));
      stop.signal.throwIfAborted();
      // Timed from here, a busy page or pool would pass for slow work, and hold every batch at one unit.
      const took = job.ms ?? performance.now() - began;
      size = Math.max(1, Math.floor(Math.min(16 * size, ((to - from) * batchMs()) / took)));
      done += to - from;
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
    release(job);
  }
}

/** @param {Filter} filter @param {Options} options */
export async function countInWorkers(filter, options) {
  const plan = new wasm.Job(filter.n, filter.queens, filter.unique);
  try {
    let sum = 0;
    await share("count", filter, plan.units(), options, (part) => {
      sum += part;
    });
    return plan.total(sum);
  } finally {
    plan.free();
  }
}

/** The tallies from which any board can be reached at once. @param {Filter} filter @param {Options} options */
export async function censusInWorkers(filter, options) {
  const plan = new wasm.Census(filter.n, filter.unique);
  const [units, tallies] = [plan.units(), plan.run(0, 0)];
  plan.free();
  await share("census", filter, units, options, (part) => {
    for (let i = 0; i < part.length; i++) tallies[i] = (tallies[i] ?? 0) + (part[i] ?? 0);
  });
  return tallies;
}
