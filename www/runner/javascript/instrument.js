/**
 * Rewrites a program so that it runs as a script and reports to `$watcher`, as JavaScript has no tracing hook.
 * No line is added or removed, so an error's line is the student's own.
 */

import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { DEFAULT_EXPORT, isFunction, isLoop } from "./outline.js";
import { visibleIn } from "./scopes.js";

/** @import { AnyNode, Function as AnyFunction, ImportDeclaration, Program } from "acorn" */
/** @import { ExecutionRequest } from "../types.js" */

/** @param {AnyNode} node */
const lineOf = (node) => node.loc?.start.line;

/** Names a function in the same way on every run. @param {AnyFunction} node @param {any} parent */
function label(node, parent) {
  const name = node.id ?? parent.id ?? parent.key ?? parent.left?.property ?? parent.left;
  return `${name?.name ?? ""}:${node.start}`;
}

/** A function written as an argument, as for `forEach`, is a part of the one around it. @param {AnyNode} node @param {AnyNode} parent */
const isCallback = (node, parent) =>
  isFunction(node) && !node.id && parent.type === "CallExpression" && parent.callee !== node;

/** @param {ImportDeclaration} node */
function asRequire({ source, specifiers }) {
  const bindings = specifiers.map((specifier) => {
    const member = "imported" in specifier && "name" in specifier.imported ? `.${specifier.imported.name}` : "";
    return `var ${specifier.local.name} = require(${source.raw})${member};`;
  });
  return bindings.join("");
}

/** @param {MagicString} code @param {Program} program */
function removeModuleSyntax(code, program) {
  const replace = (/** @type {number} */ start, /** @type {number} */ end, text = "") =>
    code.update(start, end, text + code.original.slice(start, end).replace(/[^\n]/g, ""));
  for (const node of program.body) {
    if (node.type === "ImportDeclaration") {
      replace(node.start, node.end, asRequire(node));
    } else if (node.type === "ExportNamedDeclaration") {
      replace(node.start, node.declaration?.start ?? node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      const hasName = "id" in node.declaration && node.declaration.id;
      replace(node.start, node.declaration.start, hasName ? "" : `${DEFAULT_EXPORT} = `);
    }
  }
}

/** Nodes are met from the inside out, so each wrapping goes around the earlier ones. @param {MagicString} code @param {{ start: number, end: number }} range @param {string} before @param {string} after */
function wrap(code, { start, end }, before, after) {
  code.prependRight(start, before);
  code.appendLeft(end, after);
}

/** Makes a function report its calls. @param {MagicString} code @param {AnyFunction} node @param {string} facts */
function reportCalls(code, { body }, facts) {
  const before = `const $call = $watcher.enter(${facts}); try {`;
  const after = "} catch ($error) { $call.threw = true; throw $error; } finally { $watcher.exit($call); }";
  if (body.type !== "BlockStatement") return wrap(code, body, `{ ${before} return `, `${after} }`);
  const first = body.body.find((statement) => !("directive" in statement));
  // A call that reaches the closing brace ends there, and not at the last `return` that it passed.
  const atEnd = `; $call.line = ${body.loc?.end.line}; `;
  if (first) wrap(code, { start: first.start, end: body.end - 1 }, before, atEnd + after);
}

/** The names in reach, and a function that reads the one at an index. @param {string[]} names */
function reader(names) {
  const cases = names.map((name, index) => `case ${index}: return ${name};`);
  return `"${names}", ($index) => { switch ($index) { ${cases.join(" ")} } }`;
}

/** The variables of the watched function, then those around it. @param {AnyNode[]} path @param {number} at Its place in the path. */
const inReach = (path, at) => reader([...visibleIn([...path.slice(at), ...path.slice(0, at).reverse()]), "this"]);

/** @param {AnyNode} node @param {AnyNode} parent */
function isStep(node, parent) {
  if (node.type === "VariableDeclaration") return !parent.type.startsWith("For");
  const silent = ["BlockStatement", "EmptyStatement"].includes(node.type) || "directive" in node;
  return node.type.endsWith("Statement") && !silent && parent.type !== "LabeledStatement";
}

/** @param {MagicString} code @param {AnyNode[]} path From the program down to a node. @param {string} watch */
function record(code, path, watch) {
  const [parent, node] = path.slice(-2);
  const at = path.findLastIndex((each, index) => isFunction(each) && !isCallback(each, path[index - 1]));
  const owner = path[at];
  if (!isFunction(owner) || label(owner, path[at - 1]) !== watch) return;
  if (node === owner) {
    reportCalls(code, owner, `${lineOf(node)}, ${inReach(path, at)}`);
  } else if (isStep(node, parent)) {
    const report = `$watcher.line($call, ${lineOf(node)}, ${inReach(path.slice(0, -1), at)});`;
    const alone = !["BlockStatement", "SwitchCase"].includes(parent.type);
    wrap(code, node, alone ? `{ ${report}` : report, alone ? "}" : "");
  }
}

/** @param {MagicString} code @param {AnyNode[]} path */
function survey(code, path) {
  const [parent, node] = path.slice(-2);
  if (isLoop(node) && "body" in node) wrap(code, /** @type {AnyNode} */ (node.body), "{ $watcher.turn(); ", "}");
  if (!isFunction(node)) return;
  if (!isCallback(node, parent)) reportCalls(code, node, `"${label(node, parent)}", ${reader(visibleIn([node]))}`);
  else if (node.expression) wrap(code, node.body, "($watcher.turn(), ", ")");
  else wrap(code, node.body, "{ $watcher.turn(); ", "}");
}

/** The name of the method that a node calls. @param {AnyNode} node */
function methodCalled(node) {
  const callee = node.type === "CallExpression" ? node.callee : undefined;
  return callee?.type === "MemberExpression" && callee.property.type === "Identifier" ? callee.property.name : "";
}

/** The grid in a loop whose whole body is `grid.push(row)` or `grid[i] = row`. @param {AnyNode} body */
function gridFilledBy(body) {
  const statement = body.type === "BlockStatement" && body.body.length === 1 ? body.body[0] : body;
  if (statement.type !== "ExpressionStatement") return undefined;
  const { expression } = statement;
  if (expression.type === "AssignmentExpression" && expression.left.type === "MemberExpression")
    return expression.right.type === "Identifier" ? expression.left.object : undefined;
  if (expression.type !== "CallExpression" || expression.callee.type !== "MemberExpression") return undefined;
  const pushesName = methodCalled(expression) === "push" && expression.arguments[0]?.type === "Identifier";
  return pushesName ? expression.callee.object : undefined;
}

/** Passes each grid that may be built from one row to `$watcher.separate`. @param {MagicString} code @param {AnyNode} node */
function separateRows(code, node) {
  if (["fill", "from", "map"].includes(methodCalled(node)))
    wrap(code, node, "$watcher.separate(", `, ${lineOf(node)})`);
  const grid = node.type === "ForStatement" && gridFilledBy(node.body);
  if (grid)
    wrap(code, node, "{", `; $watcher.separate(${code.original.slice(grid.start, grid.end)}, ${lineOf(grid)}); }`);
}

/**
 * QuickJS does not say where it was interrupted. So each loop counts its turns since it was entered, and `$loop` is the
 * line of the one with the most: an endless loop, and not a short one that it calls.
 * @param {MagicString} code @param {AnyNode[]} path
 */
function countTurns(code, path) {
  const [parent, node] = path.slice(-2);
  if (isLoop(node) && "body" in node) {
    const count = `{ if (++$turns > $mostTurns) { $mostTurns = $turns; $loop = ${lineOf(node)}; } `;
    wrap(code, /** @type {AnyNode} */ (node.body), count, "}");
  }
  // A label must stay directly on its loop.
  const startsLoop = (isLoop(node) || node.type === "LabeledStatement") && parent.type !== "LabeledStatement";
  if (startsLoop) wrap(code, node, "{ let $turns = 0; ", "}");
}

/**
 * Gives the script, and an expression for the reader of its globals.
 * @param {import("./parse.js").Parsed} program @param {ExecutionRequest["watch"]} watch
 */
export function instrument({ source, tree }, watch) {
  const code = new MagicString(source);
  removeModuleSyntax(code, tree);
  fullAncestor(tree, (node, _state, ancestors) => {
    const path = /** @type {AnyNode[]} */ (ancestors);
    if (node === tree) return;
    countTurns(code, path);
    if (watch?.kind === "survey") survey(code, path);
    else if (watch?.kind === "record") record(code, path, watch.function);
    else if (watch?.kind === "separate-rows") separateRows(code, node);
  });
  return { script: code.toString(), globals: reader(visibleIn([tree])) };
}
