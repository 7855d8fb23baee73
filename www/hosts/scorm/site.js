/** A course site that is reached by SCORM 1.2. It holds a score, a status and the work, and the first two only rise. */

import { suspend, unsuspend } from "./suspend.js";

/** @import { Report, SiteAnswer } from "../types.js" */
/** @import { Session } from "./api.js" */

const SCORE = "cmi.core.score.raw";
const STATUS = "cmi.core.lesson_status";
const WORK = "cmi.suspend_data";

/** To two decimals, and 100 only for a full score. @param {number} score */
const rawScoreOf = (score) => (score === 1 ? 100 : Math.min(99.99, Math.round(score * 10_000) / 100));

/** As `hh:mm:ss`. @param {number} ms */
function timespan(ms) {
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** Another value for a field, which does no harm if the course is left with it. @param {string} name @param {string} value */
function nearValue(name, value) {
  if (name === STATUS) return value === "incomplete" ? "browsed" : "incomplete";
  if (name === WORK) return `${value} `;
  return name === SCORE && Number(value) > 0 ? (Number(value) - 0.01).toFixed(2) : "";
}

/** A `CourseSite`. */
export class ScormSite {
  /** Each commit is a request that holds up the page. */
  pauseMs = 2000;
  /** What the work in the course lacks, for want of room. @type {import("./suspend.js").Loss[]} */
  lost = [];
  #session;
  #isNewAttempt;
  /** The work as the API was last known to hold it. @type {string | undefined} */
  #knownWork;
  /** The values that the course has yet to accept. @type {Map<string, string>} */
  #waiting = new Map();
  #hasFailed = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#isNewAttempt = ["", "not attempted"].includes(session.get(STATUS));
    // Moodle would take "not attempted" for "completed" when the student leaves.
    if (this.#isNewAttempt) this.#waiting.set(STATUS, "incomplete");
    // Without this, a course may start the student afresh next time.
    this.#waiting.set("cmi.core.exit", "suspend");
    this.#commit();
  }

  /** The API answers from its own copy, so what we put there ourselves is no news. @param {(answer: SiteAnswer) => void} hear */
  ask(hear) {
    const text = this.#session.get(WORK);
    if (text === this.#knownWork) return false;
    const isNewAttempt = this.#isNewAttempt && this.#knownWork === undefined;
    this.#knownWork = text;
    const { saved, lost } = unsuspend(text);
    this.lost = lost;
    const student = this.#session.get("cmi.core.student_id").trim() || null;
    hear({ student, saved, score: this.#percent / 100, isNewAttempt });
    return false;
  }

  /**
   * Short of a pass, the attempt stays "incomplete". Moodle offers a new attempt after a completed one, and that would
   * forget the help and the misses while the student remembers the answer.
   * @param {Report} report
   */
  send({ score, state }) {
    const { text, lost } = suspend(state);
    const percent = Math.max(this.#percent, rawScoreOf(score));
    const passMark = Number(this.#session.get("cmi.student_data.mastery_score")) || 100;
    this.lost = lost;
    this.#want("cmi.core.score.min", "0");
    this.#want("cmi.core.score.max", "100");
    this.#want(SCORE, String(percent));
    this.#want(WORK, text);
    if (percent >= passMark) this.#want(STATUS, "passed");
    const isAccepted = this.#commit();
    this.#knownWork = this.#session.get(WORK);
    return isAccepted;
  }

  end() {
    this.#session.set("cmi.core.session_time", timespan(performance.now()));
    this.#commit();
    this.#session.finish();
  }

  get #percent() {
    return Number(this.#session.get(SCORE)) || 0;
  }

  /** @param {string} name @param {string} value */
  #want(name, value) {
    if (this.#waiting.has(name) || this.#session.get(name) !== value) this.#waiting.set(name, value);
  }

  #commit() {
    // Offline, Moodle would say "true", and count the values as sent.
    if (!navigator.onLine) return false;
    const values = [...this.#waiting];
    // Moodle sends only values that have changed, and counts them as sent even if the request fails.
    if (this.#hasFailed) this.#setAndCommit(values.map(([name, value]) => [name, nearValue(name, value)]));
    this.#hasFailed = !this.#setAndCommit(values);
    if (!this.#hasFailed) this.#waiting.clear();
    return !this.#hasFailed;
  }

  /** @param {[name: string, value: string][]} values */
  #setAndCommit(values) {
    const refused = values.filter(([name, value]) => !this.#session.set(name, value));
    return this.#session.commit() && refused.length === 0;
  }
}
