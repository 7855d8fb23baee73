/** What the views may do with an element's store. */

import { siteUrl } from "#files";
import { makePuzzle } from "../engine/bindings/solver.js";
import { queryOf } from "../state/link.js";
import { hasSquare } from "../state/reading.js";
import { scoreOf } from "../state/record/record.js";
import { isFromTab, recordOf } from "../state/work.js";

/** @import { Square } from "../engine/types.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store } from "../state/store.js" */

/** @type {Map<string, Square[]>} */
const puzzles = new Map();

/** The state as views see it, with the queens of a `puzzle` among the given ones. It needs the solver. @param {State} state @returns {State} */
export function withPuzzle(state) {
  if (state.puzzle === null) return state;
  const key = `${state.n} ${state.puzzle}`;
  const queens = puzzles.get(key) ?? makePuzzle(state.n, state.puzzle);
  puzzles.set(key, queens);
  return { ...state, queens, placed: state.placed.filter((square) => !hasSquare(queens, square)) };
}

/** @param {Store} store @param {(type: string, detail: object) => void} emit */
export function actionsOf(store, emit) {
  return {
    emit,
    latestState: () => store.state,
    /** @type {Store["act"]} */
    act: (changes, details) => store.act(changes, details),
    /** @type {Store["edit"]} */
    edit: (changes) => store.edit(changes),
    /** @type {Store["adjust"]} */
    adjust: (changes) => store.adjust(changes),
    /** @type {Store["report"]} */
    report: (error) => store.report(error),
    /** @param {string} name @returns {string | undefined} */
    refused: (name) => store.problems.find((problem) => problem.name === name)?.text,
    /** @type {Store["remember"]} */
    remember: (changes) => store.remember(changes),

    /** @param {number} score @param {object} [solved] */
    attempt(score, solved) {
      if (isFromTab(store.state)) return;
      store.score(score);
      const { view, n, exercise } = store.state;
      emit("attempt", { view, n, score: exercise ? scoreOf(recordOf(store.state)) : score });
      if (solved) emit("solved", { view, n, ...solved });
    },

    /** The address of our page with the present settings. */
    link() {
      const page = siteUrl("./") ?? location.href;
      return new URL(`?${queryOf({ ...store.state, student: null })}`, page).href;
    },
  };
}
