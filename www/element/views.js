/** What an element can show. Each is a module whose default export extends `View`, and loads when first used. */

import { MAX } from "../engine/limits.js";

/** @import { State } from "../state/state.js" */

/** @typedef {{ when?: (state: State) => boolean, load: () => Promise<{ default: typeof import("../views/shared/view.js").View }> }} Entry */

/** The first entry that applies is shown. @type {Record<State["view"], Entry[]>} */
const VIEWS = {
  solutions: [
    { when: ({ n }) => n > MAX.listed, load: () => import("../views/huge/huge.js") },
    // The first screen needs this view, so it comes with the shell.
    { load: () => import(/* webpackMode: "eager" */ "../views/solutions/solutions.js") },
  ],
  steps: [
    { when: ({ exercise }) => exercise === "predict", load: () => import("../views/predict/predict.js") },
    { load: () => import("../views/steps/steps.js") },
  ],
  play: [{ load: () => import("../views/play/play.js") }],
  check: [{ load: () => import("../views/code/code.js") }],
};

/** @type {Entry} */
const NAME_FORM = { load: () => import("../views/assignment/name-form.js") };

/** In an assignment, each view loads together with the header that stands above it. @type {Map<Entry, Entry>} */
const WITH_HEADER = new Map(
  Object.values(VIEWS)
    .flat()
    .map((entry) => [entry, { load: async () => (await Promise.all([entry.load(), NAME_FORM.load()]))[0] }]),
);

/** @param {State} state */
export function entryFor(state) {
  if (state.assignment && state.student === null) return NAME_FORM;
  const entry = /** @type {Entry} */ (VIEWS[state.view].find(({ when }) => when?.(state) ?? true));
  return (state.assignment && WITH_HEADER.get(entry)) || entry;
}
