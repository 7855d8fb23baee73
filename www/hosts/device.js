/** The copies of students' work that one widget has left on this device. Several students may share the device. */

import * as v from "valibot";
import { readRecord, readRecords, writeRecord, writeRecords } from "../state/record/format.js";
import { keyFor, readJson, remove, withStorage, writeJson } from "./storage.js";

/** @import { Records, TaskRecord } from "../state/record/record.js" */

/**
 * One record, as one visit left it. Each has an entry of its own, so that no tab overwrites another's.
 * @typedef {object} Copy
 * @property {string} visit
 * @property {string} task
 * @property {string | null} student
 * @property {boolean} isAccepted Whether a course site has said that it took this. That may not have been true.
 * @property {TaskRecord} record
 */

const StoredCopy = v.object({
  visit: v.string(),
  task: v.string(),
  student: v.nullable(v.string()),
  isAccepted: v.boolean(),
  record: v.unknown(),
});

/** @param {string} key @returns {Copy | undefined} */
function readCopy(key) {
  const stored = readJson("localStorage", key);
  if (!v.is(StoredCopy, stored)) return undefined;
  const record = readRecord(stored.task, stored.record);
  return record && { ...stored, record };
}

export class Device {
  #prefix;
  #tabKey;
  #siteKey;
  /** @type {Map<string, Copy>} */
  #copies = new Map();
  /** The keys of the copies that the browser would not store. Those last only while the page is open. @type {Set<string>} */
  #refused = new Set();

  /** @param {string} widget */
  constructor(widget) {
    this.#prefix = keyFor("work", widget);
    this.#tabKey = keyFor("practice", widget);
    this.#siteKey = keyFor("site", widget);
  }

  /** As of the last `refresh`, with this page's changes since. */
  get copies() {
    return [...this.#copies.values()];
  }

  /** Whether the browser has refused one of the copies. */
  get hasRefused() {
    return this.#refused.size > 0;
  }

  /** Whether a course site has ever given back work for this widget. */
  get siteKeepsWork() {
    return readJson("localStorage", this.#siteKey) === true;
  }

  set siteKeepsWork(keeps) {
    writeJson("localStorage", this.#siteKey, keeps);
  }

  /** @param {string | null} key of a `storage` event */
  owns(key) {
    return key === null || key.startsWith(this.#prefix);
  }

  /** Reads the storage again, since other tabs write to it. */
  refresh() {
    const keys = withStorage("localStorage", (storage) => Object.keys(storage)) ?? [];
    for (const key of new Set([...this.#copies.keys(), ...keys.filter((key) => this.owns(key))])) {
      if (this.#refused.has(key)) continue;
      const copy = readCopy(key);
      if (copy) this.#copies.set(key, copy);
      else this.#copies.delete(key);
    }
  }

  /** @param {Copy} copy @returns {boolean} whether it will outlast the page */
  put(copy) {
    const key = this.#keyOf(copy);
    const isStored = writeJson("localStorage", key, { ...copy, record: writeRecord(copy.record) });
    this.#copies.set(key, copy);
    if (isStored) this.#refused.delete(key);
    else this.#refused.add(key);
    return isStored;
  }

  /** @param {Copy} copy */
  delete(copy) {
    const key = this.#keyOf(copy);
    remove("localStorage", key);
    this.#copies.delete(key);
    this.#refused.delete(key);
  }

  /** The practice that this tab holds. */
  readTab() {
    return readRecords(readJson("sessionStorage", this.#tabKey)) ?? {};
  }

  /** @param {Records} records */
  writeTab(records) {
    // If the new work does not fit, the old must not come back in its place.
    remove("sessionStorage", this.#tabKey);
    if (Object.keys(records).length > 0) writeJson("sessionStorage", this.#tabKey, writeRecords(records));
  }

  /** @param {Copy} copy */
  #keyOf({ visit, task }) {
    return `${this.#prefix} ${visit} ${task}`;
  }
}
