/** Where the nodes of the search tree go. */

/** @typedef {{ column: number, place: number, undo: number, nodes: number, solutions: number }} Branch As `lesson::Branch` in Rust. */
/** @typedef {Branch & { row: number, x: number, parent: { x: number } }} Node `x` is a share of the width. */
/** @typedef {(columns: number[]) => Branch[]} Branches */

export const ROOT = { x: 0.5 };

/** Every node in the order of the search, with the leaves evenly spaced. @param {Branches} branches */
export function wholeTree(branches) {
  /** @type {Node[]} */
  const nodes = [];
  let leaves = 0;
  /** @param {number[]} path @param {{ x: number }} parent */
  function grow(path, parent) {
    return branches(path).map((branch) => {
      const node = { ...branch, row: path.length, x: 0, parent };
      nodes.push(node);
      /** @type {number[]} */
      const below = grow([...path, branch.column], node);
      node.x = below.length > 0 ? (Math.min(...below) + Math.max(...below)) / 2 : leaves++ + 0.5;
      return node.x;
    });
  }
  grow([], ROOT);
  for (const node of nodes) node.x /= leaves;
  return nodes;
}

/** The nodes of one path and their siblings, each under its column. @param {Branches} branches @param {number[]} path @param {number} n */
export function pathTree(branches, path, n) {
  const x = (/** @type {number} */ column) => (column + 0.5) / n;
  const levels = [ROOT, ...path.map((column) => ({ x: x(column) }))];
  const nodes = levels.flatMap((parent, row) =>
    branches(path.slice(0, row)).map((branch) => ({ ...branch, row, x: x(branch.column), parent })),
  );
  return nodes.sort((a, b) => a.place - b.place);
}
