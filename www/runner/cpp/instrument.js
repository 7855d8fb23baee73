/**
 * Rewrites a program, line for line, to report its calls, lines and variables, and to check its indices.
 * `guest/include/nq-hooks.h` declares what the added code calls.
 *
 * Code is only ever added, and statements only get a prefix. So where Lezer has misread the program, the result fails to
 * compile, and does not quietly do something else.
 */

import MagicString from "magic-string";
import { topLevel } from "./declarations.js";
import { childrenOf, FUNCTION, nodesIn } from "./syntax.js";
import { accessorsFor, Variables } from "./variables.js";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Declarations } from "./declarations.js" */
/** @import { Syntax } from "./syntax.js" */
/** @import { Variable } from "./variables.js" */

/**
 * A place that reports to the runtime.
 * @typedef {object} Site
 * @property {"entry" | "line" | "turn" | "return" | "index"} kind A turn is a line that a loop comes back to.
 * @property {number} line
 * @property {number} [endLine] Of an entry's function.
 * @property {string} name Of the function, as `name:line:number`; or of the array that is indexed.
 * @property {Variable[]} variables Those in reach, the function's own first, without the globals.
 */

/**
 * @typedef {object} ProgramMap
 * @property {Site[]} sites
 * @property {Variable[]} globals
 * @property {boolean} isComplete Whether every call and loop reports.
 * @property {boolean} inheritsFields Whether a method may use fields of a base class, which are not shown.
 */

/** @typedef {{ label: string, own: Variable[], outer: Variable[] }} Scope */

const LOOP_OR_BRANCH = /^(If|While|Do|Switch|Labeled|Attribute)Statement$/;
/** An expression with one of these in it cannot be evaluated a second time to find its length. */
const SIDE_EFFECT = /^(Call|Update|Assignment|Lambda|New)Expression$|^(String|CharLiteral|UpdateOp)$/;
/** @type {Record<string, Site["kind"]>} */
const STEP_KINDS = { GotoStatement: "turn", ReturnStatement: "return" };
const COMPILE_TIME = /\b(constexpr|consteval)\b/;

/** @param {SyntaxNode} node */
const isStatement = (node) => node.type.is("Statement") || node.name === "Declaration";

/** @param {Variable[]} variables */
const declareAll = (variables) => variables.map(({ declare }) => `${declare},`).join("");

/** @param {Scope} scope @returns {Scope} */
const innerScope = (scope) => ({ ...scope, own: [...scope.own] });

/** @param {Scope} scope */
function inReach({ own, outer }) {
  const named = new Map(own.map((variable) => [variable.name, variable]));
  return [...named.values(), ...outer.filter(({ name }) => !named.has(name))];
}

class Instrumenter {
  #syntax;
  #declarations;
  #variables;
  /** @type {ProgramMap} */
  map = { sites: [], globals: [], isComplete: true, inheritsFields: false };

  /** @param {Syntax} syntax @param {Declarations} declarations */
  constructor(syntax, declarations) {
    this.#syntax = syntax;
    this.#declarations = declarations;
    this.#variables = new Variables(declarations, syntax.code);
    this.text = new MagicString(syntax.source);
    /** @type {Scope} */
    const nothing = { label: "", own: [], outer: [] };
    for (const { node, prefix } of topLevel(syntax)) {
      if (node.name === "Declaration") this.map.globals.push(...this.#declaredBy(node, nothing, prefix));
      this.#visitOutsideFunction(node, nothing);
    }
    for (const owner of declarations.classes) this.text.appendLeft(owner.node.to - 1, accessorsFor(owner));
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #visitOutsideFunction(node, scope) {
    if (node.type.isError) this.map.isComplete = false;
    if (FUNCTION.test(node.name)) this.#visitFunction(node, scope);
    else for (const child of childrenOf(node)) this.#visitOutsideFunction(child, scope);
  }

  /** @param {SyntaxNode} node @param {Scope} enclosing */
  #visitFunction(node, enclosing) {
    const body = node.getChild("CompoundStatement");
    if (!body) return;
    const head = this.#readHead(node);
    const hasErrors = nodesIn(body).some(({ type }) => type.isError);
    const isSkipped = !head || COMPILE_TIME.test(this.#syntax.text({ from: node.from, to: body.from }));
    if (isSkipped || hasErrors) this.map.isComplete = false;
    if (isSkipped) return;
    const own = head.parameters
      .flatMap((parameter) => this.#declarations.variablesOf(parameter))
      .flatMap((declared) => this.#variables.add(declared, { isParameter: true }));
    const label = `${head.name}:${this.#syntax.line(node)}:${this.map.sites.length}`;
    const scope = { label, own, outer: [...head.fields, ...inReach(enclosing)] };
    const site = this.#site("entry", node, scope);
    this.map.sites[site].endLine = this.#syntax.line({ from: body.to - 1 });
    const enter = `int __nq_call __attribute__((cleanup(__nq_exit)))=__nq_enter(${site});`;
    this.text.appendLeft(body.from + 1, `${enter}${declareAll([...own, ...head.fields])}__nq_step(${site});`);
    if (!hasErrors) this.#visitStatement(body, scope);
  }

  /** The name of a function or a lambda, its parameters, and the fields that it can reach. @param {SyntaxNode} node */
  #readHead(node) {
    if (node.name === "LambdaExpression") {
      const list = node.getChild("AbstractFunctionDeclarator")?.getChild("ParameterList");
      const variable = node.parent?.getChild("Identifier");
      const name = variable && variable.from < node.from ? this.#syntax.text(variable) : "lambda";
      return { name, parameters: list ? this.#declarations.parametersOf(list) : [], fields: [] };
    }
    const head = this.#declarations.functionOf(node);
    if (!head) return undefined;
    const list = node.parent?.name === "TemplateDeclaration" ? node.parent.parent : node.parent;
    const owner = head.owner
      ? this.#declarations.classNamed(head.owner)
      : this.#declarations.classes.find(
          (each) => list?.name === "FieldDeclarationList" && each.node.from === list.from,
        );
    const hasThis = !node.getChild("static") && !owner?.staticMethods.includes(head.name);
    const fields = (owner?.fields ?? [])
      .filter(({ isStatic }) => isStatic || hasThis)
      .flatMap((field) => this.#variables.add(field, { prefix: field.isStatic ? `${owner?.name}::` : "this->" }));
    if (owner?.hasBase) this.map.inheritsFields = true;
    return { ...head, fields };
  }

  /** @param {SyntaxNode} node @param {Scope} scope Gains what the statement declares. */
  #visitStatement(node, scope, isInBlock = true) {
    if (/^(Compound|Case)Statement$/.test(node.name)) {
      const inner = node.name === "CaseStatement" ? scope : innerScope(scope);
      for (const child of childrenOf(node)) {
        if (isStatement(child)) this.#visitStatement(child, inner);
        else this.#visitOutsideFunction(child, inner);
      }
      return;
    }
    if (!/^(While|Do)Statement$/.test(node.name)) {
      const step = this.#step(STEP_KINDS[node.name] ?? "line", node, scope);
      // The second form is one statement, and leaves a later `else` to the student's own `if`.
      this.text.appendLeft(node.from, isInBlock ? `${step};` : `if(${step});else `);
    }
    if (node.name === "ForStatement") this.#visitFor(node, innerScope(scope));
    else if (node.name === "ForRangeLoop") this.#visitRangeLoop(node, innerScope(scope));
    else if (node.name === "Declaration") this.#visitDeclaration(node, scope);
    else this.#visitParts(node, scope);
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #visitParts(node, scope) {
    for (const child of childrenOf(node)) {
      const isLoopTest = child.prevSibling?.name === "while";
      if (isLoopTest && child.getChild("Declaration")) this.map.isComplete = false;
      else if (isLoopTest) this.text.appendLeft(child.from + 1, `${this.#step("turn", child, scope)},`);
      const isBody = isStatement(child) && (LOOP_OR_BRANCH.test(node.name) || child.name === "CompoundStatement");
      if (isBody) this.#visitStatement(child, scope, false);
      else this.#visitExpression(child, scope);
    }
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #visitDeclaration(node, scope) {
    if (!node.getChild("static") && !node.getChild("constexpr")) this.#visitExpression(node, scope);
    else if (nodesIn(node).some(({ name }) => name === "LambdaExpression")) this.#visitOutsideFunction(node, scope);
    const variables = this.#declaredBy(node, scope);
    scope.own.push(...variables);
    if (variables.length > 0) this.text.appendLeft(node.to, `${declareAll(variables)}0;`);
  }

  /** As in Python, the loop's line is reported before each step of its counter. @param {SyntaxNode} node @param {Scope} scope */
  #visitFor(node, scope) {
    const parts = childrenOf(node);
    const body = parts[parts.length - 1];
    const [open, close] = [parts[1], parts[parts.length - 2]];
    const clauses = parts.slice(2, -2);
    const declaration = node.getChild("Declaration");
    const counters = declaration ? this.#declaredBy(declaration, scope) : [];
    scope.own.push(...counters);
    if (declaration) {
      const hasTest = !/^\s*;/.test(this.#syntax.code.slice(declaration.to, close.from));
      this.text.appendLeft(declaration.to, declareAll(counters) + (hasTest ? "" : "1"));
    }
    const lastClause = open.to + this.#syntax.code.slice(open.to, close.from).lastIndexOf(";") + 1;
    const hasLastClause = clauses.some(({ from }) => from >= lastClause);
    this.text.appendLeft(lastClause, this.#step("turn", node, scope) + (hasLastClause ? "," : ""));
    for (const clause of clauses) this.#visitExpression(clause, scope);
    this.#visitStatement(body, scope, false);
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #visitRangeLoop(node, scope) {
    const parts = childrenOf(node);
    const [range, , body] = parts.slice(-3);
    this.#visitExpression(range, scope);
    const items = node.getChild("StructuredBindingDeclarator") ? [] : this.#declaredBy(node, scope);
    scope.own.push(...items);
    this.text.appendLeft(body.from, `if(${declareAll(items)}${this.#step("turn", node, scope)});else `);
    this.#visitStatement(body, scope, false);
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #visitExpression(node, scope) {
    if (FUNCTION.test(node.name)) return this.#visitFunction(node, scope);
    if (node.name === "CompoundStatement") return this.#visitStatement(node, scope);
    this.#checkIndex(node, scope);
    for (const child of childrenOf(node)) this.#visitExpression(child, scope);
  }

  /** Puts a check around the index of `a[i]` or `a.at(i)`. @param {SyntaxNode} node @param {Scope} scope */
  #checkIndex(node, scope) {
    const { indexed, index } = this.#readIndexing(node) ?? {};
    if (!indexed || !index || nodesIn(indexed).some(({ name }) => SIDE_EFFECT.test(name))) return;
    // `&a[n]` is a usual way to write the end of an array.
    if (node.parent?.name === "PointerExpression" && this.#syntax.code[node.parent.from] === "&") return;
    const code = this.#syntax.text(indexed);
    let [variable, depth] = [indexed, 0];
    for (; variable.name === "SubscriptExpression" && variable.firstChild; depth++) variable = variable.firstChild;
    const isBuiltIn = depth < (this.#find(this.#syntax.text(variable), scope)?.rank ?? 0);
    const isWritten = node.parent?.name === "AssignmentExpression" && node.parent.from === node.from;
    const length = isBuiltIn ? `__NQ_BUILT_IN_LENGTH(${code})` : `__NQ_LENGTH(${code},${Number(isWritten)})`;
    const site = this.map.sites.push({ kind: "index", line: this.#syntax.line(index), name: code, variables: [] }) - 1;
    this.text.appendLeft(index.from, `__nq_checked(${site},${length},`);
    this.text.prependRight(index.to, ")");
  }

  /** @param {SyntaxNode} node */
  #readIndexing(node) {
    const [first, second, third] = childrenOf(node);
    if (node.name === "SubscriptExpression") return { indexed: first, index: third };
    const isAt = node.name === "CallExpression" && /\.\s*at$/.test(this.#syntax.text(first));
    const parts = isAt ? childrenOf(second) : [];
    return parts.length === 3 ? { indexed: first.firstChild, index: parts[1] } : undefined;
  }

  /** @param {string} name @param {Scope} scope */
  #find(name, scope) {
    return [...inReach(scope), ...this.map.globals].find((variable) => variable.name === name);
  }

  /** @param {SyntaxNode} node @param {Scope} scope */
  #declaredBy(node, scope, prefix = "") {
    const isVariable = (/** @type {string} */ name) => this.#find(name, scope) !== undefined;
    return this.#declarations.variablesOf(node, isVariable).flatMap((each) => this.#variables.add(each, { prefix }));
  }

  /** @param {Site["kind"]} kind @param {SyntaxNode} node @param {Scope} scope */
  #site(kind, node, scope) {
    return (
      this.map.sites.push({ kind, line: this.#syntax.line(node), name: scope.label, variables: inReach(scope) }) - 1
    );
  }

  /** @param {Site["kind"]} kind @param {SyntaxNode} node @param {Scope} scope */
  #step(kind, node, scope) {
    return `__nq_step(${this.#site(kind, node, scope)})`;
  }
}

/** @param {Syntax} syntax @param {Declarations} declarations @returns {{ source: string, map: ProgramMap }} */
export function instrument(syntax, declarations) {
  const { text, map } = new Instrumenter(syntax, declarations);
  return { source: text.toString(), map };
}
