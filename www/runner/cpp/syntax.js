/** Parses C and C++ with Lezer, which is quick but knows no types and not all of the grammar. */

import { parser } from "@lezer/cpp";

/** @import { SyntaxNode } from "@lezer/common" */
/** @import { Dialect } from "./toolchain.js" */

/** The names of the nodes that have a body of their own. */
export const FUNCTION = /^(FunctionDefinition|LambdaExpression)$/;

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'/g;
/** Ordinary names in C. */
const CPP_KEYWORDS =
  /\b(new|delete|class|this|try|catch|throw|template|operator|public|private|using|export|import)\b/g;
/** What comes before a name, the name with any sizes, and braces that hold no statement. */
const BRACE_VALUE = /(\b\w+\s+|[>,*&]\s*)(\w+\s*(?:\[[^\]]*\]\s*)*)(\{(?:[^;{}]|\{[^;{}]*\})*\})(?=\s*[;,])/g;
const BEFORE_BLOCK = /^(class|struct|union|enum|namespace|public|private|else|do|try|const|override|noexcept)\b/;
/** @type {Record<string, string>} */
const WORD_OPERATORS = { and: "&& ", or: "||", not: "!  ", xor: "^  " };

/** @param {string} text */
export const spacesFor = (text) => text.replace(/[^\n]/g, " ");

/** A source without its comments and the text of its strings. Everything else keeps its place. @param {string} source */
export const codeOf = (source) =>
  source.replace(COMMENT_OR_LITERAL, (text) =>
    text[0] === "/" ? spacesFor(text) : text[0] + spacesFor(text.slice(2)) + text[0],
  );

/** @param {SyntaxNode} node */
export function childrenOf(node) {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** A node and all within it, in the order written. @param {SyntaxNode} node @returns {SyntaxNode[]} */
export const nodesIn = (node) => [node, ...childrenOf(node).flatMap(nodesIn)];

/** Lezer cannot read `int a = 0, b = 0;` in a class, so this blanks the fields' initial values. @param {string} code */
function withoutFieldValues(code) {
  /** For each open bracket, whether it is a class's. @type {boolean[]} */
  const open = [];
  /** @type {{ from: number, depth: number } | undefined} */
  let value;
  let result = code;
  const tokens = /\b(?<classHead>(?:class|struct)\b[\w\s:,]*\{)|\boperator\s*[^\w\s(]+|<[\w\s,:]*>|[(){}[\];,=]/g;
  for (const { 0: token, index, groups } of code.matchAll(tokens)) {
    if (groups?.classHead || "({[".includes(token)) open.push(Boolean(groups?.classHead));
    else if (")}]".includes(token)) open.pop();
    else if (token === "=" && open.at(-1)) value ??= { from: index, depth: open.length };
    else if (",;".includes(token) && value?.depth === open.length) {
      const text = code.slice(value.from, index);
      if (!/^=\s*(default|delete)\b/.test(text))
        result = result.slice(0, value.from) + spacesFor(text) + result.slice(index);
      value = undefined;
    }
  }
  return result;
}

/** Lezer takes `int col{0};` for a function, so this blanks the braces. @param {string} code */
const withoutBraceValues = (code) =>
  code.replace(BRACE_VALUE, (match, before, name, value) =>
    BEFORE_BLOCK.test(before) || BEFORE_BLOCK.test(name) ? match : before + name + spacesFor(value),
  );

/** Respells what Lezer cannot read, character for character. @param {string} code @param {Dialect} dialect */
function readable(code, dialect) {
  const common = code.replace(/^[ \t]*#.*/gm, spacesFor).replace(/[\u0080-\uffff$]/g, "x");
  if (dialect === "c") return common.replace(CPP_KEYWORDS, (word) => `_${word.slice(1)}`);
  return withoutFieldValues(withoutBraceValues(common))
    .replace(/\b(and|or|not|xor)\b/g, (word) => WORD_OPERATORS[word])
    .replace(/\bthis(?=\s+(auto|const)\b)/g, spacesFor);
}

/** A program whose macros are expanded, with its tree. */
export class Syntax {
  #lineStarts;

  /** @param {string} source @param {Dialect} dialect */
  constructor(source, dialect) {
    this.source = source;
    this.dialect = dialect;
    this.code = codeOf(source);
    this.root = parser.parse(readable(this.code, dialect)).topNode;
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }

  /** On one line, without comments or the text of strings. @param {{ from: number, to: number }} node */
  text({ from, to }) {
    return this.code.slice(from, to).replace(/\s+/g, " ");
  }

  /** @param {{ from: number }} node */
  line({ from }) {
    return this.#lineStarts.findLastIndex((start) => start <= from) + 1;
  }
}
