/** The iframe page: its task comes from its address, and the page that frames it may keep the work. */

import { fromAddress, readLink } from "../state/link.js";
import { INITIAL } from "../state/state.js";
import { CourseKeeper } from "./course-keeper.js";
import { CourseNotice, describeSaving } from "./course-notice.js";
import { Screen } from "./screen.js";
import { spliceSite } from "./splice.js";

/** @type {import("./types.js").Host} */
export function inFrame(store, element) {
  const notice = new CourseNotice(store, document.body);
  /** @type {import("./types.js").Hosting} */
  const hosting = {};

  /** Each address is a widget of its own. */
  function openAddress() {
    const leaving = new AbortController();
    const { signal } = leaving;
    store.open(() => readLink(INITIAL, fromAddress(location)));
    function showNews() {
      element.requestUpdate();
      notice.show((t) => describeSaving(t, keeper));
    }
    const keeper = new CourseKeeper(store, location.href, showNews, spliceSite(signal));
    const screen = new Screen(store, location.href, { signal });
    const kept = screen.load(store.state);
    if (kept) store.open(() => kept);
    keeper.start(signal);
    hosting.keeper = keeper;

    function leave() {
      screen.save();
      leaving.abort();
      openAddress();
    }
    addEventListener("hashchange", leave, { signal });
  }

  openAddress();
  return hosting;
}
