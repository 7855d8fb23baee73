/** Speaks the SPLICE iframe protocol with the page that frames us. */

/** @import { CourseSite, SiteAnswer } from "./types.js" */

const newId = () => `nqueens-${Math.random().toString(36).slice(2)}`;

/** The parent's origin is unknown, and nothing here is secret from it. @param {string} subject @param {object} [fields] */
function tell(subject, fields, id = newId()) {
  if (parent !== window) parent.postMessage({ subject, message_id: id, ...fields }, "*");
}

export function reportHeight() {
  const tellHeight = () => tell("lti.frameResize", { height: Math.ceil(document.body.getBoundingClientRect().height) });
  new ResizeObserver(tellHeight).observe(document.body);
}

/** @param {AbortSignal} signal ends the listening @returns {CourseSite} */
export function spliceSite(signal) {
  /** The oldest first. An answer outdates the questions before its own. @type {{ id: string, hear: (answer: SiteAnswer) => void }[]} */
  let questions = [];

  /** @param {MessageEvent} event */
  function listen({ source, data }) {
    if (source !== parent || data?.subject !== "SPLICE.getState.response" || data.error) return;
    const index = questions.findIndex(({ id }) => id === data.message_id);
    if (index < 0) return;
    questions = questions.slice(index);
    questions[0].hear({ student: String(data.user_id ?? "").trim() || null, saved: data.state ?? null });
  }
  addEventListener("message", listen, { signal });

  return {
    pauseMs: 0,
    ask(hear) {
      const id = newId();
      questions.push({ id, hear });
      tell("SPLICE.getState", {}, id);
      return true;
    },
    send(report) {
      tell("SPLICE.reportScoreAndState", report);
      return undefined;
    },
  };
}
