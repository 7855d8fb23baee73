/** Puts a run's result into words: the verdict, what went wrong, and what to do next. */

import stripAnsi from "strip-ansi";
import { LIMITS } from "../../runner/limits.js";
import { axesOf } from "../shared/axes.js";
import { wordsOf } from "./verdict-words.js";

/** @import { AnswerSummary, Failure, Finding, Result } from "../../runner/types.js" */
/** @import { Ui } from "../shared/view.js" */

/** The most characters of an error's own message that are shown. */
const MAX_MESSAGE = 300;
/** A program that passes this size before its time runs out is more likely slow than endless. */
const SLOW_FROM = 5;

/** @param {Ui} ui @param {Result} result */
function correctHeadline(ui, { n, program, task, deduction, passed }) {
  const t = wordsOf(ui);
  const size = n ?? 0;
  if (deduction === "no-search") return t.noSearch;
  if (task === "one") return program.fixed ? t.oneBoardAt(size) : t.oneBoard;
  if (program.kind === "pasted") return t.correctFor([size]);
  if (program.fixed) return t.correctAt(size);
  // A program may refuse the smallest sizes, which are then not judged.
  return passed.length === size ? t.correct(size) : t.correctFor(passed);
}

/** How a wrong answer differs from the right one. @param {Ui} ui @param {AnswerSummary} answer */
function difference(ui, { scope, expected, given, right, invalid, duplicates, wrongTotal, otherSize }) {
  const t = wordsOf(ui);
  if (scope === "nothing") return t.noAnswer;
  if (otherSize !== null) return t.otherSize(otherSize);
  if (expected === null) return t.notASolution;
  if (scope === "count") return t.wrongCount(given, expected);
  if (invalid > 0) return t.invalidBoards(invalid, given);
  if (wrongTotal !== null && duplicates === 0) return t.wrongCount(wrongTotal, expected);
  return right < expected || duplicates === 0 ? t.missingBoards(right, expected) : t.repeatedBoards(duplicates);
}

/** The verdict in one line. @param {Ui} ui @param {Result} result */
export function headline(ui, result) {
  const t = wordsOf(ui);
  const { verdict, n, failure, answer, finding } = result;
  if (failure?.code === "python2") return t.python2;
  if (failure?.code === "syntax") return t.syntaxError(failure.line);
  if (failure?.code === "no-program" || failure?.code === "unreadable") return t.nothingToJudge;
  if (failure) return failure.code === "time" ? t.outOfTime(n) : t.error(n, failure.line);
  if (verdict === "correct") return correctHeadline(ui, result);
  if (verdict === "undecided" || !answer || n === null) return t.undecided;
  return finding?.cause === "wrong-type" ? t.wrongForm(n) : t.wrong(n, difference(ui, answer));
}

/** @param {Ui} ui @param {Failure} failure */
function failureSentence(ui, failure) {
  const t = wordsOf(ui);
  const message = stripAnsi(failure.message);
  const cut = message.length > MAX_MESSAGE ? `${message.slice(0, MAX_MESSAGE)}…` : message;
  const said = [failure.name, cut].filter(Boolean).join(": ");
  return t.failures[failure.code].what({ ...LIMITS, ...failure, message: cut, said });
}

/** @param {Ui} ui @param {Result} result @param {Finding} finding */
function findingSentence(ui, { n, program }, finding) {
  const t = wordsOf(ui);
  const { square } = axesOf(ui, "0", { n: n ?? undefined });
  switch (finding.cause) {
    case "missing-check":
      return t.missingCheck(finding.line, square(finding.square), t.along[finding.along], square(finding.attacker));
    case "too-strict":
      return t.tooStrict(square(finding.square));
    case "missing-undo":
      if (!finding.square) return t.queenStays(finding.variable, square(finding.lifted));
      return t.missingUndo(square(finding.square), finding.variable, finding.holds, square(finding.lifted));
    case "shared-board":
      return t.sharedBoard(finding.line, finding.variable, finding.board);
    case "stops-early":
      return finding.afterSolution ? t.stopsAfterSolution : t.returnsInLoop(finding.line);
    case "kept-state":
      return t.keptState(finding.variable);
    case "shared-rows":
      return t.sharedRows(finding.line);
    case "not-returned":
      return t.notReturned(finding.variable);
    case "repeats":
      return t.repeats(finding.orders);
    case "wrong-type":
      if (finding.form === "rows-are-lists") return t.rowsAreLists;
      return program.kind === "count" ? t.wantsNumber : t.wantsBoards;
  }
}

/** What went wrong, where the run shows it. @param {Ui} ui @param {Result} result */
export function diagnosis(ui, result) {
  const { failure, finding } = result;
  const sentences = [failure && failureSentence(ui, failure), finding && findingSentence(ui, result, finding)];
  return sentences.filter(Boolean).join("\n");
}

/** The one thing to do next, if there is any. @param {Ui} ui @param {Result} result */
export function nextStep(ui, result) {
  const t = wordsOf(ui);
  const { verdict, finding, failure, answer, deduction, program, task, passed, replay } = result;
  const { exercise, n } = ui.state;
  if (finding) return t.causes[finding.cause].fix;
  if (failure?.code === "time" && passed.includes(SLOW_FROM)) return t.speedUp;
  if (failure) return t.failures[failure.code].fix;
  if (verdict === "undecided") return t.printTheAnswer;
  if (verdict === "wrong" && answer?.scope === "nothing") return t.giveAnAnswer;
  if (verdict === "wrong" && answer?.otherSize) return t.useSize;
  if (verdict === "wrong") return replay ? t.compareSearch : t.compareAnswer;
  if (program.kind === "pasted" && exercise) return t.traceEarnsNothing;
  if (deduction === "no-search") return t.writeASearch;
  if (task === "one") return exercise ? t.findAllForMarks : t.findAll;
  if (deduction === "other-size") return t.readSize(n);
  return replay ? t.watchIt : "";
}
