/** Finds, without running a program, its `main` and the functions that can be called with n alone. */

import { membersOf, topLevel } from "./declarations.js";
import { FUNCTION, nodesIn } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Callable } from "../types.js" */
/** @import { Class, Declarations } from "./declarations.js" */
/** @import { Syntax } from "./syntax.js" */

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {Callable["leetCodeStyle"]} leetCodeStyle
 * @property {string} code A statement that calls it with `__nq_n`, and hands on what it returns.
 * @typedef {{ parameters: number, readsArgument: boolean }} Main
 * @typedef {{ main: Main | undefined, entries: Entry[], functionNames: string[], loopReturns: number[] }} ProgramOutline
 * @typedef {NonNullable<ReturnType<Declarations["functionOf"]>>} Head
 */

const LEETCODE_NAMES = ["solveNQueens", "totalNQueens"];
const WHOLE_NUMBER = /^(const )?((un)?signed|int|long|short|size_t|u?int\d+_t|ll)\b[^*[(]*$/;
const LOOP = /^(For|While|Do)Statement$|^ForRangeLoop$/;

/** LeetCode's stub for C hands back the number of boards and of their rows through its arguments. */
const C_BOARDS_CALL =
  "{int count=0,*rows=0;char***boards=solveNQueens(__nq_n,&count,&rows);__nq_return_boards(boards,count,rows);}";

/** @param {Head} head */
const required = ({ parameters }) => parameters.filter(({ name }) => name === "ParameterDeclaration").length;

/** @param {Syntax} syntax @param {Head} head */
const takesN = (syntax, head) =>
  head.parameters.length > 0 && required(head) <= 1 && WHOLE_NUMBER.test(syntax.text(head.parameters[0]));

/** @param {Syntax} syntax @param {Head} head @param {string} call */
function statementFor(syntax, { returns }, call) {
  if (syntax.dialect === "c++") return returns === "void" ? `${call};` : `::__nq::give_back(${call});`;
  return WHOLE_NUMBER.test(returns) ? `__nq_return_number(${call});` : `${call};`;
}

/** Those that can be reached with n alone, be it for them or for the constructor. @param {Syntax} syntax @param {Declarations} declarations @param {Class} owner @returns {Entry[]} */
function methods(syntax, declarations, owner) {
  const members = membersOf(syntax, owner.node).flatMap(({ node, isPublic }) => {
    const head = declarations.functionOf(node);
    return head && /^\w+$/.test(head.name) ? { ...head, isPublic } : [];
  });
  const constructors = members.filter(({ name }) => name === owner.name);
  const needsNothing = constructors.length === 0 || constructors.some((head) => required(head) === 0);
  const isBuiltFromN = constructors.some((head) => takesN(syntax, head));
  const hasPublicStub = members.some(({ name, isPublic }) => isPublic && LEETCODE_NAMES.includes(name));
  return members.flatMap((head) => {
    const { name } = head;
    const isStub = owner.name === "Solution" && LEETCODE_NAMES.includes(name);
    // Where LeetCode's only method is private, it is listed so that the compiler says so.
    if (name === owner.name || !(head.isPublic || (isStub && !hasPublicStub))) return [];
    /** @param {string} call @param {Entry["leetCodeStyle"]} leetCodeStyle */
    const entry = (call, leetCodeStyle) => ({ name, leetCodeStyle, code: statementFor(syntax, head, call) });
    if (needsNothing && takesN(syntax, head))
      return entry(`${owner.path}().${name}(__nq_n)`, isStub ? "stub" : "other");
    return isBuiltFromN && required(head) === 0 ? entry(`${owner.path}(__nq_n).${name}()`, "other") : [];
  });
}

/** @param {Syntax} syntax @param {Head} head @param {string} prefix @returns {Entry[]} */
function freeFunction(syntax, head, prefix) {
  const { name, returns, parameters } = head;
  if (name === "solveNQueens" && returns === "char***" && parameters.length === 3) {
    return [{ name, leetCodeStyle: "stub", code: C_BOARDS_CALL }];
  }
  if (head.owner || name === "main" || !takesN(syntax, head)) return [];
  const leetCodeStyle = name === "totalNQueens" && syntax.dialect === "c" ? "callable" : "other";
  return [{ name, leetCodeStyle, code: statementFor(syntax, head, `${prefix}${name}(__nq_n)`) }];
}

/** By its text, as it must be found even where Lezer has lost its way. @param {Syntax} syntax @returns {Main | undefined} */
function findMain({ code }) {
  const match = code.match(/\bmain\s*\(([^)]*)\)[^{}()]*\{/);
  if (!match) return undefined;
  const parameters = match[1].split(",").filter((text) => !/^\s*(void)?\s*$/.test(text));
  const name = parameters[1]?.match(/(\w+)[\s[\]]*$/)?.[1];
  const body = code.slice((match.index ?? 0) + match[0].length);
  return {
    parameters: parameters.length,
    readsArgument: Boolean(name && new RegExp(`\\b${name}\\s*\\[\\s*1`).test(body)),
  };
}

/** @param {SyntaxNode | null} node @returns {boolean} */
const isInLoop = (node) =>
  node !== null && !FUNCTION.test(node.name) && (LOOP.test(node.name) || isInLoop(node.parent));

/** @param {Syntax} syntax @param {Declarations} declarations @returns {ProgramOutline} */
export function outline(syntax, declarations) {
  const main = findMain(syntax);
  const items = topLevel(syntax);
  const functions = items.flatMap(({ node, prefix }) => {
    const head = node.name === "FunctionDefinition" && declarations.functionOf(node);
    return head ? { head, prefix } : [];
  });
  const classes = declarations.classes.filter((each) => items.some(({ node }) => node.from === each.node.parent?.from));
  const entries = [
    ...functions.flatMap(({ head, prefix }) => freeFunction(syntax, head, prefix)),
    ...classes.flatMap((owner) => methods(syntax, declarations, owner)),
  ];
  const stubs = entries.filter(({ leetCodeStyle }) => leetCodeStyle === "stub");
  const nodes = nodesIn(syntax.root);
  const returns = nodes.filter((node) => node.name === "ReturnStatement" && isInLoop(node));
  const lastLines = nodes.filter(({ name }) => FUNCTION.test(name)).map(({ to }) => syntax.line({ from: to - 1 }));
  return {
    main,
    // Beside a `main`, other functions count on what it sets up.
    entries: main || stubs.length > 0 ? stubs : entries,
    functionNames: functions.map(({ head }) => head.name),
    // On a function's last line, a return cannot be told from its end.
    loopReturns: returns.map((node) => syntax.line(node)).filter((line) => !lastLines.includes(line)),
  };
}
