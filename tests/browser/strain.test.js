/** The element under impatient use, in a crowd, and with workers that die. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { published } from "../common/published.js";
import { newPage, shows, site } from "./harness.js";

const byN = (sequence) => Array.from({ length: 22 }, (_, n) => published(sequence, n));
const COUNTS = { all: byN("solutions"), unique: byN("unique") };
const CORES = 3;

/** Runs in the page: fixes the machine's size, and keeps track of workers, wasm memories and reported errors. */
function instrument(cores) {
  Object.defineProperties(navigator, { hardwareConcurrency: { value: cores }, deviceMemory: { value: 8 } });
  window.probe = { running: 0, peak: 0, memories: [], errors: [], sabotage: () => false };
  window.Worker = class extends Worker {
    #ended = false;
    constructor(...args) {
      super(...args);
      probe.peak = Math.max(probe.peak, ++probe.running);
    }
    terminate() {
      if (!this.#ended) probe.running--;
      this.#ended = true;
      super.terminate();
    }
    postMessage(message) {
      const [task] = message.a;
      const harm = task?.name && probe.sabotage(task.name, task.input);
      if (harm === "error") setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "crashed" })));
      else super.postMessage(message);
      if (harm === "kill") this.onmessage = null;
      if (harm === "kill") super.terminate();
    }
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    probe.memories.push((result.instance ?? result).exports.memory);
    return result;
  };
  addEventListener("nqueens-error", ({ detail }) => probe.errors.push(detail.code));
}

/** A host's page with the element's script and some markup. */
async function host(page, markup) {
  const body = `<!doctype html><html lang="en"><script type="module" src="element.js"></script>${markup}`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.addInitScript(instrument, CORES);
  await page.goto(`${site.url}host.html`);
}

/** Waits until every worker has been ended, and the browser agrees. */
async function workersEnd(page) {
  await page.waitForFunction(() => probe.running === 0);
  await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
}

/** Runs in the page: `monkey.act(count)` takes seeded random actions, and throws on a result that is out of place. */
function defineMonkey({ seed, counts }) {
  const element = document.querySelector("n-queens");
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const findAll = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const below = (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const pick = (choices) => choices[below(choices.length)];
  const pause = (ms) => new Promise((resume) => setTimeout(resume, ms));
  const press = (label) =>
    findAll("button")
      .find((button) => button.textContent.trim() === label)
      ?.click();
  const hasButton = (label) => findAll("button").some((button) => button.textContent.trim() === label);
  const key = (key) => element.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const set = (settings) => void Object.assign(element, settings);
  const tally = { counts: 0, boards: 0, interrupted: 0 };

  async function until(condition) {
    for (const deadline = Date.now() + 60_000; !condition(); await pause(5)) {
      if (Date.now() > deadline) throw new Error(`stuck at "${find("[part=status]").textContent}"`);
    }
  }

  const shownCount = () => {
    const status = find("n-queens-solutions [part=status]")?.textContent ?? "";
    return /^(\d|There is no)/.test(status) ? Number(status.match(/^[\d,]*/)[0].replaceAll(",", "")) : undefined;
  };

  function verify() {
    const [{ n, unique }, count] = [element, shownCount()];
    if (count !== undefined) tally.counts++;
    if (count !== undefined && count !== counts[unique ? "unique" : "all"][n]) throw new Error(`a count of ${count}`);
    for (const { ariaLabel } of findAll(".gallery [aria-label*=Columns]")) {
      const columns = ariaLabel.split("Columns")[1].split(",").map(Number);
      const lines = (slope) => new Set(columns.map((column, row) => column + slope * row)).size;
      if (columns.length !== n || [-1, 0, 1].some((slope) => lines(slope) !== n)) throw new Error(ariaLabel);
      tally.boards++;
    }
  }

  const actions = {
    small: () => set({ view: "solutions", n: 1 + below(14) }),
    slow: () => set({ view: "solutions", n: 15 + below(3) }),
    async long() {
      set({ view: "solutions", n: pick([18, 20, 21, 21]) });
      await pause(0);
      press("Count them");
      if (element.n !== 21) return;
      // No machine counts 21 in the moment before n changes.
      await until(() => press("Count them") ?? hasButton("Cancel"));
      set({ n: 9 });
      tally.interrupted++;
    },
    huge: () => set({ view: "solutions", n: pick([33, 1000, 100_000]), seed: below(9) }),
    view: () => press(pick(["Solutions", "Steps", "Play", "My code"])),
    unique: () => set({ unique: !element.unique }),
    cancel: () => press("Cancel"),
    key: () => key(pick(["ArrowRight", "ArrowLeft", "Home", " ", "n", "h", "+"])),
    button: () => press(pick(["Wrong output", "Clear", "Finish it", "1. Attacks", "2. Search", "3. Compare"])),
    feature: () => press(pick(["Finds nothing", "Cross out", "Place queens", "Hint"])),
    algorithm: () => set({ algorithm: pick(["marks", "sets", "bitmask", "fewest", "min-conflicts"]) }),
    resize: () => (element.style.width = `${320 + below(900)}px`),
    async remove() {
      element.remove();
      if (below(2)) await pause(below(20));
      document.body.append(element);
    },
    async finish() {
      set({ view: "solutions", n: Math.min(element.n, 14) });
      await pause(0);
      await until(() => shownCount() !== undefined && find(".gallery [aria-label*=Columns], .columns > .control"));
    },
  };

  window.monkey = {
    tally,
    async act(count) {
      for (let i = 0; i < count; i++) {
        const [name, action] = pick(Object.entries(actions));
        try {
          await action();
          await pause(pick([0, 0, 5, 20]));
          await element.updateComplete;
          verify();
        } catch (error) {
          throw new Error(`after ${name}, ${element.outerHTML}: ${error.message}`);
        }
      }
    },
    /** Comes to the same picture each time, by way of the largest board, so that memory can be compared. */
    async rest() {
      element.style.width = "1000px";
      set({ view: "solutions", n: 1_000_000, unique: false });
      await pause(0);
      await until(() => find("[part=status]")?.textContent.startsWith("One solution"));
      set({ n: 8 });
      await until(() => find(".images [aria-disabled=false]") && shownCount() === 92);
    },
  };
}

/** The bytes of the page's JavaScript data. Compiled code is left out, since it grows as more functions get hot. */
async function heapData(devtools) {
  const chunks = [];
  const collect = ({ chunk }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at + fields.indexOf("type")]];
    if (type !== "code" && type !== "native") bytes += nodes[at + fields.indexOf("self_size")];
  }
  return bytes;
}

async function memoryAtRest(page, devtools) {
  await page.evaluate(() => monkey.rest());
  await workersEnd(page);
  // The second pass takes what the first one's finalisers let go.
  for (let pass = 0; pass < 2; pass++) await devtools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const heap = await heapData(devtools);
  const wasm = await page.evaluate(() => probe.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  return { heap, nodes, listeners, wasm };
}

test("1,000 random actions leave no error, no stale result, no worker and no more memory", async (t) => {
  const page = await newPage(t);
  await host(page, "<n-queens></n-queens>");
  await shows(page, "status", "92");
  const devtools = await page.context().newCDPSession(page);
  await page.evaluate(defineMonkey, { seed: 8, counts: COUNTS });

  await page.evaluate(() => monkey.act(300));
  const early = await memoryAtRest(page, devtools);
  await page.evaluate(() => monkey.act(700));
  const late = await memoryAtRest(page, devtools);

  const { tally, errors, peak } = await page.evaluate(() => ({ ...probe, tally: monkey.tally }));
  t.diagnostic(JSON.stringify({ early, late, tally }));
  assert.deepEqual(errors, []);
  assert.ok(tally.counts > 40 && tally.boards > 40 && tally.interrupted > 20, "the run tried too little");
  assert.ok(peak <= CORES + 1);
  assert.ok(early.wasm > 0);
  // Lit's templates stay once used, and the allocator may need a new place for one huge board.
  const slack = { heap: 2 ** 18, nodes: 300, listeners: 0, wasm: 4 * 2 ** 20 };
  for (const kind of Object.keys(slack)) {
    assert.ok(late[kind] <= early[kind] + slack[kind], `${kind} grew from ${early[kind]} to ${late[kind]}`);
  }
});

test("Next, pressed before the last board is known to be the last, is no error", async (t) => {
  const page = await newPage(t);
  await host(page, '<n-queens n="4"></n-queens>');
  await shows(page, "status", "2 solutions");
  await page.locator("n-queens").evaluate(async (element) => {
    element.n = 1;
    await element.updateComplete;
    element.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  });
  await shows(page, "status", "1 solution");
  assert.deepEqual(await page.evaluate(() => probe.errors), []);
});

test("a count takes large batches even where answers are slow to arrive", async (t) => {
  const page = await newPage(t);
  await host(page, '<n-queens n="4"></n-queens>');
  await shows(page, "status", "2 solutions");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    probe.largest = 0;
    Worker.prototype.postMessage = function (message) {
      const [task] = message.a;
      if (task?.name === "count") probe.largest = Math.max(probe.largest, task.input.to - task.input.from);
      setTimeout(() => postMessage.call(this, message), 70);
    };
    document.querySelector("n-queens").n = 12;
  });
  await shows(page, "status", "14,200 solutions");
  assert.ok((await page.evaluate(() => probe.largest)) > 1);
});

test("removing the element in mid-count ends its workers", async (t) => {
  const page = await newPage(t);
  await host(page, '<n-queens n="21"></n-queens>');
  await page.getByRole("button", { name: "Count them" }).click();
  await page.waitForFunction((cores) => probe.running >= cores, CORES);
  await page.locator("n-queens").evaluate((element) => element.remove());
  await workersEnd(page);
});

test("twenty elements get their own answers from one bounded pool", async (t) => {
  const page = await newPage(t, { viewport: { width: 1700, height: 1500 } });
  const cases = Array.from({ length: 20 }, (_, i) => ({ n: 16 - (i >> 1), kind: i % 2 ? "unique" : "all" }));
  const elements = cases.map(({ n, kind }) => `<n-queens n="${n}" ${kind === "unique" ? kind : ""}></n-queens>`);
  await host(page, `<body style="display:grid;grid-template:repeat(4,360px)/repeat(5,1fr)">${elements.join("")}`);
  for (const [i, { n, kind }] of cases.entries()) {
    const element = page.locator("n-queens").nth(i);
    await shows(element, "status", new RegExp(`^${COUNTS[kind][n].toLocaleString("en")} solutions`));
    await element.getByText(`Row ${n}: queen`).waitFor();
  }
  await workersEnd(page);
  const { peak, memories, errors } = await page.evaluate(() => probe);
  assert.deepEqual({ peak, modules: memories.length, errors }, { peak: CORES + 1, modules: 1, errors: [] });
});

/** Starts a count of n = 16, in which up to `times` batches, from the second of a worker on, meet with some harm. */
async function countWithHarm(page, harm, times) {
  await host(page, '<n-queens n="4"></n-queens>');
  await shows(page, "status", "2 solutions");
  await page.evaluate(
    ([harm, times, cores]) => {
      probe.tries = [];
      probe.sabotage = (task, { n, from, to }) => {
        if (task !== "count" || n !== 16 || from < cores) return false;
        probe.victim ??= `${from}-${to}`;
        return probe.victim === `${from}-${to}` && probe.tries.push(from) <= times && harm;
      };
      document.querySelector("n-queens").n = 16;
    },
    [harm, times, CORES],
  );
}

const outcome = (page) => page.evaluate(() => ({ tries: probe.tries.length, errors: probe.errors }));
const SIXTEEN = `${COUNTS.all[16].toLocaleString("en")} solutions`;

test("a worker that crashes in mid-count has its units redone", async (t) => {
  const page = await newPage(t);
  await countWithHarm(page, "error", 1);
  await shows(page, "status", SIXTEEN);
  assert.deepEqual(await outcome(page), { tries: 2, errors: [] });
  await workersEnd(page);
});

test("a worker that is killed without a sign has its units redone", async (t) => {
  const page = await newPage(t);
  await page.clock.install();
  await countWithHarm(page, "kill", 1);
  await page.waitForFunction(() => probe.tries.length > 0);
  await page.clock.fastForward("00:30");
  await shows(page, "status", SIXTEEN);
  assert.deepEqual(await outcome(page), { tries: 2, errors: [] });
  await workersEnd(page);
});

test("workers that keep dying end the count with worker-failed, and the next one works", async (t) => {
  const page = await newPage(t);
  await countWithHarm(page, "error", Infinity);
  await shows(page, "error", "The background work kept failing");
  assert.deepEqual(await outcome(page), { tries: 2, errors: ["worker-failed"] });
  await shows(page, "status", "Not counted yet");
  await page.evaluate(() => (probe.sabotage = () => false));
  await page.getByRole("button", { name: "Count them" }).click();
  await shows(page, "status", SIXTEEN);
  assert.equal(await page.locator("[part=error]").textContent(), "");
  await workersEnd(page);
});

for (const task of ["browse", "countPrefixes", "jump"]) {
  test(`boards that a failing ${task} has lost come with the next move`, async (t) => {
    const page = await newPage(t);
    await host(page, '<n-queens n="4"></n-queens>');
    await page.getByText("Row 4: queen").waitFor();
    const solution = task === "browse" ? 1 : 10_000;
    await page.evaluate(
      ([task, solution]) => {
        probe.sabotage = (name) => name === task && "error";
        Object.assign(document.querySelector("n-queens"), { n: 12, solution });
      },
      [task, solution],
    );
    await shows(page, "error", "The background work kept failing");
    // Left alone, it stops trying.
    await workersEnd(page);
    await page.evaluate(() => (probe.sabotage = () => false));
    await page.getByRole("button", { name: "Next" }).click();
    await page.locator(`#tile-${solution + 1}[aria-label*=Columns]`).waitFor();
    await page.getByText("Row 12: queen").waitFor();
    assert.equal(await page.locator("[part=error]").textContent(), "");
  });
}
