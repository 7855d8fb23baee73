/** The controls that move through a search, and their keys. */

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { button } from "../shared/controls.js";
import { SPEEDS } from "./player.js";
import { currentNode, nextSolution, previousSolution } from "./search.js";
import { wordsOf } from "./words.js";

/** @import { Ui } from "../shared/view.js" */
/** @import { Player } from "./player.js" */
/** @import { Search } from "./search.js" */

/** @typedef {{ first: number, last: number }} StepRange */

/**
 * `seek` pauses, and goes to a step.
 * @typedef {StepRange & { search: Search, step: number, player: Player, seek: (step: number) => void }} Playback
 */

/** The step to which each button goes, or undefined if it is disabled. @param {Playback} playback */
function targets({ search, step, first, last }) {
  const target = (/** @type {number | undefined} */ to) =>
    to !== undefined && to !== step && to >= first && to <= last ? to : undefined;
  const removedAt = currentNode(search, step)?.undo;
  return {
    start: target(first),
    end: target(last),
    back: target(step - 1),
    forward: target(step + 1),
    previous: target(search.children ? previousSolution(search, step) : first),
    next: target(search.children ? nextSolution(search, step) : last),
    skip: target(removedAt && Math.min(removedAt, last)),
  };
}

/** @param {Playback} playback */
function runOrPause({ first, last, step, player, seek }) {
  const running = !player.playing;
  if (running && step >= last) seek(first);
  player.play(running);
}

/** @param {Playback} playback @returns {Record<string, () => void>} */
export function playbackKeys(playback) {
  const { step, player, seek } = playback;
  const { start, end, back, forward, previous, next, skip } = targets(playback);
  const to =
    (target = step) =>
    () =>
      seek(target);
  const changeSpeed = (/** @type {number} */ by) => () => player.setSpeed(player.speed + by);
  return {
    ArrowLeft: to(back),
    ArrowRight: to(forward),
    Home: to(start),
    End: to(end),
    p: to(previous),
    n: to(next),
    s: to(skip),
    " ": () => runOrPause(playback),
    "+": changeSpeed(1),
    "=": changeSpeed(1),
    "-": changeSpeed(-1),
    // At either end these go to the page, which may turn a slide.
    ...(back !== undefined && { PageUp: to(back) }),
    ...(forward !== undefined && { PageDown: to(forward) }),
  };
}

/** @param {Ui} ui @param {Playback} playback */
function buttons(ui, playback) {
  const t = wordsOf(ui);
  const { search, player, seek } = playback;
  const { start, end, back, forward, previous, next, skip } = targets(playback);
  /** @param {string} label @param {number | undefined} target @param {import("../shared/controls.js").Icon} icon @param {string} key */
  const seekButton = (label, target, icon, key, primary = false) =>
    button(label, () => seek(target ?? 0), { icon, key, primary, off: target === undefined });
  // The reader of an article goes one step at a time, so there the main button is Step forward.
  const isPlayer = ui.state.controls === "player";
  const toStart = seekButton(t.toStart, start, "first", "Home");
  const stepping = [
    seekButton(t.back, back, "previous", "←"),
    button(player.playing ? t.pause : t.run, () => runOrPause(playback), {
      icon: player.playing ? "pause" : "play",
      key: t.space,
      primary: !isPlayer,
    }),
    seekButton(t.forward, forward, "next", "→", isPlayer),
  ];
  if (isPlayer) return [toStart, ...stepping];
  if (!search.children) return [toStart, ...stepping, seekButton(t.toEnd, end, "last", "End")];
  return [
    seekButton(t.previous, previous, "first", "P"),
    ...stepping,
    seekButton(t.next, next, "last", "N"),
    seekButton(t.skip, skip, "skip", "S"),
  ];
}

/** @param {Event} event */
const numberIn = ({ target }) => Number(/** @type {HTMLInputElement} */ (target).value);

/** @param {Ui} ui @param {Player} player */
function speedSelect(ui, player) {
  const t = wordsOf(ui);
  const speeds = SPEEDS.map(
    (speed, i) => html`<option value=${i} .selected=${i === player.speed}>${t.perSecond(t.compact(speed))}</option>`,
  );
  return html`<select aria-label=${t.speed} title="${t.speed} (+ −)"
    @change=${(/** @type {Event} */ event) => player.setSpeed(numberIn(event))}>${speeds}</select>`;
}

/** @param {Ui} ui @param {Playback} playback @param {unknown} extra one more button */
export function playbackControls(ui, playback, extra) {
  const t = wordsOf(ui);
  const { first, last, step, player, seek } = playback;
  const isPlayer = ui.state.controls === "player";
  const taken = t.number(step - first);
  const length = t.number(last - first);
  return html`<div class="transport control" part="step-controls">
    <div class="row buttons">${buttons(ui, playback)}${isPlayer ? nothing : extra}</div>
    <div class="row">
      <input type="range" aria-label=${t.position} aria-valuetext=${t.stepOf(taken, length)}
        min=${first} max=${last} .value=${live(String(step))} @input=${(/** @type {Event} */ event) => seek(numberIn(event))}>
      <span class="note position" aria-hidden="true" data-longest="${length} / ${length}"><span>${taken} / ${length}</span></span>
      ${isPlayer ? nothing : speedSelect(ui, player)}
    </div>
  </div>`;
}
