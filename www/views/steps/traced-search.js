import { openTrace } from "../../engine/traces.js";
import { ALGORITHM_VIEWS } from "./algorithms/index.js";

/** @import { Search, TreeNode } from "../stage/search.js" */
/** @import { Settings } from "../../state/settings.js" */

/** How many nodes' children are cached: several screens' worth. */
const MAX_CACHED = 4000;

/** Adapts an algorithm's trace to the stage's `Search` interface. A trace counts its steps from 0, and the stage from 1. */
export class TracedSearch {
  /** Children, by their parent's `place`. @type {Map<number, TreeNode[]>} */
  #cache = new Map();

  /** @param {Pick<Settings, "n" | "algorithm" | "seed">} settings */
  constructor({ n, algorithm, seed }) {
    const { anyRow, chart } = ALGORITHM_VIEWS[algorithm];
    this.trace = openTrace(n, algorithm, seed);
    this.n = n;
    this.length = this.trace.length();
    this.anyRow = anyRow;
    /** @type {Search["children"]} */
    this.children = chart ? undefined : (parent) => this.#childrenOf(parent);
  }

  /** @param {TreeNode | undefined} parent */
  #childrenOf(parent) {
    const key = parent?.place ?? 0;
    const children = this.#cache.get(key) ?? this.#branches(parent?.queens ?? []);
    if (this.#cache.size >= MAX_CACHED) this.#cache.clear();
    this.#cache.set(key, children);
    return children;
  }

  /** @param {TreeNode["queens"]} queens @returns {TreeNode[]} */
  #branches(queens) {
    const path = Uint8Array.from(queens, ([, column]) => column);
    return this.trace.branches(path).map(({ row, column, place, undo, nodes, solutions }) => ({
      queens: [...queens, [row, column]],
      place: place + 1,
      undo: undo + 1,
      // A solution is recorded one step before its last queen is removed.
      solved: queens.length + 1 === this.n ? undo : undefined,
      nodes,
      solutions,
    }));
  }

  free() {
    this.trace.free();
  }
}
