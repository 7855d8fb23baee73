import { openTrace } from "../../engine/traces.js";
import { ALGORITHM_VIEWS } from "./algorithms/index.js";

/** @import { Search, TreeNode } from "../stage/search.js" */
/** @import { Settings } from "../../state/settings.js" */

/** The children of this many nodes are kept, which is several screens' worth. */
const MAX_CACHED = 4000;

/** One of our algorithms' traces, as a search for the stage. A trace counts its steps from 0, and the stage from 1. */
export class TracedSearch {
  /** By the step that places the parent. @type {Map<number, TreeNode[]>} */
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
      // A solution is recorded just before its last queen is lifted.
      solved: queens.length + 1 === this.n ? undo : undefined,
      nodes,
      solutions,
    }));
  }

  free() {
    this.trace.free();
  }
}
