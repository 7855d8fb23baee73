/** The boards of one search, fetched a page at a time as they are looked at. */

import { countPrefixesInWorkers } from "./jobs.js";
import { MAX } from "./limits.js";
import { perform } from "./perform.js";

/** @import { Filter } from "./types.js" */

const PAGE = 48;
/** A list with an index can fetch any page quickly, so it keeps only this many. */
const KEPT_PAGES = 32;
/** A search that takes longer than this is shown as slow. */
const SLOW_MS = 400;

export class BoardList {
  /** @type {Map<number, Uint8Array>} */
  #pages = new Map();
  /** The pages that have only their first few boards so far. @type {Set<number>} */
  #partial = new Set();
  /** The first and last board that each part of a view is showing. @type {Map<string, [number, number]>} */
  #requests = new Map();
  /** @type {"idle" | "fetching" | "failed" | "stopped"} */
  #status = "idle";
  #stop = new AbortController();
  /** @type {Promise<Uint32Array> | undefined} */
  #prefixCounts;
  #owner;
  /** How many boards there are, once a count or the end of the search has shown it. @type {number | undefined} */
  total;
  /** The boards known to exist. */
  found = 0;
  /** The progress of building the index, from 0 to 1, while that is under way. @type {number | undefined} */
  indexing;
  /** Whether the search under way has taken a while. */
  isSlow = false;
  /** Any one of the boards, found because the first in order was slow to come. @type {Uint8Array | undefined} */
  sample;

  /**
   * @param {Filter} filter
   * @param {{ signal: AbortSignal, changed: () => void, failed: (error: unknown) => void }} owner
   */
  constructor(filter, owner) {
    this.filter = filter;
    this.#owner = owner;
    this.jumpable = filter.n <= MAX.indexed && filter.queens.length === 0;
    owner.signal.addEventListener("abort", () => this.#stop.abort());
  }

  get isStopped() {
    return this.#status === "stopped";
  }

  /** How many boards can be asked for, as far as is known. */
  get reach() {
    return Math.min(this.total ?? Infinity, this.jumpable ? Infinity : MAX.boards);
  }

  /** How many places a gallery should offer. */
  get length() {
    return this.jumpable && this.total !== undefined ? this.total : Math.min(this.reach, this.found + PAGE);
  }

  /** A board's columns, if its page is loaded. @param {number} index */
  get(index) {
    const { n } = this.filter;
    const start = (index % PAGE) * n;
    const page = this.#pages.get(Math.floor(index / PAGE));
    return page && start < page.length ? page.subarray(start, start + n) : undefined;
  }

  /** Takes the result of a count. @param {number} total */
  setTotal(total) {
    this.total = total;
    this.#owner.changed();
  }

  /** Asks for boards, in place of what `who` asked for before. @param {string} who @param {number} first @param {number} last */
  want(who, first, last) {
    // Rendering a failure repeats the same request, so retry only for a different one.
    if (this.#status === "failed" && String(this.#requests.get(who)) !== String([first, last])) this.#status = "idle";
    this.#requests.set(who, [first, last]);
    if (this.#status === "idle" && this.#nextPage() !== undefined) this.#fetchAll();
  }

  /** Ends the search under way. Requests wait until `resume` is called. */
  stop() {
    this.#status = "stopped";
    this.#stop.abort();
    this.#owner.changed();
  }

  resume() {
    if (!this.isStopped) return;
    this.#status = "idle";
    this.#stop = new AbortController();
    this.isSlow = this.#nextPage() !== undefined;
    if (this.isSlow) this.#fetchAll();
    this.#owner.changed();
  }

  /** Each board's index, unless the search is stopped first. @param {Uint8Array[]} boards @param {AbortSignal} signal */
  async locate(boards, signal) {
    const stopped = this.#stop.signal;
    const prefixCounts = await this.#countPrefixes().catch((error) => {
      if (!stopped.aborted) throw error;
    });
    return prefixCounts ? perform("solver", "locate", { ...this.filter, boards, prefixCounts }, signal) : [];
  }

  #wanted() {
    const pages = [...this.#requests.values()].flatMap(([first, last]) => {
      const start = Math.floor(first / PAGE);
      return Array.from({ length: Math.floor(last / PAGE) - start + 1 }, (_, i) => start + i);
    });
    return pages.filter((page) => page * PAGE < this.reach);
  }

  /** The page to fetch next. Without an index, pages must be fetched in order. */
  #nextPage() {
    const missing = this.#wanted().find((page) => !this.#pages.has(page) || this.#partial.has(page));
    return missing === undefined || this.jumpable ? missing : Math.floor(this.found / PAGE);
  }

  async #fetchAll() {
    this.#status = "fetching";
    const { signal } = this.#stop;
    const timer = setTimeout(() => this.#onSlow(signal), SLOW_MS);
    try {
      for (let page = this.#nextPage(); page !== undefined; page = this.#nextPage()) await this.#fetch(page, signal);
      this.#status = "idle";
    } catch (error) {
      if (signal.aborted) return;
      this.#status = "failed";
      this.#owner.failed(error);
    } finally {
      clearTimeout(timer);
      this.isSlow = false;
      this.#owner.changed();
    }
  }

  /** Finds a sample to show, since the first board in order can be far harder to find than some other. @param {AbortSignal} signal */
  async #onSlow(signal) {
    this.isSlow = true;
    this.#owner.changed();
    if (this.found > 0 || this.sample || this.filter.queens.length === 0) return;
    try {
      const columns = await perform("solver", "complete", this.filter, signal);
      if (columns.length > 0) this.sample = columns;
      this.#owner.changed();
    } catch (error) {
      if (!signal.aborted) this.#owner.failed(error);
    }
  }

  /** @param {number} page @param {AbortSignal} signal */
  async #fetch(page, signal) {
    const known = this.#pages.get(page) ?? new Uint8Array();
    const offset = page * PAGE + known.length / this.filter.n;
    const limit = (page + 1) * PAGE - offset;
    const after = offset === 0 ? undefined : this.get(offset - 1)?.slice();
    if (offset === 0 || after) {
      const { columns, isCutShort } = await perform("solver", "browse", { ...this.filter, after, limit }, signal);
      this.#store(page, Uint8Array.of(...known, ...columns), isCutShort);
    } else {
      const prefixCounts = await this.#countPrefixes();
      this.#store(
        page,
        await perform("solver", "jump", { ...this.filter, prefixCounts, offset, limit }, signal),
        false,
      );
    }
  }

  /** @param {number} page @param {Uint8Array} columns @param {boolean} isPartial */
  #store(page, columns, isPartial) {
    const boards = columns.length / this.filter.n;
    this.#pages.set(page, columns);
    if (isPartial) this.#partial.add(page);
    else this.#partial.delete(page);
    if (boards > 0) this.found = Math.max(this.found, page * PAGE + boards);
    // An empty page proves the total only where it follows a full one.
    if (!isPartial && boards < PAGE && this.found === page * PAGE + boards) this.total = this.found;
    if (this.jumpable && this.#pages.size > KEPT_PAGES) {
      const wanted = this.#wanted();
      this.#pages.delete([...this.#pages.keys()].find((old) => !wanted.includes(old)) ?? -1);
    }
    this.#owner.changed();
  }

  #countPrefixes() {
    const { changed } = this.#owner;
    const { signal } = this.#stop;
    const onProgress = (/** @type {number} */ done) => {
      this.indexing = done < 1 ? done : undefined;
      changed();
    };
    this.#prefixCounts ??= countPrefixesInWorkers(this.filter, { signal, onProgress }).catch((error) => {
      this.#prefixCounts = undefined;
      this.indexing = undefined;
      throw error;
    });
    return this.#prefixCounts;
  }
}
