/**
 * Keeps a student's records on this device, which others may use too. A copy is opened unasked only when it is known to
 * be this student's. Any other is offered. Practice also comes back unasked in its own tab, without its scores.
 */

import { haveDiverged, holds } from "../state/record/merge.js";
import { EMPTY_RECORD, editedAt, hasWork, isEdited, newVisitId, showing } from "../state/record/record.js";
import { readSaved } from "../state/saved.js";
import { select } from "../state/state.js";
import { PRACTICE_DRAFT, scoringOf, taskOf } from "../state/task.js";
import { bringBack, edit, forNextStudent, mergeIn, recordOf, withRecords } from "../state/work.js";
import { Device } from "./device.js";
import { Timer } from "./timer.js";

/** @import { TaskRecord } from "../state/record/record.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store, Update } from "../state/store.js" */
/** @import { Copy } from "./device.js" */

const SAVE_DELAY_MS = 200;
/** Practice games would fill the storage in the end. Code and exercises stay until someone clears them. */
const PRACTICE_GAME_LIFE_MS = 30 * 24 * 60 * 60 * 1000;

/** @param {string} task */
const isPractice = (task) => task.startsWith("practice");

/** @param {TaskRecord} record */
const withoutScore = (record) => ({ ...record, best: null });

/** @param {Copy} copy */
const hasExpired = ({ task, record }) =>
  task.startsWith("practice play") && Date.now() - editedAt(record) > PRACTICE_GAME_LIFE_MS;

/** A copy that this visit has edited is this student's, even if another tab has gone on with it. @param {Copy} copy @param {State} state */
const belongsTo = (copy, { student, visit }) =>
  copy.student === null ? String(visit) in copy.record.edits : copy.student === student;

/** @param {Copy} one @param {Copy} other */
const newestFirst = (one, other) => editedAt(other.record) - editedAt(one.record);

/** Whether a stored copy makes another needless. @param {Copy} stored @param {Copy} copy */
const standsFor = (stored, copy) =>
  stored.student === copy.student && stored.isAccepted === copy.isAccepted && holds(stored.record, copy.record);

export class DeviceKeeper {
  /** @protected */
  store;
  /** @protected */
  device;
  /** @protected */
  onChange;
  /** The visits whose work the student has said is not theirs. @type {Set<string>} */
  #declined = new Set();
  #saveTimer = new Timer(() => this.writeDevice(this.store.state));
  /** Whether the student has been in another window or tab since this one last caught up. */
  #wasAway = false;

  /** @param {Store} store @param {string} widget names the element within its frame @param {() => void} onChange hears when the getters here may have changed */
  constructor(store, widget, onChange) {
    this.store = store;
    this.device = new Device(widget);
    this.onChange = onChange;
  }

  /** Keeps the work until the signal aborts. @param {AbortSignal} [signal] */
  start(signal) {
    const { store, device } = this;
    if (store.state.visit === null) {
      const isAnyonesTab = store.state.student === null && !Object.values(store.state.records).some(isEdited);
      store.open((state) => ({
        state: withRecords(state, { visit: newVisitId(), fromTab: isAnyonesTab ? device.readTab() : {} }),
      }));
    }
    store.follow((update) => this.follow(update), signal);
    const flush = () => this.flush();
    signal?.addEventListener("abort", flush);
    addEventListener("pagehide", flush, { signal });
    addEventListener("storage", ({ key }) => device.owns(key) && this.readDevice(), { signal });
    addEventListener("blur", () => this.#leave(), { signal });
    addEventListener("focus", () => this.#return(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#returnFromCache(), { signal });
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#leave() : this.#return()), { signal });
    this.catchUp(true);
    for (const copy of device.copies.filter(hasExpired)) device.delete(copy);
  }

  /** The newest work on the task on view that someone has left here, unless it is on view already. */
  get offer() {
    const { state } = this.store;
    // The first screen has no task, so it offers what would be missed most.
    if (state.view === "solutions" && !state.views.includes("check")) return undefined;
    const task = state.view === "solutions" ? PRACTICE_DRAFT : taskOf(state);
    const isNews = (/** @type {TaskRecord} */ record) =>
      hasWork(record) &&
      !holds(recordOf(state, task), record) &&
      editedAt(record) > editedAt(state.fromTab[task] ?? EMPTY_RECORD);
    return this.device.copies
      .filter((copy) => copy.task === task && copy.student === null && !this.#declined.has(copy.visit))
      .filter(({ record }) => isNews(record))
      .sort(newestFirst)[0];
  }

  /** Who last worked on the assignment on this device, and when. */
  get lastStudent() {
    const { counts } = scoringOf(this.store.state);
    const [copy] = this.device.copies.filter(({ task }) => counts(task)).sort(newestFirst);
    return copy?.student ? { name: copy.student, editedAt: editedAt(copy.record) } : undefined;
  }

  /** Whether a course site keeps the work, and so knows whose it is. */
  get isCourse() {
    return false;
  }

  /** Whether some work would be lost with the page, because the browser refused to store it. */
  get isFull() {
    return this.device.hasRefused;
  }

  /** Whether the student has work here that `clear` would remove. */
  get canClear() {
    const { records, fromTab } = this.store.state;
    return [records, fromTab].flatMap(Object.values).some(isEdited);
  }

  /** The student says that a copy is theirs. @param {Copy} copy */
  accept({ task, record }) {
    this.store.open((state) => {
      const continued = edit(bringBack(state, { [task]: record }), {}, task);
      return { state: task === PRACTICE_DRAFT ? select(continued, { view: "check" }) : continued };
    });
  }

  /** @param {Copy} copy */
  decline(copy) {
    this.#declined.add(copy.visit);
    this.onChange();
  }

  /** @param {Copy} copy */
  discard(copy) {
    this.device.delete(copy);
    this.onChange();
  }

  /** Opens work that was saved as a file. Anyone could have written its scores, so the work is judged again. @param {unknown} saved */
  openFile(saved) {
    this.store.open((state) => {
      const work = readSaved(state, saved);
      if ("problem" in work) return { state, problems: [work.problem] };
      const records = Object.entries(work.records).map(([task, record]) => [task, withoutScore(record)]);
      const opened = select(bringBack(state, Object.fromEntries(records)), work.place);
      const isForThisTask = !state.exercise || taskOf(state) in work.records;
      return isForThisTask ? { state: edit(opened, {}), problems: [] } : { state, problems: [{ code: "other-task" }] };
    });
  }

  /**
   * Goes on from a hand-in. Its scores only inform the student, since the teacher's page judges it again. A course site
   * would record them, so there they must be earned anew.
   * @param {string} student @param {[string, TaskRecord][]} records
   */
  openHandIn(student, records) {
    if (this.isCourse && student !== this.store.state.student) return this.store.report({ code: "other-student" });
    this.store.act({ student });
    const rejudged = (/** @type {TaskRecord} */ record) =>
      withoutScore({ ...record, ...(record.best && showing(record, record.best)) });
    this.receive(this.isCourse ? records.map(([task, record]) => [task, rejudged(record)]) : records);
  }

  /** Removes the student's work from the screen and from this device. Other students' stays. */
  clear() {
    const { state } = this.store;
    this.store.open(() => ({ state: forNextStudent(state) }));
    const wasShown = (/** @type {Copy} */ { student, task, record }) =>
      student === state.student && holds(recordOf(state, task), record);
    for (const copy of this.device.copies.filter((copy) => belongsTo(copy, state) || wasShown(copy)))
      this.discard(copy);
    this.flush();
  }

  /** Stores what is waiting. */
  flush() {
    this.#saveTimer.flush();
  }

  /** Looks for what the student has done elsewhere. @protected @param {boolean} _isLikely whether they may well have done something */
  catchUp(_isLikely) {
    this.readDevice();
  }

  /** @protected @param {Update} update */
  follow({ before }) {
    const { state } = this.store;
    if (state.records === before.records && state.fromTab === before.fromTab) return;
    if (state.visit !== before.visit && this.#saveTimer.isSet) this.writeDevice(before);
    this.#saveTimer.setOnce(SAVE_DELAY_MS);
    if (state.student !== before.student) this.readDevice();
  }

  /** Merges in records that are known to be this student's, and says so if that puts a draft aside. @protected @param {[string, TaskRecord][]} records */
  receive(records, state = this.store.state) {
    const merged = mergeIn(state, records);
    if (merged.records === state.records && state === this.store.state) return;
    this.store.open(() => ({ state: merged }));
    const isConflict = (/** @type {[string, TaskRecord]} */ [task, record]) =>
      task === taskOf(state) && hasWork(record) && hasWork(recordOf(state)) && haveDiverged(recordOf(state), record);
    if (records.some(isConflict)) this.store.report({ code: "work-merged", notice: true });
  }

  /** @protected */
  readDevice() {
    this.store.settle();
    this.device.refresh();
    const own = this.device.copies.filter((copy) => belongsTo(copy, this.store.state));
    this.receive(own.map(({ task, record }) => [task, record]));
    this.onChange();
  }

  /** The copy of a record that the device should hold, if any. @protected @param {string} task @param {TaskRecord} record @param {State} state @returns {Copy | undefined} */
  copyOf(task, record, { student, visit }) {
    // Practice passes unasked to whoever uses the tab next, and its score must not go with it.
    const kept = student === null && isPractice(task) ? withoutScore(record) : record;
    return hasWork(kept) ? { visit: String(visit), task, student, isAccepted: false, record: kept } : undefined;
  }

  /** @protected @param {State} state */
  writeDevice(state) {
    this.#saveTimer.cancel();
    const edited = Object.entries(state.records).filter(([, record]) => isEdited(record));
    for (const [task, record] of edited) this.#writeRecord(task, record, state);
    const practice = edited.filter(([task]) => isPractice(task)).map(([task, record]) => [task, withoutScore(record)]);
    this.device.writeTab(this.keepsPracticeInTab(state) ? { ...state.fromTab, ...Object.fromEntries(practice) } : {});
    this.onChange();
  }

  /** Stores a record, and only then deletes the copies that it outdates. @param {string} task @param {TaskRecord} record @param {State} state */
  #writeRecord(task, record, state) {
    const copy = this.copyOf(task, record, state);
    const stored = this.device.copies.filter(
      (other) => other.task === task && [null, state.student].includes(other.student),
    );
    const same = copy && stored.find((other) => standsFor(other, copy));
    if (copy && !same && !this.device.put(copy)) return;
    const keptVisit = (same ?? copy)?.visit;
    for (const other of stored) if (other.visit !== keptVisit && holds(record, other.record)) this.device.delete(other);
  }

  /** A student who is named gets their work back anyway. @protected @param {State} state */
  keepsPracticeInTab(state) {
    return state.student === null;
  }

  #leave() {
    this.#wasAway = true;
    this.flush();
  }

  #return() {
    this.catchUp(this.#wasAway);
    this.#wasAway = false;
  }

  /** Back has brought this page out of the browser's cache, and later pages of the tab may have gone on with its practice. */
  #returnFromCache() {
    this.store.open((state) => ({ state: withRecords(state, { fromTab: this.device.readTab() }) }));
    this.catchUp(true);
  }
}
