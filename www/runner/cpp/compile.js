/** From a student's source to a wasm module. The forms that tell more are tried first, and the program as written last. */

import { failure } from "../failure.js";
import { isStackOverflow } from "../serve.js";
import { Declarations } from "./declarations.js";
import { compileFailure, linkFailure } from "./diagnostics.js";
import { assemble } from "./driver.js";
import { respellGccHabits } from "./gcc-habits.js";
import { instrument } from "./instrument.js";
import { outline } from "./outline.js";
import { preprocess } from "./preprocess.js";
import { codeOf, Syntax } from "./syntax.js";
import { CHECKED, PREBUILT } from "./toolchain.js";

/** @import { Failure } from "../types.js" */
/** @import { Parts } from "./driver.js" */
/** @import { ProgramMap } from "./instrument.js" */
/** @import { ProgramOutline } from "./outline.js" */
/** @import { Preprocessed } from "./preprocess.js" */
/** @import { Dialect, Toolchain } from "./toolchain.js" */

/**
 * @typedef {object} Program
 * @property {WebAssembly.Module} module
 * @property {ProgramOutline} outline
 * @property {ProgramMap | undefined} map Missing where the program could not be followed.
 * @property {Preprocessed["constants"]} constants
 * @property {string} code Without comments or macros.
 * @typedef {{ failure: Failure, reach: number }} FailedBuild With the line that the compiler came to.
 */

const ONLY_IN_CPP =
  /\busing\s+namespace\b|::|\bclass\s+\w+\s*[{:]|\b(vector|template)\s*<|\bcout\s*<<|#\s*include\s*<\w+>/;

/** The forms of a program to try, in order. @param {Preprocessed} preprocessed @param {Dialect} dialect @returns {Generator<Parts & { map?: ProgramMap }>} */
function* forms({ source, includes }, dialect) {
  const syntax = new Syntax(respellGccHabits(new Syntax(source, dialect)), dialect);
  const declarations = new Declarations(syntax);
  const hasNamespace = dialect === "c++";
  const common = { dialect, includes, outline: outline(syntax, declarations), hasNamespace, globals: [] };
  const followed = instrument(syntax, declarations);
  yield { ...common, ...followed, globals: followed.map.globals };
  yield { ...common, source: syntax.source };
  if (hasNamespace || source !== syntax.source) yield { ...common, source, hasNamespace: false };
}

/** @param {Toolchain} toolchain @param {Parts} parts @returns {Promise<WebAssembly.Module | FailedBuild>} */
async function build(toolchain, parts) {
  const { dialect, source, outline } = parts;
  const flags = [...CHECKED, "-emit-obj"];
  if (dialect === "c++") flags.push("-include-pch", `/usr/${PREBUILT.header}`, "-fno-validate-pch");
  // LeetCode refuses a function that may end without its value.
  const isForLeetCode = !outline.main && outline.entries.some(({ leetCodeStyle }) => leetCodeStyle === "stub");
  if (isForLeetCode) flags.push("-Werror=return-type");
  const compiled = await toolchain.clang(dialect, [...flags, "-x", dialect, "input"], { input: assemble(parts) });
  if (!compiled.output) {
    const reason = compileFailure(compiled.messages, source);
    return { failure: reason, reach: reason.line ?? 0 };
  }
  const linked = await toolchain.link(dialect, compiled.output);
  if (!linked.output) return { failure: linkFailure(linked.messages, source), reach: Infinity };
  return WebAssembly.compile(linked.output);
}

/** @param {Toolchain} toolchain @param {string} source @returns {Promise<Program | { failure: Failure }>} */
async function tryEachForm(toolchain, source) {
  /** @type {Dialect[]} */
  const dialects = ONLY_IN_CPP.test(codeOf(source)) ? ["c++"] : ["c", "c++"];
  /** The attempt that got furthest read the program as it was meant. @type {FailedBuild} */
  let furthest = { failure: failure("crashed"), reach: -1 };
  for (const dialect of dialects) {
    const preprocessed = await preprocess(toolchain, source, dialect);
    if ("messages" in preprocessed) return { failure: compileFailure(preprocessed.messages, source) };
    for (const parts of forms(preprocessed, dialect)) {
      const built = await build(toolchain, parts);
      if (built instanceof WebAssembly.Module) {
        const { outline, map } = parts;
        return { module: built, outline, map, constants: preprocessed.constants, code: codeOf(preprocessed.source) };
      }
      if (built.failure.code === "memory") return built;
      // The errors of a rewritten program may be ours.
      if (!parts.map && built.reach > furthest.reach) furthest = built;
    }
  }
  return furthest;
}

/** @param {Toolchain} toolchain @param {string} source @returns {Promise<Program | { failure: Failure }>} */
export async function compile(toolchain, source) {
  try {
    return await tryEachForm(toolchain, source);
  } catch (error) {
    // Code that is nested deeply enough overflows the stack of the parser or of the compiler.
    if (isStackOverflow(error) || error instanceof WebAssembly.RuntimeError) return { failure: failure("crashed") };
    throw error;
  }
}
