/**
 * What passes between the page, the sandbox and the grader. Rows and columns count from 0, and lines from 1.
 * The types that Rust reads or writes are generated from `src/judge/program`, which documents them.
 */

/** @import * as Rust from "../engine/judge-types.js" */

/**
 * @typedef {import("./languages.js").Language} Language
 * @typedef {Rust.Square} Square
 * @typedef {Rust.Callable} Callable
 * @typedef {Rust.Outline} Outline
 * @typedef {Rust.ExecutionRequest} ExecutionRequest
 * @typedef {Rust.Execution} Execution
 * @typedef {Rust.Failure} Failure
 * @typedef {Rust.Finding} Finding
 * @typedef {Rust.AnswerSummary} AnswerSummary
 * @typedef {Omit<Rust.Judgement, "replay"> & { cause: Finding["cause"] | null, replay: import("./replay.js").Replay | null }} Result
 */

/**
 * A language, inside the sandbox's worker.
 * @typedef {object} Runtime
 * @property {(source: string) => Outline | Promise<Outline>} prepare Parses or compiles a program, and keeps it.
 * @property {(request: ExecutionRequest) => Execution | Promise<Execution>} execute Runs the kept program, as a new
 *   process.
 * @property {() => boolean} [reset] Undoes whatever the last program left behind. `false` means that it cannot, and the
 *   worker is then replaced. A runtime that keeps nothing between executions needs none.
 */

/**
 * What the page posts into the sandbox: the worker's text in parts, and the files that it starts from.
 * @typedef {{ scripts: BlobPart[], files: Record<string, ArrayBuffer> }} RuntimeFiles
 * @typedef {(signal: AbortSignal, onProgress: OnProgress) => Promise<RuntimeFiles>} LoadRuntime
 */

/**
 * @typedef {{ stage: "loading", loaded: number, total: number } | { stage: "starting" | "compiling" }
 *   | { stage: "running", n: number }} Progress
 * @typedef {(progress: Progress) => void} OnProgress
 */

export {};
