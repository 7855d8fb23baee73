/** Helpers for reading Lezer's syntax tree. */

/** @import { SyntaxNode } from "@lezer/common" */

/** @param {string} source @param {SyntaxNode | null | undefined} node */
export const textOf = (source, node) => (node ? source.slice(node.from, node.to) : "");

/** @param {string} source @param {SyntaxNode} node @param {string} type */
export const childText = (source, node, type) => textOf(source, node.getChild(type));

/** Every node of a type within another, in order. @param {SyntaxNode} root @param {string} type */
export function descendants(root, type) {
  /** @type {SyntaxNode[]} */
  const found = [];
  root.cursor().iterate(({ name, node }) => {
    if (name === type) found.push(node);
  });
  return found;
}

/** The nearest node of a type around another. @param {SyntaxNode} node @param {string} type @returns {SyntaxNode | null} */
export const ancestor = ({ parent }, type) => (!parent || parent.name === type ? parent : ancestor(parent, type));
