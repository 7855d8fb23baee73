/** Checks pasted output in the background, and scores it. */

import { perform } from "../../engine/perform.js";
import { problemOf } from "../../state/problem.js";
import { draftIn, isSameWork, kindOf } from "../code/drafts.js";
import { ViewTask } from "../shared/view-task.js";

/** @import { Problem } from "../../state/problem.js" */
/** @import { Component } from "../shared/view.js" */

/** @typedef {ReturnType<typeof import("../../engine/tasks/extras.js").tasks.check>} Report */
/** @typedef {{ report?: Report, problem?: Problem }} CheckResult The problem is why the text could not be read. */

const TYPING_PAUSE_MS = 300;

/** The size to check for, or null to take it from the boards. @param {import("../../state/state.js").State} state */
function sizeAsked(state) {
  // A lone Q is more likely the start of a row than the answer for n = 1.
  const isLoneCharacter = draftIn(state).source.trim().length === 1;
  const isSet = state.exercise ? state.exercise === "output" : state.memory.sizeChosen;
  return isSet || isLoneCharacter ? state.n : null;
}

/** @param {Component} host @param {AbortSignal} signal @returns {Promise<CheckResult>} */
async function checkAndScore({ ui }, signal) {
  const { state } = ui;
  await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
  signal.throwIfAborted();
  const request = { text: draftIn(state).source, n: state.n, guess: sizeAsked(state) === null };
  const result = await perform("extras", "check", request, signal).then(
    (report) => /** @type {CheckResult} */ ({ report }),
    (error) => /** @type {CheckResult} */ ({ problem: problemWith(error) }),
  );
  signal.throwIfAborted();
  if (!isSameWork(state, ui.latestState())) return result;
  const { report, problem } = result;
  if (problem) ui.report(problem);
  // Where the exercise asks for a program, its output is checked but earns nothing.
  if (state.exercise === "code") return result;
  if (report && report.n !== state.n) ui.adjust({ n: report.n });
  ui.attempt(report?.score ?? 0, report?.correct ? { assisted: false } : undefined);
  return result;
}

/** @param {unknown} error @returns {Problem} */
function problemWith(error) {
  const problem = problemOf(error);
  return {
    text: "",
    ...problem,
    code: problem.code === "out-of-range" ? "too-large-to-check" : problem.code,
    name: "answer",
  };
}

/** Checks the draft whenever it is output, and it or the size changes. @param {Component} host */
export const outputCheck = (host) =>
  new ViewTask(host, {
    args() {
      const { state } = host.ui;
      return kindOf(state) === "output" && [draftIn(state).source, sizeAsked(state), state.exercise];
    },
    task: (_, signal) => checkAndScore(host, signal),
  });
