/** Turns a student's replay into what the stage shows. The stage's step k is the replay's k - 1, and its 0 is the start. */

import { axesOf } from "../../shared/axes.js";
import { wrongStep } from "../runs.js";
import { diagnosis } from "../verdict.js";
import { wordsOf } from "../words.js";
import { variableList } from "./variables.js";

/** @import { Frame as ReplayStep, Replay } from "../../../runner/replay.js" */
/** @import { Finding } from "../../../runner/types.js" */
/** @import { Line } from "../../shared/figure.js" */
/** @import { Figure, Square, Ui } from "../../shared/view.js" */
/** @import { Frame, Search, TreeNode } from "../../stage/search.js" */
/** @import { Watched } from "../runs.js" */

/** @param {Replay} replay @returns {Search} */
export function searchOf({ n, length, nodes }) {
  /** @type {Map<TreeNode | undefined, TreeNode[]>} */
  const families = new Map([[undefined, []]]);
  /** @type {(TreeNode | undefined)[]} */
  const converted = [];
  for (const { parent, square, children, place, lift, ...totals } of nodes) {
    if (parent === null || square === null) {
      converted.push(undefined);
      continue;
    }
    const node = {
      queens: [...(converted[parent]?.queens ?? []), square],
      place: place + 1,
      undo: (lift ?? length) + 1,
      solved: children.length === 0 && totals.solutions === 1 ? place + 2 : undefined,
      nodes: totals.nodes,
      solutions: totals.solutions,
    };
    converted.push(node);
    families.get(converted[parent])?.push(node);
    families.set(node, []);
  }
  const anyRow = converted.some((node) => node && node.queens.at(-1)?.[0] !== node.queens.length - 1);
  return { n, length, anyRow, children: (parent) => families.get(parent) ?? [] };
}

/** The line that two squares share, if any. @param {Square} one @param {Square | null} other @returns {Line[]} */
function lineBetween(one, other) {
  if (!other) return [];
  const down = other[0] - one[0];
  const right = other[1] - one[1];
  const holds = { row: down === 0, column: right === 0, falling: down === right, rising: down === -right };
  const along = /** @type {Line["along"][]} */ (Object.keys(holds)).find((name) => holds[name]);
  return along ? [{ through: one, along, ink: "danger" }] : [];
}

/** What a finding points out on the board. @param {Finding | null} finding @returns {Partial<Figure>} */
function evidence(finding) {
  switch (finding?.cause) {
    case "missing-check":
      return { framed: finding.square, clashes: [[finding.attacker, finding.square]] };
    case "too-strict":
      return { framed: finding.square, tints: [{ squares: finding.lost, ink: "accent" }] };
    case "missing-undo":
      return { framed: finding.square, ghost: finding.lifted, lines: lineBetween(finding.lifted, finding.square) };
    default:
      return {};
  }
}

/** @param {number} n @param {ReplayStep} current @returns {Figure} */
function figureOf(n, { kind, square, queens, stale }) {
  const ghost = kind === "lift" ? square : stale.at(-1);
  return { n, queens, shade: true, framed: square, ghost, tints: [{ squares: stale, ink: "danger" }] };
}

/** @param {Ui} ui @param {Replay} replay @param {ReplayStep} current */
function sentenceOf(ui, { n, name }, { kind, line, square, queens, found }) {
  const t = wordsOf(ui);
  const where = square ? axesOf(ui, "0", { n }).square(square) : "";
  return t.steps[kind]({ line, square: where, name, queens: queens.length, found });
}

/** Before the first step. @type {ReplayStep} */
const START = {
  kind: "call",
  line: null,
  node: 0,
  square: null,
  queens: [],
  stale: [],
  variables: [],
  placed: 0,
  found: 0,
};

/** @param {Ui} ui @param {Watched} watched @param {ReplayStep} current @returns {Pick<Frame, "sentence" | "tone">} */
function narration(ui, { result, replay, step }, current) {
  const t = wordsOf(ui);
  if (step === 0) return { sentence: t.replayStart(replay.n) };
  if (step === wrongStep(result)) return { sentence: diagnosis(ui, result), tone: "bad" };
  const sentence = sentenceOf(ui, replay, current);
  if (step === replay.length) return { sentence: sentence + (replay.complete ? t.replayEnd : t.replayCut) };
  return { sentence, tone: current.kind === "solution" ? "good" : undefined };
}

/**
 * @param {Ui} ui @param {Watched} watched
 * @param {import("../../stage/search.js").Line[] | undefined} lines the program, unless only its snapshots were pasted
 * @param {unknown} boardMenu chooses the variable that is the board
 * @returns {Frame}
 */
export function frameOf(ui, watched, lines, boardMenu) {
  const t = wordsOf(ui);
  const { result, replay, step } = watched;
  const current = step === 0 ? START : replay.at(step - 1);
  const isWrong = step === wrongStep(result);
  const finding = isWrong ? result.finding : null;
  const line = (isWrong ? result.line : null) ?? current.line;
  const blamed = finding && "variable" in finding ? finding.variable : undefined;
  return {
    ...narration(ui, watched, current),
    figure: { ...figureOf(replay.n, current), ...evidence(finding) },
    counters: [
      { label: t.placed, value: current.placed },
      { label: t.found, value: current.found },
    ],
    code: lines && { lines, current: line === null ? [] : [line - 1] },
    state: lines && {
      title: t.variables,
      content: variableList(current.variables, blamed ?? undefined),
      tools: boardMenu,
    },
  };
}
