/** "Lock these queens": turns a position into given queens, and says how many completions it has. */

import { html, nothing } from "lit";
import { MAX } from "../../engine/limits.js";
import { perform } from "../../engine/perform.js";
import { button } from "../shared/controls.js";
import "../shared/picture.js";
import { ViewTask } from "../shared/view-task.js";
import { field } from "./fields.js";
import { wordsOf } from "./words.js";

/** @import { Component, Square } from "../shared/view.js" */
/** @import { Form } from "./share.js" */

/** @param {number} n @param {Square[]} queens @param {AbortSignal} signal @returns {Promise<number | "many">} */
async function countCompletions(n, queens, signal) {
  const { kind } = await perform("solver", "advise", { n, locked: [], placed: queens }, signal);
  if (kind !== "open") return kind === "solved" ? 1 : 0;
  return (await perform("solver", "countQuickly", { n, queens }, signal)) ?? "many";
}

/**
 * The queens that could be locked: those that the teacher has placed in the preview, or else those on the page.
 * @param {Form} form @param {Square[]} tried
 */
function offered({ ui: { state }, shared }, tried) {
  if (tried.length > 0) return tried;
  if (shared.n !== state.n || state.view !== "play" || state.placed.length === 0) return [];
  const hasOtherQueens = shared.queens.length > 0 && `${shared.queens}` !== `${state.queens}`;
  const hasOtherPuzzle = shared.puzzle !== null && shared.puzzle !== state.puzzle;
  return hasOtherQueens || hasOtherPuzzle ? [] : [...state.queens, ...state.placed];
}

export class Lock {
  #situation;
  #completions;

  /** @param {Component} host @param {() => { form: Form, tried: Square[] }} situation `tried` is the preview's position, if the teacher has moved in it */
  constructor(host, situation) {
    this.#situation = situation;
    this.#completions = new ViewTask(host, {
      args: () => {
        const { form, queens } = this.#position;
        return form.shared.n <= MAX.listed && [form.shared.n, String(queens)];
      },
      task: ([n], signal) => countCompletions(n, this.#position.queens, signal),
    });
  }

  /** The queens that are locked, or else those that could be. */
  get #position() {
    const { form, tried } = this.#situation();
    const { shared } = form;
    const toLock = offered(form, tried);
    const isLocked = toLock.length === 0 && (shared.queens.length > 0 || shared.puzzle !== null);
    return { form, toLock, isLocked, queens: isLocked ? shared.queens : toLock };
  }

  /** @param {Form} form @param {Square[]} queens */
  #verdict({ ui, shared: { n, puzzle } }, queens) {
    const t = wordsOf(ui);
    const count = this.#completions.result;
    if (queens.length === 0 && puzzle !== null) return t.fromPuzzle;
    if (queens.length === 0) return count === 0 ? t.noSolution(n) : t.placeSome;
    if (count === undefined) return t.searching;
    if (count === 0) return t.noCompletions;
    if (queens.length === n) return t.nothingLeft;
    return count === "many" ? t.manyCompletions : t.completions(t.number(count));
  }

  render() {
    const { form, toLock, isLocked, queens } = this.#position;
    const { ui, shared, choose } = form;
    const { n } = shared;
    if (n > MAX.listed) return nothing;
    const t = wordsOf(ui);
    const press = () => choose({ given: { n, queens: toLock, puzzle: null } });
    const figure = { n, queens, locked: isLocked ? queens : [] };
    const isFault = this.#completions.result === 0 || queens.length === n;
    return field(
      t.queens,
      html`<div class="row top share-lock">
        <div class="stack tight">
          <div>${button(isLocked ? t.unlock : t.lock, press, { off: !isLocked && queens.length === 0 })}</div>
          <p role="status" class="note ${isFault ? "share-fault" : ""}">${this.#verdict(form, queens)}</p>
        </div>
        ${queens.length > 0 ? html`<n-queens-picture aria-hidden="true" .ui=${ui} .figure=${figure}></n-queens-picture>` : nothing}
      </div>`,
    );
  }
}
