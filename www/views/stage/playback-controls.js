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

/**
 * @typedef {object} Playback
 * @property {Search} search
 * @property {number} step
 * @property {Player} player
 * @property {(step: number) => void} seek Pauses, and goes to a step.
 */

/** The step to which each button goes, or undefined if it is disabled. @param {Playback} playback */
function targets({ search, step }) {
  const back = step > 0 ? step - 1 : undefined;
  const forward = step < search.length ? step + 1 : undefined;
  if (!search.children) {
    return { back, forward, previous: back === undefined ? undefined : 0, next: forward && search.length };
  }
  const removedAt = currentNode(search, step)?.undo;
  return {
    back,
    forward,
    previous: previousSolution(search, step),
    next: nextSolution(search, step),
    skip: forward && removedAt && Math.min(removedAt, search.length),
  };
}

/** @param {Playback} playback */
function runOrPause({ search, step, player, seek }) {
  const running = !player.playing;
  if (running && step >= search.length) seek(0);
  player.play(running);
}

/** @param {Playback} playback @returns {Record<string, () => void>} */
export function playbackKeys(playback) {
  const { search, step, player, seek } = playback;
  const { back, forward, previous, next, skip } = targets(playback);
  const to =
    (target = step) =>
    () =>
      seek(target);
  const changeSpeed = (/** @type {number} */ by) => () => player.setSpeed(player.speed + by);
  return {
    ArrowLeft: to(back),
    ArrowRight: to(forward),
    Home: to(0),
    End: to(search.length),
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
  const { back, forward, previous, next, skip } = targets(playback);
  /** @param {string} label @param {number | undefined} target @param {import("../shared/controls.js").Icon} icon @param {string} key */
  const seekButton = (label, target, icon, key) =>
    button(label, () => seek(target ?? 0), { icon, key, off: target === undefined });
  const hasTree = search.children !== undefined;
  return [
    hasTree ? seekButton(t.previous, previous, "first", "P") : seekButton(t.toStart, previous, "first", "Home"),
    seekButton(t.back, back, "previous", "←"),
    button(player.playing ? t.pause : t.run, () => runOrPause(playback), {
      icon: player.playing ? "pause" : "play",
      key: t.space,
      primary: true,
    }),
    seekButton(t.forward, forward, "next", "→"),
    hasTree ? seekButton(t.next, next, "last", "N") : seekButton(t.toEnd, next, "last", "End"),
    hasTree ? seekButton(t.skip, skip, "skip", "S") : nothing,
  ];
}

/** @param {Event} event */
const numberIn = ({ target }) => Number(/** @type {HTMLInputElement} */ (target).value);

/** @param {Ui} ui @param {Playback} playback @param {unknown} extra one more button */
export function playbackControls(ui, playback, extra) {
  const t = wordsOf(ui);
  const { search, step, player, seek } = playback;
  const length = t.number(search.length);
  const fraction = (/** @type {number} */ taken) => `${t.number(taken)} / ${length}`;
  const speeds = SPEEDS.map(
    (speed, i) => html`<option value=${i} .selected=${i === player.speed}>${t.perSecond(t.compact(speed))}</option>`,
  );
  return html`<div class="transport control" part="step-controls">
    <div class="row buttons">${buttons(ui, playback)}${extra}</div>
    <div class="row">
      <input type="range" aria-label=${t.position} aria-valuetext=${t.stepOf(t.number(step), length)}
        max=${search.length} .value=${live(String(step))} @input=${(/** @type {Event} */ event) => seek(numberIn(event))}>
      <span class="note position" aria-hidden="true" data-longest=${fraction(search.length)}>${fraction(step)}</span>
      <select aria-label=${t.speed} title="${t.speed} (+ −)"
        @change=${(/** @type {Event} */ event) => player.setSpeed(numberIn(event))}>${speeds}</select>
    </div>
  </div>`;
}
