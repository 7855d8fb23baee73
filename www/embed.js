/** The iframe page: it tells its parent its height, and speaks SPLICE for exercises. */

import { element, followAddress } from "./address.js";
import { fromAddress } from "./state/link.js";

const id = () => `nqueens-${Math.random().toString(36).slice(2)}`;

/** The parent's origin is unknown, and nothing here is secret from it. @param {string} subject @param {object} [fields] */
function tell(subject, fields, messageId = id()) {
  if (parent !== window) parent.postMessage({ subject, message_id: messageId, ...fields }, "*");
}

new ResizeObserver(() =>
  tell("lti.frameResize", { height: Math.ceil(document.body.getBoundingClientRect().height) }),
).observe(document.body);

/** The exercise as the teacher set it. Solving an easier one earns nothing. */
let exercise = element.state;
addEventListener("hashchange", () => {
  followAddress();
  exercise = element.state;
});

/** @param {{ view: string, n: number }} attempt */
function isTheExercise({ view, n }) {
  const anySize = view === "check" && fromAddress(location).n === null;
  const sameView = view === exercise.view || !["play", "check"].includes(exercise.view);
  return (
    sameView &&
    (anySize || (n === exercise.n && (view === "check" || String(element.state.queens) === String(exercise.queens))))
  );
}

/** The work that the parent has already. Reporting it untouched could overwrite what the parent is about to send. */
let reported = JSON.stringify(element.saveWork());
let worked = false;
const request = id();
const opening = element.saveWork();

/** Whether there is work of the student's own, judged yet or not. */
function hasBegun() {
  const { placed, answer, assisted } = element.saveWork();
  return worked || assisted || answer !== "" || (placed !== "" && placed !== opening.placed);
}

element.addEventListener("nqueens-attempt", (event) => {
  const [{ detail }, state] = [/** @type {CustomEvent} */ (event), element.saveWork()];
  if (JSON.stringify(state) === reported || !hasBegun()) return;
  [reported, worked] = [JSON.stringify(state), true];
  tell("SPLICE.reportScoreAndState", { score: isTheExercise(detail) ? detail.score : 0, state });
});

addEventListener("message", ({ source, data }) => {
  const isReply = source === parent && data?.subject === "SPLICE.getState.response" && data.message_id === request;
  // A late reply must not undo what the student has done since.
  if (!isReply || hasBegun() || data.state === null || data.state === undefined) return;
  if (element.restoreWork(data.state)) [reported, worked] = [JSON.stringify(element.saveWork()), true];
});

// Sent even with nothing to restore, since it is also how the parent learns that the frame is ready.
tell("SPLICE.getState", {}, request);
