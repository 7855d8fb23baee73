import { html } from "lit";
import { openTrace } from "../../../engine/traces.js";
import { readWhole } from "../../../state/reading.js";
import { toggle } from "../../shared/controls.js";
import { FrameLayout, MAX_FRAMES } from "../frames.js";
import { wordsOf } from "../words.js";
import { choice, field } from "./tab.js";

/** @import { Tracer } from "../../../engine/traces.js" */
/** @import { Component } from "../../shared/view.js" */
/** @import { Search } from "../exports.js" */
/** @import { Style } from "../drawings.js" */
/** @import { TabContent } from "./tab.js" */

/** The default number of steps, when the whole search has too many. */
const DEFAULT_STEPS = 100;
const SPEEDS = [1, 2, 5, 10];

/** The tab that saves a range of steps as an animation. */
export class AnimationTab {
  /** The sentences name squares as the screen does, so the axes must too. */
  choosesLabels = false;
  #host;
  #n;
  #search;
  #trace;
  /** `from` and `to` are the text in their fields, which may be invalid. */
  #choices = { from: "", to: "", stepsPerSecond: 2, captioned: true };

  /** @param {Component} host @param {number} n @param {Search} search */
  constructor(host, n, search) {
    this.#host = host;
    this.#n = n;
    this.#search = search;
    this.#trace = openTrace(n, search.algorithm, search.seed);
    const length = this.#trace.length();
    const fits = length < MAX_FRAMES;
    const to = fits ? length : Math.min(length, search.step + DEFAULT_STEPS);
    this.#choices.from = String(fits ? 0 : to - DEFAULT_STEPS);
    this.#choices.to = String(to);
  }

  close() {
    this.#trace.free();
  }

  /** @param {object} changes */
  #choose(changes) {
    Object.assign(this.#choices, changes);
    this.#host.requestUpdate();
  }

  /** @returns {{ from: number, to: number } | { wrong: "from" | "to", error: string }} */
  #ends() {
    const t = wordsOf(this.#host.ui);
    const length = this.#trace.length();
    const from = readWhole(this.#choices.from, 0, length);
    if (from === undefined) return { wrong: "from", error: t.badFirstStep(t.number(length)) };
    const to = readWhole(this.#choices.to, from, length);
    if (to === undefined) return { wrong: "to", error: t.badLastStep(t.number(from), t.number(length)) };
    const last = from + MAX_FRAMES - 1;
    if (to > last) return { wrong: "to", error: t.tooManyFrames(MAX_FRAMES, t.number(last)) };
    return { from, to };
  }

  /** @param {"from" | "to"} [wrong] */
  #controls(wrong) {
    const t = wordsOf(this.#host.ui);
    const { stepsPerSecond, captioned } = this.#choices;
    /** @param {"from" | "to"} end */
    const input = (end) =>
      html`<input inputmode="numeric" autocomplete="off" aria-label=${t.ends[end]} aria-describedby="figure-note"
        aria-invalid=${end === wrong} .value=${this.#choices[end]}
        @input=${(/** @type {Event} */ { target }) => this.#choose({ [end]: /** @type {HTMLInputElement} */ (target).value })}>`;
    const speeds = SPEEDS.map((speed) => /** @type {const} */ ([speed, String(speed)]));
    return html`<div class="row wide">${field(t.ends.from, input("from"))}${field(t.ends.to, input("to"))}</div>
      ${choice(t.speed, speeds, stepsPerSecond, (speed) => this.#choose({ stepsPerSecond: speed }))}
      ${toggle(t.captioned, captioned, (on) => this.#choose({ captioned: on }))}`;
  }

  /** @param {Style} look @returns {TabContent} */
  show(look) {
    const { ui } = this.#host;
    const t = wordsOf(ui);
    const ends = this.#ends();
    const { algorithm, seed, frame } = this.#search;
    const { stepsPerSecond, captioned } = this.#choices;
    const style = { ...look, captioned, font: getComputedStyle(this.#host).fontFamily };
    /** @param {Tracer} trace @param {number} step */
    const contentAt = (trace, step) => ({ ...frame(trace, step), heading: t.frameHeading(t.number(step)) });
    const { from, to } = "wrong" in ends ? { from: this.#search.step, to: this.#search.step } : ends;
    const options = { n: this.#n, algorithm, seed, from, to, contentAt, style, stepsPerSecond };

    const layout = new FrameLayout(style);
    layout.add(contentAt(this.#trace, Math.ceil((from + to) / 2)));
    const encoders = () => ui.load(() => import("../animation.js"));
    return {
      drawing: layout.drawings()[0],
      controls: this.#controls("wrong" in ends ? ends.wrong : undefined),
      note: t.frames(to - from + 1, MAX_FRAMES, t.number(this.#trace.length())),
      error: "wrong" in ends ? ends.error : undefined,
      files: [
        [t.saveGif, async (progress) => (await encoders()).gifFile(options, progress)],
        [t.saveZip, async (progress) => (await encoders()).zipFile(options, progress)],
      ],
    };
  }
}
