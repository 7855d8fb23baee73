/**
 * Keeps a student's records on a course site, and reports their score to it. Work counts as saved once the site has
 * confirmed it. Until the site gives it back, the device holds a copy.
 *
 * A report overwrites what the site has. So wherever the site may have newer work, the report waits for it.
 */

import { holds } from "../state/record/merge.js";
import { EMPTY_RECORD, isEdited, shareAVisit } from "../state/record/record.js";
import { readSaved, save } from "../state/saved.js";
import { select } from "../state/state.js";
import { scoringOf, taskOf } from "../state/task.js";
import { forNextStudent, withRecords } from "../state/work.js";
import { DeviceKeeper } from "./device-keeper.js";
import { Timer } from "./timer.js";

/** @import { Records, TaskRecord } from "../state/record/record.js" */
/** @import { SavedWork } from "../state/saved.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store, Update } from "../state/store.js" */
/** @import { CourseSite, SiteAnswer } from "./types.js" */

/** @typedef {{ records: Records, score: number }} ScoredWork */

/** A site may start listening after the page has loaded, so a silent one is asked again at these times. */
const ASK_AGAIN_MS = [1000, 3000, 7000, 15_000, 30_000];
/** The least time between two drafts that are sent. */
const DRAFT_PAUSE_MS = 2000;
/** Sites store every report, so a text of more characters than this waits longer. */
const LONG_TEXT = 20_000;
const LONG_TEXT_PAUSE_MS = 30_000;
/** Work that is not confirmed is tried again after this long, and then half as often each time. */
const FIRST_RETRY_MS = 3000;
const LONGEST_RETRY_MS = 30_000;

/** @type {ScoredWork} */
const NOTHING = { records: {}, score: 0 };
/** @type {SavedWork} */
const NO_WORK = { records: {}, place: {}, student: null };

export class CourseKeeper extends DeviceKeeper {
  #site;
  /** The state that the teacher's settings give. */
  #opening;
  #scoring;
  /** The state when the student was last on a task that counts. Saved work opens at that place. */
  #lastOnTask;
  /** The records that the site last gave back. Undefined until it has answered. @type {Records | undefined} */
  #givenBack;
  /** What the site has given back or accepted since the last report. */
  #confirmed = NOTHING;
  /** The last report. */
  #sent = NOTHING;
  #sentAt = Number.NEGATIVE_INFINITY;
  /** Whether reports are waiting for the site's answer. */
  #isWaiting = false;
  /** How many times in a row saving has failed. */
  #failures = 0;
  #sendTimer = new Timer(() => this.#send());
  #retryTimer = new Timer(() => this.#retry());
  /** A site may take a moment to store a report, so it is asked once more before that counts as failed. */
  #checkTimer = new Timer(() => this.status === "saving" && this.#ask());

  /** @param {Store} store with the teacher's settings @param {string} widget @param {() => void} onChange @param {CourseSite} site */
  constructor(store, widget, onChange, site) {
    super(store, widget, onChange);
    this.#site = site;
    this.#opening = store.state;
    this.#lastOnTask = store.state;
    this.#scoring = scoringOf(store.state);
  }

  /** @param {AbortSignal} [signal] */
  start(signal) {
    super.start(signal);
    const reminders = ASK_AGAIN_MS.map((ms) => setTimeout(() => this.#givenBack || this.#ask(), ms));
    addEventListener("online", () => this.status === "unsaved" && this.#retry(), { signal });
    signal?.addEventListener("abort", () => {
      reminders.forEach(clearTimeout);
      for (const timer of [this.#sendTimer, this.#retryTimer, this.#checkTimer]) timer.cancel();
    });
  }

  /** What to tell the student, where the site keeps work and there is some. */
  get status() {
    if (!this.#givenBack && !this.#isWaiting) return undefined;
    if (this.#lacks(this.#confirmed)) return this.#failures > 0 ? "unsaved" : "saving";
    return this.#lacks(NOTHING) || this.score > 0 ? "saved" : undefined;
  }

  /** The score that the site has confirmed. */
  get score() {
    return this.#confirmed.score;
  }

  get isCourse() {
    return this.#givenBack !== undefined;
  }

  get isFull() {
    return super.isFull && (!this.#givenBack || this.status === "unsaved");
  }

  get canClear() {
    return super.canClear && !this.isCourse;
  }

  flush() {
    this.#sendTimer.flush();
    super.flush();
  }

  /** @protected @param {boolean} isLikely */
  catchUp(isLikely) {
    // Answering is optional, so reports wait only for a site that is known to answer.
    const shouldWait = isLikely && (this.#givenBack !== undefined || this.device.siteKeepsWork);
    this.#isWaiting = this.#ask() && (shouldWait || this.#isWaiting);
    super.catchUp(isLikely);
  }

  /** @protected @param {Update} update */
  follow(update) {
    super.follow(update);
    const { state } = this.store;
    if (this.#scoring.counts(taskOf(state))) this.#lastOnTask = state;
    if (update.by === "score") this.#sendSoon(this.#site.pauseMs);
    else if (state.records !== update.before.records) this.#sendSoon();
  }

  /** @protected @param {string} task @param {TaskRecord} record @param {State} state */
  copyOf(task, record, state) {
    const isIn = (/** @type {Records} */ records) => holds(records[task] ?? EMPTY_RECORD, record);
    const copy = isIn(this.#givenBack ?? {}) ? undefined : super.copyOf(task, record, state);
    return copy && { ...copy, isAccepted: isIn(this.#confirmed.records) };
  }

  /** @protected @param {State} state */
  keepsPracticeInTab(state) {
    return super.keepsPracticeInTab(state) && !this.#givenBack;
  }

  /** Whether the student has work or a score that counts, and is not there. @param {ScoredWork} there @param {Records} [work] */
  #lacks(there, work = this.store.state.records) {
    const own = Object.entries(work).filter(([task, record]) => this.#scoring.counts(task) && isEdited(record));
    const lacksWork = own.some(([task, record]) => !holds(there.records[task] ?? EMPTY_RECORD, record));
    return lacksWork || this.#scoring.scoreOf(Object.fromEntries(own)) > there.score;
  }

  /** A better score goes at once. Other work waits for more, so that typing does not flood the site. */
  #sendSoon(pause = DRAFT_PAUSE_MS) {
    const { records } = this.store.state;
    const score = this.#scoring.scoreOf(records);
    // A full score cannot lower the one on the site, so it need not wait.
    const maySend = !this.#isWaiting || score === 1;
    const isBetter = score > Math.max(this.#sent.score, this.#confirmed.score);
    const isLong = Object.values(records).some(({ draft }) => (draft?.source.length ?? 0) > LONG_TEXT);
    const wait = isLong ? LONG_TEXT_PAUSE_MS : this.#sentAt + pause - Date.now();
    if (!maySend || !this.#lacks(this.#sent) || !this.#lacks(this.#confirmed)) this.#sendTimer.cancel();
    else if (isBetter || wait <= 0) this.#send();
    else this.#sendTimer.setOnce(wait);
    this.#planRetry();
  }

  #send() {
    this.#sentAt = Date.now();
    // If the site has other work after all, the answer brings it here to be merged.
    this.#ask();
    this.#sendTimer.cancel();
    const { records } = this.store.state;
    const score = this.#scoring.scoreOf(records);
    this.#sent = { records, score };
    const isAccepted = this.#site.send({ score, state: save({ ...this.#lastOnTask, records, fromTab: {} }) });
    this.#confirmed = isAccepted ? { records, score: Math.max(score, this.score) } : { records: {}, score: this.score };
    if (isAccepted === false) this.#failures ||= 1;
    if (isAccepted === undefined && this.#ask()) this.#checkTimer.setOnce(FIRST_RETRY_MS / 2);
    this.#planRetry();
    this.writeDevice(this.store.state);
  }

  /** Keeps trying while the site fails to confirm a report, or to give the answer that one is waiting for. */
  #planRetry() {
    const owed = this.#isWaiting ? this.store.state.records : this.#sent.records;
    if (this.status && this.#lacks(this.#confirmed, owed)) {
      this.#retryTimer.setOnce(Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS));
    } else {
      this.#retryTimer.cancel();
      this.#failures = 0;
    }
    this.onChange();
  }

  #retry() {
    this.#retryTimer.cancel();
    this.#failures++;
    this.#sent = NOTHING;
    this.catchUp(true);
    this.#sendSoon(0);
  }

  /** @returns {boolean} whether an answer is still to come */
  #ask() {
    const sent = this.#sent;
    return this.#site.ask((answer) => this.#hear(answer, sent === this.#sent));
  }

  /** @param {SiteAnswer} answer @param {boolean} isUpToDate false if a report has been sent since the question */
  #hear({ student, saved, score, isNewAttempt }, isUpToDate) {
    const work = saved === null ? NO_WORK : readSaved(this.#opening, saved);
    const isDamaged = "problem" in work;
    if (isDamaged) this.store.report(work.problem);
    const given = isDamaged ? { ...NO_WORK, records: this.#givenBack ?? {} } : work;
    const { records } = given;
    super.flush();
    if (isNewAttempt) this.#dropEarlierAttempt(student);
    const state = this.#stateFor(student, given);
    if (state.visit !== this.store.state.visit) {
      this.#sent = NOTHING;
      this.#confirmed = NOTHING;
    }
    this.#givenBack = records;
    this.#isWaiting = false;
    if (isUpToDate) this.#confirmed = { records, score: score ?? this.#scoring.scoreOf(records) };
    if (saved !== null) this.device.siteKeepsWork = true;
    this.receive(Object.entries(records), state);
    this.#sendSoon();
    this.writeDevice(this.store.state);
  }

  /** The state into which the site's work is to be merged: it has nothing of any other student. @param {string | null} student @param {SavedWork} work */
  #stateFor(student, work) {
    const { records, place } = work;
    const { state } = this.store;
    if (this.#givenBack && !this.#isAnotherStudent(student, records)) return state;
    // Where the site names nobody, an assignment has asked for a name. That must not pass to the next student.
    const typed = work.student ?? (this.#givenBack ? this.#opening : state).student;
    const next = select(forNextStudent(state), { student: student ?? typed });
    // What was done while the first answer was on its way is this student's.
    const named = this.#givenBack ? next : withRecords(next, { records: state.records, visit: state.visit });
    if (Object.values(named.records).some(isEdited)) return named;
    const { n, queens, puzzle } = this.#opening;
    return select(named, { ...place, ...(place.n === n && { queens, puzzle }) });
  }

  /** A site that names nobody has another student when its work no longer continues what it gave before. @param {string | null} student @param {Records} records */
  #isAnotherStudent(student, records) {
    if (student !== null) return student !== this.store.state.student;
    const before = this.#givenBack ?? {};
    return Object.values(before).some(isEdited) && !shareAVisit(before, records);
  }

  /** A new attempt starts afresh. Only work that the site never accepted is carried into it. @param {string | null} student */
  #dropEarlierAttempt(student) {
    this.device.refresh();
    for (const copy of this.device.copies) if (copy.student === student && copy.isAccepted) this.device.delete(copy);
  }
}
