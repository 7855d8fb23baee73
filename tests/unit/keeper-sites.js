/** The three places where work is kept, for a `FakeBrowser`: our own page, a SPLICE site and Moodle. */

import { AddressBar } from "../../www/hosts/address.js";
import { CourseKeeper } from "../../www/hosts/course-keeper.js";
import { DeviceKeeper } from "../../www/hosts/device-keeper.js";
import { openSession } from "../../www/hosts/scorm/api.js";
import { ScormSite } from "../../www/hosts/scorm/site.js";
import { unsuspend } from "../../www/hosts/scorm/suspend.js";
import { spliceSite } from "../../www/hosts/splice.js";
import { fromAddress, readLink } from "../../www/state/link.js";
import { Store } from "../../www/state/store.js";
import { moodleApi } from "../common/moodle.js";

const LATE_MS = 5000;

function courseWidget(site) {
  const store = new Store();
  store.open((state) => readLink(state, fromAddress(location)));
  const keeper = new CourseKeeper(store, location.href, () => {}, site);
  keeper.start();
  return { store, keeper };
}

/** Each has `mode`, `student`, the page's script `start`, and `held`: the score and the work that it has for an address. */
export const SITES = {
  "our page": () => ({
    start() {
      const store = new Store();
      const keeper = new DeviceKeeper(store, "/", () => {});
      keeper.start();
      new AddressBar(store, "/");
      return { store, keeper };
    },
  }),

  /** Like Runestone, it names no user, and the last report stands. */
  SPLICE(browser) {
    const rows = new Map();
    let busyUntil = 0;
    const site = {
      held: (student, href) => rows.get(`${student} ${href}`) ?? { score: 0, state: null },
      start(page) {
        const { href } = location;
        const { student } = site;
        const parent = { postMessage: (message) => receive(JSON.parse(JSON.stringify(message))) };
        function handle({ subject, message_id, score, state }, isRefused) {
          if (subject === "SPLICE.reportScoreAndState")
            return isRefused || rows.set(`${student} ${href}`, { score, state });
          const result = isRefused ? { error: { code: "503" } } : { state: site.held(student, href).state };
          const data = { subject: "SPLICE.getState.response", message_id, ...result };
          browser.later(page, 0, () => browser.fire(page, "message", { source: parent, data }));
        }
        function receive(message) {
          const { mode } = site;
          if (mode === "silent" || mode === "offline") return;
          busyUntil = Math.max(busyUntil, browser.now + (mode === "late" ? LATE_MS : 10));
          browser.later(undefined, busyUntil - browser.now, () => handle(message, mode === "refusing"));
        }
        page.globals.parent = parent;
        return browser.run(page, () => courseWidget(spliceSite(new AbortController().signal)));
      },
    };
    return site;
  },

  Moodle(browser) {
    const attempts = new Map();
    const site = {
      held(student, href) {
        const values = attempts.get(`${student} ${href}`) ?? {};
        return {
          score: (values["cmi.core.score.raw"] ?? 0) / 100,
          state: unsuspend(values["cmi.suspend_data"] ?? "").saved,
        };
      },
      start() {
        const key = `${site.student} ${location.href}`;
        function post(values) {
          if (!browser.onLine) return undefined;
          if (site.mode === "refusing" || site.mode === "silent") return false;
          attempts.set(key, { ...attempts.get(key), ...values });
          return true;
        }
        window.API = moodleApi({ ...attempts.get(key), "cmi.core.student_id": site.student }, post);
        const scorm = new ScormSite(openSession());
        const widget = courseWidget(scorm);
        addEventListener("pagehide", () => scorm.end());
        return widget;
      },
    };
    return site;
  },
};
