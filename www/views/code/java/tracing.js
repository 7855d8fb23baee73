/**
 * Puts the tracing line into a student's Java program. The line goes first in the recursive method, and prints n, the
 * depth of the call and the board. `src/judge/program` reads a search back from those lines.
 */

import { parser } from "@lezer/java";
import { LIMITS } from "../../../runner/limits.js";
import { javaPrintLine } from "../../../runner/pasted.js";
import { findSearch } from "./search.js";
import { childText, descendants } from "./syntax.js";

/** @import { SyntaxNode } from "@lezer/common" */

/** @typedef {{ source: string, line: number, hasNewMain: boolean }} TracedProgram `line` is the added one, from 1. */

/** The depth may count from any number. The stack gives it however the method counts its rows. */
const DEPTH = "new Throwable().getStackTrace().length";

/** The white space that starts the line of a position. @param {string} source @param {number} position */
const indentAt = (source, position) => source.slice(source.lastIndexOf("\n", position) + 1).match(/^[ \t]*/)?.[0] ?? "";

/** From 1. @param {string} source @param {string} text */
const lineOf = (source, text) => source.slice(0, source.indexOf(text)).split("\n").length;

/** A `main` for a LeetCode class, which has none, and where it goes. @param {string} source @param {SyntaxNode[]} methods */
function mainFor(source, methods) {
  const nameOf = (/** @type {SyntaxNode} */ node) => childText(source, node, "Definition");
  const entry = methods.find((method) => /^(solve|total)NQueens$/.test(nameOf(method)));
  const owner = entry?.parent?.parent;
  if (!entry || !owner || methods.some((method) => nameOf(method) === "main")) return undefined;
  const indent = indentAt(source, entry.from);
  const lines = [
    "public static void main(String[] args) {",
    `${indent}for (int n = 4; n <= 6; n++) System.out.println(new ${nameOf(owner)}().${nameOf(entry)}(n));`,
    "}",
  ];
  return { at: entry.to, text: `\n${lines.map((line) => `\n${indent}${line}`).join("")}` };
}

/** @param {string} source @returns {TracedProgram | undefined} undefined where no search over a board is found */
export function addTracing(source) {
  if (source.length > LIMITS.source) return undefined;
  const program = parser.parse(source).topNode;
  const methods = descendants(program, "MethodDeclaration");
  const search = findSearch(source, methods);
  if (!search) return undefined;

  const { body, size, board } = search;
  const line = javaPrintLine(size, DEPTH, board);
  if (source.includes(line)) return { source, line: lineOf(source, line), hasNewMain: false };
  const firstStatement = body.firstChild?.nextSibling ?? body;
  const insertions = [{ at: body.from + 1, text: `\n${indentAt(source, firstStatement.from)}${line}` }];
  const main = mainFor(source, methods);
  if (main) insertions.push(main);
  // LeetCode imports the collections by itself.
  if (main && !source.includes("java.util.*")) {
    const at = program.getChild("PackageDeclaration")?.to ?? 0;
    insertions.push({ at, text: at === 0 ? "import java.util.*;\n" : "\nimport java.util.*;" });
  }
  const traced = insertions
    .sort((one, other) => other.at - one.at)
    .reduce((text, insertion) => text.slice(0, insertion.at) + insertion.text + text.slice(insertion.at), source);
  return { source: traced, line: lineOf(traced, line), hasNewMain: Boolean(main) };
}
