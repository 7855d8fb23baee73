/**
 * Turns the programs of `www/listings/<language>/<algorithm>.*` into coloured lines for the code panel.
 *
 * Each file solves LeetCode 51 as it stands. A comment of tags belongs to the code on its line or,
 * standing alone, to the next line:
 *
 * - `@place`, `@call` and the like name what the search is doing when it runs the line;
 * - `@51` leaves the line out of problem 52;
 * - `@52 code`, which comes last, is what the line reads in problem 52.
 */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { parser as cpp } from "@lezer/cpp";
import { highlightCode } from "@lezer/highlight";
import { parser as java } from "@lezer/java";
import { parser as javascript } from "@lezer/javascript";
import { parser as python } from "@lezer/python";
import { parser as rust } from "@lezer/rust";
import { highlighter } from "../../www/views/stage/syntax.js";

/** @import { Line } from "../../www/views/stage/search.js" */

const PARSERS = { cpp, java, javascript, python, rust };
const TAGGED = /^(?<indent> *)(?<code>.*?) *(?:(?:\/\/|#) (?<comment>@.*))?$/;

/** One problem's program, without its tags. @param {string} source @param {"51" | "52"} problem */
function linesOf(source, problem) {
  const lines = [];
  let waiting = "";
  for (const line of source.trimEnd().split("\n")) {
    const { indent = "", code = "", comment = "" } = TAGGED.exec(line)?.groups ?? {};
    if (comment && !code) {
      waiting = comment;
      continue;
    }
    const [names = "", counting = code] = (comment || waiting).split("@52 ");
    const tags = names.match(/(?<=@)[a-z-]+/g) ?? [];
    waiting = "";
    if (problem === "51") lines.push({ text: indent + code, tags });
    else if (!names.includes("@51")) lines.push({ text: indent + counting, tags });
  }
  return lines;
}

/** @param {ReturnType<typeof linesOf>} lines @param {keyof typeof PARSERS} language @returns {Line[]} */
function colour(lines, language) {
  const program = lines.map(({ text }) => text).join("\n");
  /** @type {Line[]} */
  const coloured = lines.map(({ tags }) => ({ tokens: [], tags }));
  let number = 0;
  highlightCode(
    program,
    PARSERS[language].parse(program),
    highlighter,
    (text, kind) => coloured[number]?.tokens.push(kind ? [text, kind] : [text]),
    () => number++,
  );
  return coloured;
}

/** The listings in one language's folder, by algorithm and then by problem. @param {string} folder */
export function readListings(folder) {
  const language = /** @type {keyof typeof PARSERS} */ (basename(folder));
  return Object.fromEntries(
    readdirSync(folder).map((file) => {
      const source = readFileSync(join(folder, file), "utf8");
      const problems = { 51: colour(linesOf(source, "51"), language), 52: colour(linesOf(source, "52"), language) };
      return [parse(file).name, problems];
    }),
  );
}
