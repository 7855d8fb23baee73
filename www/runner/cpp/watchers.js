/** What a followed program reports to. The runtime calls `enter`, declares the arguments, and then calls `step`. */

import { BUDGETS } from "../limits.js";
import { Snapshots } from "./snapshots.js";

/** @import { ProgramMap, Site } from "./instrument.js" */
/** @import { ReadVariable } from "./snapshots.js" */
/** @import { Variable } from "./variables.js" */

/**
 * @typedef {object} Watched
 * @property {ProgramMap} map
 * @property {ReadVariable} read
 * @property {() => void} enough Ends the program if the request allows it, and else lets it run on unwatched.
 */

/** The kinds of event in a recording. */
const [ENTER, LINE, EXIT] = [0, 1, 2];
/** A script that has no global for n passes it, or a vector of that length, to one of its first calls. */
const FIRST_CALLS = 5;

/** Counts the program's calls and turns of loops, and how often each function re-enters itself. */
export class Survey {
  #watched;
  /** @type {[string, number][]} */
  #integers = [];
  /** @type {string[]} */
  #open = [];
  /** @type {Map<string, number>} */
  #reentries = new Map();
  #calls = 0;
  #turns = 0;
  #earlierSteps = 0;
  #hasStarted = false;

  /** @param {Watched} watched */
  constructor(watched) {
    this.#watched = watched;
  }

  /** The part that is judged begins. Earlier steps still count, as they may have filled a cache. */
  start() {
    this.#hasStarted = true;
  }

  /** @param {Site} site */
  enter({ name }) {
    if (this.#hasStarted && this.#open.includes(name)) this.#reentries.set(name, (this.#reentries.get(name) ?? 0) + 1);
    this.#open.push(name);
  }

  /** @param {Site} site */
  step({ kind, variables }) {
    if (kind !== "entry" && kind !== "turn") return;
    if (!this.#hasStarted) this.#earlierSteps++;
    else if (kind === "turn") this.#turns++;
    else if (++this.#calls <= FIRST_CALLS) this.#integers.push(...this.#integersIn(variables));
    if (this.#calls >= BUDGETS.surveyedCalls || this.#turns >= BUDGETS.surveyedTurns) this.#watched.enough();
  }

  exit() {
    this.#open.pop();
  }

  /** @param {[string, number][]} constants The program's macros that are numbers. */
  report(constants) {
    const { globals, isComplete } = this.#watched.map;
    return {
      recursive: [...this.#reentries].sort(([, one], [, other]) => other - one).map(([label]) => label),
      integers: [...this.#integers, ...this.#integersIn(globals), ...constants],
      steps: isComplete ? this.#earlierSteps + this.#calls + this.#turns : null,
    };
  }

  /** Built-in arrays are longer than the board, so only a container's length counts. @param {Variable[]} variables @returns {[string, number][]} */
  #integersIn(variables) {
    return variables.flatMap((variable) => {
      const { json, length } = this.#watched.read(variable);
      if (json && /^\d+$/.test(json)) return [[variable.name, Number(json)]];
      return variable.rank === 0 && length > 0 ? [[`${variable.name}.size()`, length]] : [];
    });
  }
}

/** Notes the calls and lines of one function, each with a snapshot of its variables. */
export class Recorder {
  #watched;
  #watch;
  #snapshots;
  /** @type {unknown[]} */
  #events = [];
  /** The open calls of the function, with where each began and where it is. @type {{ id: number, entry: Site, site: Site }[]} */
  #calls = [];
  /** For every open call, whether it is one of those. @type {boolean[]} */
  #isRecorded = [];
  #started = 0;
  #unrecorded = 0;
  #hasStarted = false;

  /** @param {Watched} watched @param {{ function: string, detailedEvents: number, stopsEarly: boolean }} watch */
  constructor(watched, watch) {
    this.#watched = watched;
    this.#watch = watch;
    this.#snapshots = new Snapshots(watched.read);
  }

  get #inDetail() {
    return this.#events.length < this.#watch.detailedEvents;
  }

  start() {
    this.#hasStarted = true;
  }

  /** @param {Site} site */
  enter(site) {
    const isWanted = this.#hasStarted && site.name === this.#watch.function;
    const isFull = this.#watch.stopsEarly ? !this.#inDetail : this.#events.length >= BUDGETS.events;
    this.#isRecorded.push(isWanted && !isFull);
    if (!isWanted) return;
    if (isFull) {
      this.#unrecorded++;
      if (this.#watch.stopsEarly) this.#watched.enough();
      return;
    }
    const caller = this.#calls.at(-1);
    if (caller && !this.#inDetail) this.#note(LINE, caller.site);
    this.#calls.push({ id: this.#started++, entry: site, site });
  }

  /** @param {Site} site */
  step(site) {
    if (!this.#isRecorded.at(-1)) return;
    this.#calls[this.#calls.length - 1].site = site;
    if (site.kind === "entry") this.#note(ENTER, site);
    else if (this.#inDetail) this.#note(LINE, site);
  }

  exit() {
    if (!this.#isRecorded.pop()) return;
    const call = this.#calls[this.#calls.length - 1];
    const { entry } = call;
    if (call.site.kind !== "return") call.site = { ...entry, line: entry.endLine ?? entry.line };
    // The call's own locals have been destroyed by now.
    if (this.#unrecorded === 0) this.#note(EXIT, this.#inDetail ? entry : undefined);
    this.#calls.pop();
  }

  toJson() {
    const name = this.#watch.function.split(":")[0];
    const { sites, globals, inheritsFields } = this.#watched.map;
    const variables = sites.find((site) => site.name === this.#watch.function)?.variables ?? [];
    return JSON.stringify({
      name,
      values: this.#snapshots.values,
      events: this.#events,
      unrecorded: this.#unrecorded,
      hasHiddenState:
        inheritsFields || this.#snapshots.hasLeftOut || [...variables, ...globals].some(({ isOpaque }) => isOpaque),
    });
  }

  /** An event of the innermost call. @param {number} kind @param {Site} [scope] Whose variables to copy. */
  #note(kind, scope) {
    const { id, site } = this.#calls[this.#calls.length - 1];
    const parent = kind === ENTER ? (this.#calls.at(-2)?.id ?? null) : null;
    const snapshot = scope ? this.#snapshots.take([...scope.variables, ...this.#watched.map.globals]) : null;
    this.#events.push([kind, id, parent, site.line, snapshot]);
  }
}
