/** Binds an exercise to the course site that launched its SCORM 1.2 package. */

import { queryOf, read } from "../state/link.js";
import { CourseKeeper } from "./course-keeper.js";
import { CourseNotice, describeSaving } from "./course-notice.js";
import { DeviceKeeper } from "./device-keeper.js";
import { openSession } from "./scorm/api.js";
import { ScormSite } from "./scorm/site.js";
import { unsuspend } from "./scorm/suspend.js";

/** @type {import("./types.js").Host} */
export function joinCourse(store, element) {
  const notice = new CourseNotice(store, /** @type {Element} */ (document.querySelector("header")));
  const widget = `${location.pathname} ${queryOf(store.state)}`;
  const session = openSession();
  if (!session) {
    notice.show((t) => ({ text: t.alone, isWarning: true }));
    const keeper = new DeviceKeeper(store, widget, () => element.requestUpdate());
    keeper.start();
    return { keeper };
  }

  const student = session.get("cmi.core.student_id");
  if (element.dataset.puzzle === "student" && student.trim()) store.open((state) => read(state, { puzzle: student }));
  // A page that comes back from the browser's cache has ended its session, and needs a new one.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

  // Nothing that is done in a review or a preview may count later, so there is no keeper.
  if (["review", "browse"].includes(session.get("cmi.core.lesson_mode"))) {
    notice.show((t) => ({ text: t.review, isWarning: true }));
    const { saved } = unsuspend(session.get("cmi.suspend_data"));
    if (saved !== null) store.restore(saved);
    addEventListener("pagehide", () => session.finish());
    return {};
  }

  const site = new ScormSite(session);
  function showNews() {
    element.requestUpdate();
    notice.show((t) => describeSaving(t, keeper, site.lost));
  }
  const keeper = new CourseKeeper(store, widget, showNews, site);
  keeper.start();
  // The keeper listens for this too, and has sent what was waiting by now.
  addEventListener("pagehide", () => site.end());
  return { keeper };
}
