/**
 * What passes between the page, the sandbox and the judge. Rows and columns count from 0, and lines from 1.
 * @typedef {"python" | "javascript"} Language
 * @typedef {[row: number, column: number]} Square
 */

/**
 * One execution of a program, as the page asks for it.
 * @typedef {object} Order
 * @property {string} source
 * @property {number} n The argument of `entry`, and the only line of input.
 * @property {string | null} entry An expression for the function to call; null runs the source as a script.
 * @property {boolean} [survey] Whether to look for recursion, and for the size that a script has fixed.
 * @property {string} [watch] The function to record, as a survey named it.
 * @property {number} [detail] For how many events every line is recorded; after them, only calls are.
 * @property {boolean} [brief] Whether to end the program once the survey or the detail is full.
 */

/**
 * @typedef {object} Failure
 * @property {"syntax" | "exception" | "time" | "recursion" | "output" | "memory" | "input" | "import" | "no-program"
 *   | "unreadable" | "crashed"} code
 * @property {number | null} line
 * @property {string} name The language's name for the error, or the module that is missing.
 * @property {string} message The language's own words.
 */

/**
 * A function that can be called with n alone.
 * @typedef {{ name: string, entry: string, owner: string | null }} Callable
 * @typedef {{ callables: Callable[], failure: Failure | null }} Outline
 */

/**
 * What an execution did. The program can falsify any of it, so the judge takes it for no more than its output.
 * @typedef {object} Execution
 * @property {string} printed All that it printed.
 * @property {string} output The part that is its answer: without prompts, errors, or a script around `entry`.
 * @property {{ text: string, data: unknown } | null} returned
 * @property {Failure | null} failure
 * @property {boolean} readsInput
 * @property {string[]} recursive From a survey: the functions that re-entered themselves, the busiest first.
 * @property {[string, number][]} integers From a survey: the first arguments, and the globals.
 * @property {string | null} recording JSON, which `src/judge/program/recording.rs` describes.
 */

/**
 * A language in the sandbox. `reset` takes back what earlier programs changed.
 * @typedef {object} Runtime
 * @property {(source: string) => Outline} outline
 * @property {(order: Order) => Execution | Promise<Execution>} execute
 * @property {() => void} reset
 */

/**
 * @typedef {object} Task
 * @property {"boards" | "count" | "function" | "script" | "pasted"} kind The first two are LeetCode 51 and 52.
 * @property {string | null} name
 * @property {boolean} fixed Whether the program chooses its own n.
 */

/**
 * What the program gave at one size. The totals count boards, but for a count `given` is the number itself.
 * `expected` is null above n = 12.
 * @typedef {{ scope: "all" | "one" | "count" | "nothing", expected: number | null }
 *   & Record<"given" | "right" | "invalid" | "duplicates" | "missing", number>} Answer
 */

/**
 * The judge's view of one execution.
 * @typedef {object} Assessment
 * @property {number | null} n
 * @property {"right" | "wrong" | "wrong-form" | "unread"} standing
 * @property {Answer} answer
 * @property {number | null} size The size of the boards that it gave.
 * @property {boolean} inForm Whether LeetCode would take the answer's form.
 */

/**
 * @typedef {"correct" | "wrong" | "error" | "timeout"} Verdict
 * @typedef {{ line: number | null, step: number | null } & (
 *   | { cause: "missing-check", square: Square, attacker: Square, along: "column" | "row" | "diagonal" | "antidiagonal" }
 *   | { cause: "too-strict", square: Square, lost: Square[] }
 *   | { cause: "missing-undo", square: Square | null, variable: string, lifted: Square, holds: number | null }
 *   | { cause: "shared-board", variable: string, board: string }
 *   | { cause: "stops-early" }
 *   | { cause: "wrong-type", form: "rows-are-lists" | "other" }
 * )} Finding
 */

/**
 * @typedef {object} Result
 * @property {Verdict | "undecided"} verdict
 * @property {number | null} n
 * @property {Finding["cause"] | null} cause
 * @property {number | null} line
 * @property {{ placed: number | null } | null} search
 * @property {number[]} passed The sizes at which it was judged right.
 * @property {Task} task
 * @property {Answer | null} answer
 * @property {string | null} returned
 * @property {string} printed
 * @property {Failure | null} failure
 * @property {Finding | null} finding
 * @property {import("./replay.js").Replay | null} replay
 */

/**
 * @typedef {{ stage: "loading", loaded: number, total: number } | { stage: "starting" } | { stage: "running", n: number }} Progress
 */

export {};
