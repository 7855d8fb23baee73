/** Tells from a text whether it is a program, in which language, or what a program printed. */

/** @typedef {import("../../state/record/record.js").Draft["language"]} DraftLanguage */

/** Lines that C, C++ and Java all have. */
const C_FAMILY = [/^(static |const |inline )*(void|int|char|long|double)[ *&[\]]+[\w:]+ ?[(=;,[]/, /^for ?\(int /];

/** Typical lines of each language. Of two with as many, the earlier wins. `other` is C#, Go, Rust, Kotlin and PHP. */
const SIGNS = {
  python: [
    /^def \w+ ?\(/,
    /^(class \w+ ?(\(.*\))?|(if|elif|while)[ (].*|for .+ in .+|else|try) ?:( *#.*)?$/,
    /^(from [\w.]+ import |import [\w., ]+$)/,
    /(^|; ?)print ?\(.*\)$|^(self\.\w|\w+ ?= ?int\(input)/,
  ],
  javascript: [
    /^(export )?(default )?(async )?function\b/,
    /^(export )?(const|let|var) ([\w$]+ ?[=;,:]|[[{])/,
    /^for ?\((const|let|var) /,
    /^console\.\w+\(|^module\.exports|^(if|return)\b.*===/,
  ],
  cpp: [
    ...C_FAMILY,
    /^(# ?(include|define)\b|using namespace |typedef |(public|private) ?:)/,
    /^(static )?bool[ *]|\b(std::|vector ?<|cout ?<<|cin ?>>)|^(printf|scanf|puts) ?\(/,
  ],
  java: [
    ...C_FAMILY,
    /^(import (static )?java|package [\w.]+;|boolean\b)/,
    /^(public|private|protected) [\w<>[\], ]+[({=;]/,
    /\bSystem\.out\.|\bnew (ArrayList|LinkedList|HashSet|Scanner)\b|\b(int|char|String) ?\[\]/,
  ],
  other: [
    /^(func|fun|(pub )?fn|impl) \w|^let mut |^package \w+$|\w :=|^<\?php/,
    /^using System|\bConsole\.Write|\bIList</,
  ],
};

/** Each of these settles it, though most lines of the program may look like another language's. @type {[RegExp, DraftLanguage][]} */
const PROOFS = [
  [/^# ?include ?[<"]/, "cpp"],
  [/^(using System\b|(func|fun|(pub )?fn) \w+ ?[(<]|<\?php|public .*\bIList<)/, "other"],
];

/** A line of a trace, or part of a board or a count in a line that is no statement. */
const OUTPUT_LINE = /^@queens |^[^=;]*([\d♛♕解]|\bQ+\b|\[\]|solution)[^=;]*$/i;
/** A crash report or a compiler's message quotes lines of the program, under a line that names their place. */
const PLACE_OF_ERROR = /^(File ".+", line \d+|\S+\.\w+:\d+)/;
/** With this many typical lines, a text is a program, however much output is pasted under it. */
const ENOUGH_SIGNS = 3;
const CHARACTERS_READ = 30_000;
const LONGEST_LINE = 300;

/** @param {string} text @returns {DraftLanguage | undefined} undefined where nothing in the text tells */
export function detectLanguage(text) {
  const lines = text
    .slice(0, CHARACTERS_READ)
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line, i, all) => line !== "" && !PLACE_OF_ERROR.test(all[i - 1] ?? ""));
  const proven = PROOFS.find(([proof]) => lines.some((line) => proof.test(line)));
  if (proven) return proven[1];

  const [best] = Object.entries(SIGNS)
    .map(([language, signs]) => ({ language, count: lines.filter((line) => signs.some((s) => s.test(line))).length }))
    .sort((one, other) => other.count - one.count);
  const outputLines = lines.filter((line) => OUTPUT_LINE.test(line) || PLACE_OF_ERROR.test(line)).length;
  if (best.count >= Math.min(ENOUGH_SIGNS, Math.max(1, outputLines)))
    return /** @type {DraftLanguage} */ (best.language);
  return outputLines > 0 ? "output" : undefined;
}
