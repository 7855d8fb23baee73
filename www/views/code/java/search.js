/** Finds the recursive search in a Java program, and the expressions for its n and its board. */

import { ancestor, childText, descendants, textOf } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */

/** @typedef {{ name: string, type: string }} Variable The type has no spaces, and all its brackets: `int[][]`. */

/** An index such as `row - col + n` is a diagonal's, so that array is no board. */
const INDEX = String.raw`\[\w+(-1)?\]`;
const SETS_SQUARE = String.raw`NAME(${INDEX}|\.get\(\w+\))(${INDEX}=(?!=)|\.set(CharAt)?\()`;
const IS_COPIED = String.raw`NAME\.clone\(|(copyOf|List<\w*>)\(NAME\b`;

/**
 * The ways to hold a board, the likeliest first: its type, and the code that puts a queen on it, with `NAME` for the
 * variable and `COLUMN` for the loop's. A grid of numbers comes late, since it may only mark the attacked squares.
 * @type {[type: RegExp, placing: string][]}
 */
const BOARDS = [
  [/^(char|String|Character)\[\]\[\]$|^String(Builder|Buffer)?\[\]$/, `${SETS_SQUARE}|NAME${INDEX}=(?!=)`],
  // An array of columns is given a variable. One that is given 0 or 1 holds flags.
  [/^(int|Integer|byte|short)\[\]$/, String.raw`NAME${INDEX}=(?![=\d-])|${IS_COPIED}`],
  [
    /^(\w*List|Stack|Vector|\w*Deque)<(Integer|String|StringBuilder|char\[\]|\w*List<Character>)>$/,
    String.raw`NAME\.(add|addLast|push|set)\(|${SETS_SQUARE}|${IS_COPIED}`,
  ],
  [/^(int|byte|boolean)\[\]\[\]$/, SETS_SQUARE],
  // A program that only counts may keep nothing but a flag for each column.
  [/^(boolean|int)\[\]$/, String.raw`NAME\[COLUMN\]=(\w+\[[^\]]+\]=)*(true|1);`],
];

/** The variables that can be read at the start of a method. @param {string} source @param {SyntaxNode} method @returns {Variable[]} */
function variablesOf(source, method) {
  const isStatic = (/** @type {SyntaxNode} */ node) => /\bstatic\b/.test(childText(source, node, "Modifiers"));
  const fields = (method.parent?.getChildren("FieldDeclaration") ?? []).filter(
    (field) => isStatic(field) || !isStatic(method),
  );
  const parameters = method.getChild("FormalParameters")?.getChildren("FormalParameter") ?? [];
  return [...parameters, ...fields].flatMap((declaration) => {
    const declarators =
      declaration.name === "FormalParameter" ? [declaration] : declaration.getChildren("VariableDeclarator");
    const type = textOf(source, declaration.getChild("Modifiers")?.nextSibling ?? declaration.firstChild);
    return declarators.map((declarator) => ({
      name: childText(source, declarator, "Definition"),
      type: type.replace(/\s/g, "") + "[]".repeat(declarator.getChildren("Dimension").length),
    }));
  });
}

/** Without the spaces around operators. @param {string} source @param {SyntaxNode} node */
const compactText = (source, node) => textOf(source, node).replace(/\s*([^\w\s])\s*/g, "$1");

/** @param {string} source @param {SyntaxNode} loop @param {Variable[]} variables @param {SyntaxNode[]} methods */
function findBoard(source, loop, variables, methods) {
  const called = descendants(loop, "MethodInvocation").map((call) => childText(source, call, "MethodName"));
  const helpers = methods.filter(
    (method) =>
      called.includes(childText(source, method, "Definition")) && !(method.from < loop.from && loop.to <= method.to),
  );
  const column = textOf(source, descendants(loop, "Definition")[0]);
  const code = [loop, ...helpers].map((node) => compactText(source, node)).join("\n");
  const candidates = BOARDS.flatMap(([boardType, placing]) =>
    variables.filter(
      ({ name, type }) =>
        boardType.test(type) &&
        new RegExp(placing.replace("COLUMN", column).replaceAll("NAME", `\\b${name}`)).test(code),
    ),
  );
  return candidates.at(0);
}

/** The loop over the columns counts to n. @param {string} source @param {SyntaxNode} loop @param {Variable[]} variables @param {Variable} board */
function findSize(source, loop, variables, board) {
  const [, bound = ""] =
    compactText(source, loop).match(/^for\([^;]*=(?:0;\w+<|1;\w+<=)(?:this\.)?(\w+(\.length)?);/) ?? [];
  const isReadable = /^\d+$/.test(bound) || variables.some(({ name }) => name === bound.split(".")[0]);
  if (isReadable) return bound;
  const named = variables.find(({ name, type }) => type === "int" && /^(n|size)$/i.test(name));
  return named?.name ?? (board.type.endsWith("]") ? `${board.name}.length` : undefined);
}

/** @param {string} source @param {SyntaxNode[]} methods @returns {{ body: SyntaxNode, size: string, board: string } | undefined} */
export function findSearch(source, methods) {
  for (const method of methods) {
    const body = method.getChild("Block");
    const name = childText(source, method, "Definition");
    const calls = descendants(method, "MethodInvocation").filter(
      (call) => childText(source, call, "MethodName") === name,
    );
    const loop = calls.map((call) => ancestor(call, "ForStatement") ?? ancestor(call, "WhileStatement")).find(Boolean);
    if (!body || !loop) continue;
    const variables = variablesOf(source, method);
    const board = findBoard(source, loop, variables, methods);
    const size = board && findSize(source, loop, variables, board);
    if (board && size) return { body, size, board: board.type.endsWith(">") ? `${board.name}.toArray()` : board.name };
  }
  return undefined;
}
