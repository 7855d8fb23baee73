/**
 * Where the nodes of the search tree go.
 *
 * A whole tree seldom fits. So we follow the path to the latest node down to the first subtree that does fit, and lay
 * that one out in full. Each level above it shows only the path's node and its siblings, whose subtrees are folded.
 * Nodes that the search has not reached yet are laid out too, so nothing moves when they appear.
 */

import { clamp } from "../../state/clamp.js";

/** @import { Search, TreeNode } from "./search.js" */

/**
 * @typedef {object} PlacedNode
 * @property {TreeNode} node
 * @property {number} x A share of the width.
 * @property {number} depth From 1: the root, which is no node, is at 0.
 * @property {number} parentX
 * @property {boolean} squared Whether the edge from its parent has right angles, to avoid the parent's folded siblings.
 * @property {boolean} folded Whether it has children that are left out.
 */

/**
 * A laid-out subtree. Offsets are from its root, in node widths.
 * @typedef {object} Shape
 * @property {{ node: TreeNode, offset: number, shape: Shape }[]} children
 * @property {[left: number, right: number][]} outline The offsets of the outermost nodes on each level.
 */

/** @param {TreeNode} node */
export const squareOf = (node) => /** @type {import("../shared/view.js").Square} */ (node.queens.at(-1));

/** Pushes each subtree as close to those on its left as their outlines allow. @param {Search} search @param {TreeNode} [root] @returns {Shape} */
function pack(search, root) {
  /** @type {Shape["outline"]} */
  const outline = [];
  const children = (search.children?.(root) ?? []).map((node) => {
    const shape = pack(search, node);
    const offset = Math.max(0, ...shape.outline.map(([left], level) => (outline[level]?.[1] ?? -Infinity) + 1 - left));
    shape.outline.forEach(([left, right], level) => {
      outline[level] = [outline[level]?.[0] ?? left + offset, right + offset];
    });
    return { node, offset, shape };
  });
  const middle = (children.at(-1)?.offset ?? 0) / 2;
  return {
    children: children.map((child) => ({ ...child, offset: child.offset - middle })),
    outline: [
      [0, 0],
      ...outline.map(([left, right]) => /** @type {[number, number]} */ ([left - middle, right - middle])),
    ],
  };
}

/** A subtree's shape and extent, if it is at most `maxWidth` nodes wide. @param {Search} search @param {TreeNode | undefined} root @param {number} maxWidth */
function packIfFits(search, root, maxWidth) {
  const nodes = (search.children?.(root) ?? []).reduce((sum, child) => sum + child.nodes, 0);
  if (nodes > maxWidth * search.n) return undefined;
  const shape = pack(search, root);
  const left = Math.min(...shape.outline.flat());
  const width = Math.max(...shape.outline.flat()) - left + 1;
  return width <= maxWidth ? { shape, left, width } : undefined;
}

/** @param {Shape} shape @param {number} x @param {number} depth @param {number} pitch @returns {PlacedNode[]} */
function placeSubtree({ children }, x, depth, pitch) {
  return children.flatMap(({ node, offset, shape }) => {
    const own = x + offset * pitch;
    return [
      { node, x: own, depth, parentX: x, squared: false, folded: false },
      ...placeSubtree(shape, own, depth + 1, pitch),
    ];
  });
}

/** Each sibling's x follows its queen's column. If two share a column, all are spaced evenly. @param {readonly TreeNode[]} siblings @param {number} n */
function siblingPositions(siblings, n) {
  const columns = siblings.map((node) => squareOf(node)[1]);
  const distinct = new Set(columns).size === columns.length;
  return columns.map((column, i) => (distinct ? (column + 0.5) / n : (i + 0.5) / columns.length));
}

/**
 * @param {Search} search @param {readonly TreeNode[]} path from the root down to the latest node
 * @param {number} maxWidth how many nodes fit side by side
 * @returns {{ placedNodes: PlacedNode[], rootX: number, pitch: number, isWhole: boolean }} the placedNodes in the order of the search, and the least
 *   distance between two on a level, as a share of the width
 */
export function layOut(search, path, maxWidth) {
  const whole = packIfFits(search, undefined, maxWidth);
  if (whole) {
    const pitch = 1 / whole.width;
    const rootX = (0.5 - whole.left) * pitch;
    return { placedNodes: placeSubtree(whole.shape, rootX, 1, pitch), rootX, pitch, isWhole: true };
  }
  /** @type {PlacedNode[]} */
  const placedNodes = [];
  let parentX = 0.5;
  for (let depth = 1; depth <= path.length + 1; depth++) {
    const siblings = search.children?.(path[depth - 2]) ?? [];
    const places = siblingPositions(siblings, search.n);
    const chosen = siblings.findIndex(({ place }) => place === path[depth - 1]?.place);
    siblings.forEach((node, i) => {
      placedNodes.push({
        node,
        x: places[i] ?? 0,
        depth,
        parentX,
        squared: true,
        folded: node.nodes > 1 && i !== chosen,
      });
    });
    if (chosen < 0) break;
    parentX = places[chosen] ?? 0;
    const below = packIfFits(search, siblings[chosen], maxWidth);
    if (!below) continue;
    const pitch = 1 / Math.max(below.width, search.n);
    const leftmost = (0.5 - below.left) * pitch;
    const x = clamp(leftmost, parentX, leftmost + 1 - below.width * pitch);
    const subtree = placeSubtree(below.shape, x, depth + 1, pitch);
    placedNodes.push(
      ...subtree.map((placed) => (placed.depth === depth + 1 ? { ...placed, parentX, squared: true } : placed)),
    );
    break;
  }
  return {
    placedNodes: placedNodes.sort((a, b) => a.node.place - b.node.place),
    rootX: 0.5,
    pitch: 1 / Math.max(maxWidth, search.n),
    isWhole: false,
  };
}
