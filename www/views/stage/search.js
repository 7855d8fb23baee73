/**
 * The interface between the stage and a search, which is one of our algorithms or a student's program.
 * A step's number is how many steps have been taken, so 0 is the start.
 *
 * @typedef {object} Search The stage compares searches by identity, so keep one object for each.
 * @property {number} n
 * @property {number} length The number of the last step.
 * @property {(parent: TreeNode | undefined) => readonly TreeNode[]} [children] The nodes under one, or under the root, in
 *   the order of the search. A search without a tree leaves this out.
 * @property {boolean} [anyRow] Whether it fills the rows in any order, so that a node must name its row too.
 */

/**
 * A node of the search tree: one queen placed.
 * @typedef {object} TreeNode
 * @property {readonly Square[]} queens The queens on the board, with this node's last.
 * @property {number} place The step that places the queen.
 * @property {number} undo The step that removes it, or a number past the last step if none does.
 * @property {number} [solved] The step at which this board is recorded as a solution, if it is one.
 * @property {number} nodes The size of its subtree, itself included.
 * @property {number} solutions The solutions in its subtree.
 */

/**
 * What the stage shows at one step. Give the same panels at every step, or the layout will jump.
 * @typedef {object} Frame
 * @property {Figure} figure
 * @property {readonly import("./legend.js").BoardMark[]} [legend] The marks that any step may draw on the board.
 * @property {string} sentence
 * @property {"good" | "bad"} [tone]
 * @property {readonly Counter[]} counters
 * @property {Code} [code]
 * @property {StatePanel} [state]
 * @property {readonly Call[]} [stack] The outermost call first.
 * @property {{ title: string, tab: string, content: unknown }} [chart] Replaces the tree, for a search without one.
 *
 * @typedef {object} StatePanel
 * @property {string} title
 * @property {unknown} content Anything that Lit renders.
 * @property {unknown} [tools]
 * @property {readonly import("./legend.js").PanelColor[]} [legend]
 *
 * @typedef {{ label: string, value: number }} Counter
 * @typedef {{ name: string, variables?: string }} Call
 *
 * @typedef {object} Code
 * @property {readonly Line[]} lines
 * @property {readonly number[]} current The indices of the lines that this step runs.
 * @property {readonly number[]} [waiting] The indices of the recursive calls that have not returned.
 * @property {unknown} [tools] Controls to show above the code.
 *
 * @typedef {object} Line
 * @property {([text: string] | [text: string, kind: string])[]} tokens The kinds are those of `syntax.js`.
 * @property {readonly string[]} [tags] In a listing, what the search is doing when it runs this line.
 */

/** @import { Figure, Square } from "../shared/view.js" */

/**
 * The step of the first solution after this step.
 * @param {Search} search @param {number} step @param {TreeNode} [parent] @returns {number | undefined}
 */
export function nextSolution(search, step, parent) {
  for (const node of search.children?.(parent) ?? []) {
    if (node.solutions === 0 || node.undo <= step) continue;
    const found = node.solved ?? nextSolution(search, step, node);
    if (found !== undefined && found > step) return found;
  }
  return undefined;
}

/**
 * The step of the last solution before this step.
 * @param {Search} search @param {number} step @param {TreeNode} [parent] @returns {number | undefined}
 */
export function previousSolution(search, step, parent) {
  for (const node of [...(search.children?.(parent) ?? [])].reverse()) {
    if (node.solutions === 0 || node.place >= step) continue;
    const found = node.solved ?? previousSolution(search, step, node);
    if (found !== undefined && found < step) return found;
  }
  return undefined;
}

/** The path from the root to the most recently placed node, even if its queen has been removed since. @param {Search} search @param {number} step */
export function latestPath(search, step) {
  /** @type {TreeNode[]} */
  const path = [];
  for (;;) {
    const latest = search
      .children?.(path.at(-1))
      .filter(({ place }) => place <= step)
      .at(-1);
    if (!latest) return path;
    path.push(latest);
  }
}

/** The node of the newest queen that is on the board at this step. @param {Search} search @param {number} step */
export const currentNode = (search, step) =>
  latestPath(search, step)
    .filter(({ undo }) => undo > step)
    .at(-1);
