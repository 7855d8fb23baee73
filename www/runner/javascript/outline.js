/** Finds, without running a program, the functions that can be called with n alone. */

import { ancestor } from "acorn-walk";

/** @import { AnyNode, Class, Function as AnyFunction } from "acorn" */
/** @import { Callable } from "../types.js" */

/** Where a default export without a name is kept. */
export const DEFAULT_EXPORT = "module.exports";

/** @param {AnyNode | null | undefined} node @returns {node is AnyFunction & AnyNode} */
export const isFunction = (node) => Boolean(node?.type.includes("Function"));

/** @param {AnyNode} node */
export const isLoop = (node) => /^(For|While|DoWhile)/.test(node.type);

/** The lines of the `return` statements that stand inside a loop of their own function. @param {AnyNode} program */
export function loopReturns(program) {
  /** @type {number[]} */
  const lines = [];
  ancestor(program, {
    ReturnStatement(node, _state, ancestors) {
      const around = /** @type {AnyNode[]} */ (ancestors).findLast((each) => isLoop(each) || isFunction(each));
      if (around && isLoop(around) && node.loc) lines.push(node.loc.start.line);
    },
  });
  return lines;
}

/** @param {AnyFunction} node */
const required = (node) =>
  node.params.filter(({ type }) => !["AssignmentPattern", "RestElement"].includes(type)).length;

/** @param {AnyNode | null | undefined} node */
const takesN = (node) => isFunction(node) && node.params.length > 0 && required(node) <= 1;

/** Those that can be reached with n alone, be it for them or for the constructor. @param {Class} node @param {string} owner @returns {Callable[]} */
function methods(node, owner) {
  const members = node.body.body.filter((member) => member.type !== "StaticBlock");
  /** @type {Callable["leetCodeStyle"]} */
  const leetCodeStyle = owner === "Solution" ? "stub" : "other";
  const constructorNode = members.find((member) => "kind" in member && member.kind === "constructor")?.value;
  return members.flatMap(({ key, value, static: isStatic }) => {
    if (key.type !== "Identifier" || value === constructorNode || !isFunction(value)) return [];
    const reachedBy = (/** @type {string} */ entry) => ({ name: key.name, entry, leetCodeStyle });
    if (isStatic) return takesN(value) ? reachedBy(`${owner}.${key.name}`) : [];
    if (takesN(constructorNode) && required(value) === 0) return reachedBy(`((n) => new ${owner}(n).${key.name}())`);
    const needsNothing = !isFunction(constructorNode) || required(constructorNode) === 0;
    return needsNothing && takesN(value) ? reachedBy(`new ${owner}().${key.name}`) : [];
  });
}

/** @param {AnyNode | null | undefined} value @param {string} entry @param {Callable["leetCodeStyle"]} leetCodeStyle @returns {Callable[]} */
function named(value, entry, leetCodeStyle = "callable") {
  if (value?.type === "ClassDeclaration" || value?.type === "ClassExpression") return methods(value, entry);
  const name = (isFunction(value) && value.id?.name) || (entry.split(".").pop() ?? entry);
  return takesN(value) ? [{ name, entry, leetCodeStyle }] : [];
}

/** @param {AnyNode | null | undefined} node @param {string} source @returns {Callable[]} */
export function callables(node, source) {
  const text = (/** @type {AnyNode} */ { start, end }) => source.slice(start, end);
  switch (node?.type) {
    case "Program":
      return node.body.flatMap((statement) => callables(statement, source));
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return callables(node.declaration, source);
    case "ExpressionStatement":
      return node.expression.type === "AssignmentExpression"
        ? named(node.expression.right, text(node.expression.left))
        : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) =>
        named(init, text(id), node.kind === "var" ? "stub" : "callable"),
      );
    case "FunctionDeclaration":
    case "ClassDeclaration":
      return named(node, node.id?.name ?? DEFAULT_EXPORT);
    default:
      return named(node, DEFAULT_EXPORT);
  }
}
