/** Tells a program's language from its text, where that is plain. */

/** Lines that only one language would hold. `other` is what does not run here: C, C++, Java, C#, Go and Rust. */
const SIGNS = {
  python: [
    /^def \w+ ?\(/,
    /^(class|if|elif|else|for|while|try|except)\b.*:$/,
    /^(from [\w.]+ import |import [\w., ]+$)(?!java\.)/,
    /^print\(.*\)$/,
  ],
  javascript: [
    /^(export )?(default )?(async )?function\b/,
    /^(export )?(const|let|var) ([\w$]+ ?[=;,]|\[)/,
    /^for ?\((const|let|var) /,
    /^console\.log\(/,
  ],
  other: [
    /^(#include ?[<"]|using namespace |import java\.|package \w|public:$)/,
    /^(public|private|static) [\w<>[\], ]+ \w+ ?\(/,
    /^(void|int|bool|boolean|vector<.*>) \w+ ?[(=;[]/,
    /^(func|(pub )?fn) \w+ ?[(<]/,
    /^(let mut |for ?\(int )/,
  ],
};

const LINES_READ = 400;
const LONGEST_LINE = 300;
/** How many times more signs the winner needs than any other language. */
const MARGIN = 3;

/** @param {string} text @returns {keyof typeof SIGNS | undefined} */
export function guessLanguage(text) {
  const lines = text.split("\n", LINES_READ).map((line) => line.trim().slice(0, LONGEST_LINE));
  const [best, second] = Object.entries(SIGNS)
    .map(([name, signs]) => ({ name, votes: lines.filter((line) => signs.some((sign) => sign.test(line))).length }))
    .sort((one, other) => other.votes - one.votes);
  return best.votes > second.votes * MARGIN ? /** @type {keyof typeof SIGNS} */ (best.name) : undefined;
}

/** A text as a program, in its own language if that is plain and runs here. @param {string} source @param {import("./program.js").Program["language"]} otherwise */
export function programOf(source, otherwise) {
  const guess = guessLanguage(source);
  return { language: guess && guess !== "other" ? guess : otherwise, source };
}
