/** A course site that speaks SPLICE as Runestone does: it stores every report, and names no user. */

import { server, visit } from "./course.js";
import { becomes } from "./student.js";

/** Runs in the course's page. `database` is in the test's process, so it outlasts the page and serves several tabs. */
function answerFrames() {
  addEventListener("message", async ({ source, data }) => {
    if (data.subject === "SPLICE.reportScoreAndState") window.database("report", data);
    if (data.subject !== "SPLICE.getState") return;
    const state = await window.database("state");
    source.postMessage({ subject: "SPLICE.getState.response", message_id: data.message_id, state }, "*");
  });
}

/** Opens a course page that frames these settings. Set `student` to sign another in, and `delay` to hold up answers. */
export async function runestone(t, settings) {
  const body = `<script>(${answerFrames})()</script>`;
  const [{ dist }, { url }] = [await server(t), await server(t, { body })];
  const page = await visit(t, url);
  const course = {
    page,
    frame: page.frameLocator("iframe"),
    student: "first",
    delay: undefined,
    rows: [],
    reportsOf: (student) => course.rows.filter((row) => row.student === student),
    /** Waits until the student's last report has this score. */
    hasScore: (score, student = course.student) => becomes(() => course.reportsOf(student).at(-1)?.score, score),

    /** Loads the course's page anew, in its first tab or in another. */
    async load(tab = page) {
      await tab.goto(url);
      const frame = { src: `${dist}embed.html#${settings}`, width: 1000, height: 900 };
      await tab.evaluate(
        (frame) => document.body.append(Object.assign(document.createElement("iframe"), frame)),
        frame,
      );
      await tab.frameLocator("iframe").locator(".view:not(.placeholder)").waitFor();
      return tab.frameLocator("iframe");
    },
  };
  await page.context().exposeFunction("database", async (request, { score, state } = {}) => {
    const { student } = course;
    if (request === "report") return course.rows.push({ student, score, state });
    await course.delay;
    return course.reportsOf(student).at(-1)?.state ?? null;
  });
  await course.load();
  return course;
}
