/** What an instrumented program reports to. */

import { BUDGETS } from "../../limits.js";
import { Snapshots, variables } from "./snapshots.js";

/** @import { Read } from "./snapshots.js" */
/** @typedef {{ id: number, parent: Call | null, line: number, names: string, read: Read, threw?: boolean }} Call */

/** The kinds of event in a recording. */
const [ENTER, LINE, EXIT] = [0, 1, 2];
/** A script that has no global for n passes it, or a list of that length, to one of its first calls. */
const FIRST_CALLS = 5;

/** Thrown to end a program without an error. */
export const STOP_EARLY = Symbol("stop early");

/** @param {string} names @param {Read} read */
const integersIn = (names, read) => variables(names, read).filter(([, value]) => Number.isInteger(value));

/** Counts the program's calls and turns of loops, and how often each function re-enters itself. */
export class Survey {
  /** @type {[string, unknown][]} */
  #integers = [];
  /** @type {Map<string, { open: number, reentries: number }>} */
  #functions = new Map();
  #calls = 0;
  #turns = 0;
  #earlierSteps = 0;
  #stopsEarly = false;

  /** Forgets the functions seen so far. Their steps still count, as they may have filled a cache. @param {boolean} stopsEarly */
  startOver(stopsEarly) {
    this.#earlierSteps += this.#calls + this.#turns;
    this.#calls = 0;
    this.#turns = 0;
    this.#integers = [];
    this.#functions = new Map();
    this.#stopsEarly = stopsEarly;
  }

  turn() {
    if (++this.#turns > BUDGETS.surveyedTurns && this.#stopsEarly) throw STOP_EARLY;
  }

  /** @param {string} label @param {string} names @param {Read} read */
  enter(label, names, read) {
    if (++this.#calls <= FIRST_CALLS) {
      this.#integers.push(...integersIn(names, read));
      for (const [name, value] of variables(names, read)) {
        if (Array.isArray(value)) this.#integers.push([`${name}.length`, value.length]);
      }
    }
    if (this.#stopsEarly && this.#calls > BUDGETS.surveyedCalls) throw STOP_EARLY;
    const tally = this.#functions.get(label) ?? { open: 0, reentries: 0 };
    this.#functions.set(label, tally);
    if (tally.open++ > 0) tally.reentries++;
    return tally;
  }

  /** @param {{ open: number }} tally */
  exit(tally) {
    tally.open--;
  }

  /** @param {string} names Of the globals. @param {Read} read */
  report(names, read) {
    const recursive = [...this.#functions].filter(([, { reentries }]) => reentries > 0);
    return {
      recursive: recursive.sort(([, one], [, other]) => other.reentries - one.reentries).map(([label]) => label),
      integers: [...this.#integers, ...integersIn(names, read)],
      steps: this.#earlierSteps + this.#calls + this.#turns,
    };
  }
}

/** Runs a program as if `fill(row)` copied the row, to see whether shared rows are why it is wrong. */
export class RowSeparator {
  /** The first line that built a grid from one row. @type {number | null} */
  line = null;

  /** Changes the grid in place. @param {unknown} grid @param {number} line */
  separate(grid, line) {
    if (Array.isArray(grid) && Array.isArray(grid[0]) && grid[0] === grid[1]) {
      for (const [index, row] of grid.entries()) grid[index] = row.slice();
      this.line ??= line;
    }
    return grid;
  }
}

/** Notes the calls and lines of one function, each with a snapshot of its variables. */
export class Recorder {
  #snapshots = new Snapshots();
  /** @type {unknown[]} */
  #events = [];
  /** The call whose line ran last. Unlike a stack, this stays true across `yield` and `await`. @type {Call | null} */
  #current = null;
  #started = 0;
  #unrecorded = 0;
  #detail;
  #stopsEarly;

  /** @param {number} detail @param {boolean} stopsEarly */
  constructor(detail, stopsEarly) {
    this.#detail = detail;
    this.#stopsEarly = stopsEarly;
  }

  get #inDetail() {
    return this.#events.length < this.#detail;
  }

  /** @param {Call} call */
  #snapshot(call, sameMoment = false) {
    return this.#snapshots.take(call.names, call.read, sameMoment);
  }

  /** @param {number} kind @param {Call} call @param {number[] | null} snapshot */
  #note(kind, call, snapshot) {
    this.#events.push([kind, call.id, kind === ENTER ? (call.parent?.id ?? null) : null, call.line, snapshot]);
  }

  /** @param {number} line @param {string} names @param {Read} read @returns {Call} */
  enter(line, names, read) {
    const call = { id: this.#started++, parent: this.#current, line, names, read };
    this.#current = call;
    if (this.#events.length >= (this.#stopsEarly ? this.#detail : BUDGETS.events)) {
      this.#unrecorded++;
      if (this.#stopsEarly) throw STOP_EARLY;
      return call;
    }
    const caller = this.#inDetail ? null : call.parent;
    if (caller) this.#note(LINE, caller, this.#snapshot(caller));
    this.#note(ENTER, call, this.#snapshot(call, caller !== null));
    return call;
  }

  /** @param {Call} call @param {number} line @param {string} names @param {Read} read */
  line(call, line, names, read) {
    this.#current = call;
    call.line = line;
    call.names = names;
    call.read = read;
    if (this.#events.length < this.#detail) this.#note(LINE, call, this.#snapshot(call));
  }

  /** @param {Call} call */
  exit(call) {
    this.#current = call.parent;
    if (!call.threw && this.#unrecorded === 0) this.#note(EXIT, call, this.#inDetail ? this.#snapshot(call) : null);
  }

  /** @param {string} name */
  toJson(name) {
    const rest = JSON.stringify({ name, events: this.#events, unrecorded: this.#unrecorded });
    return `{"values":[${this.#snapshots.values}],${rest.slice(1)}`;
  }
}
