/** The workers that everything on a page shares. They start late, and end when idle. */

import { defaultWorkers } from "./device.js";
import { NQueensError } from "./error.js";
import { hasWorkers, Lane } from "./lane.js";

/** @import { Input, Output, TaskName } from "./tasks.js" */

/**
 * Tasks that share tables, and so keep to a few lanes. `ms` is the worker's time for the one just answered.
 * @typedef {{ id: number, workers: number, ms?: number }} Job
 */

/**
 * @typedef {object} Order
 * @property {TaskName} name
 * @property {unknown} input
 * @property {Job} [job]
 * @property {Lane} [lane]
 * @property {number} tries
 * @property {(result: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 */

const IDLE_MS = 3000;
const MAX_TRIES = 3;
/** A job's tasks take a fraction of a second. A worker that the system kills sends no event. */
const JOB_SILENCE_MS = 20_000;

/** @type {Set<Order>} */
const waiting = new Set();
/** Each lane, with the timer that will end it while it is idle. @type {Map<Lane, ReturnType<typeof setTimeout> | null>} */
const lanes = new Map();

/** @param {Lane} lane */
function retire(lane) {
  clearTimeout(lanes.get(lane) ?? undefined);
  lanes.delete(lane);
  lane.end();
}

/** @param {Order} order */
function laneFor({ job }) {
  const idle = [...lanes.keys()].filter((lane) => lanes.get(lane));
  if (job) {
    const holders = [...lanes.keys()].filter((lane) => lane.jobs.has(job.id));
    const holder = holders.find((lane) => idle.includes(lane));
    if (holder || holders.length >= job.workers) return holder;
  }
  // The one more is for boards, so that they need not wait for a count.
  const capacity = hasWorkers() ? Math.max(defaultWorkers(0), job?.workers ?? 0) + (job ? 0 : 1) : 2;
  return idle[0] ?? (lanes.size < capacity ? new Lane() : undefined);
}

function dispatch() {
  for (const order of waiting) {
    const lane = laneFor(order);
    if (lane) carryOut(order, lane);
  }
}

/** @param {Order} order @param {Lane} lane */
async function carryOut(order, lane) {
  waiting.delete(order);
  clearTimeout(lanes.get(lane) ?? undefined);
  lanes.set(lane, null);
  if (order.job) lane.jobs.add(order.job.id);
  order.lane = lane;
  try {
    order.resolve(await lane.run(order.name, order.input, order.job && JOB_SILENCE_MS));
    if (order.job) order.job.ms = lane.ms;
  } catch (error) {
    if (error instanceof NQueensError) order.reject(error);
    else if (!lane.ended) {
      retire(lane);
      if (++order.tries < MAX_TRIES) waiting.add(order);
      else order.reject(new NQueensError(`a worker kept failing: ${error}`, { code: "worker-failed" }));
    }
  }
  order.lane = undefined;
  if (!lane.ended) {
    const timer = setTimeout(retire, IDLE_MS, lane);
    timer.unref?.();
    lanes.set(lane, timer);
  }
  dispatch();
}

/**
 * Runs a task off the main thread. An abort ends it at once; a worker that dies has it redone.
 * @template {TaskName} K
 * @param {K} name @param {Input<K>} input @param {AbortSignal} signal @param {Job} [job]
 * @returns {Promise<Output<K>>}
 */
export function perform(name, input, signal, job) {
  let abort = () => {};
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    /** @type {Order} */
    const order = { name, input, job, tries: 0, resolve, reject };
    abort = () => {
      waiting.delete(order);
      if (order.lane) retire(order.lane);
      reject(signal.reason);
    };
    signal.addEventListener("abort", abort);
    waiting.add(order);
    dispatch();
  }).finally(() => signal.removeEventListener("abort", abort));
}

/** Frees a finished job's tables. @param {Job} job */
export function release(job) {
  for (const lane of lanes.keys()) lane.forget(job.id);
}
