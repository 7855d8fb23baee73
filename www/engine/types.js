/**
 * @typedef {string[]} Board One string for each row, such as `".Q.."`.
 * @typedef {ReadonlyArray<string> | ReadonlyArray<number> | Uint32Array} BoardInput Row strings, or each row's column.
 * @typedef {[row: number, column: number]} Square Counted from 0, with row 0 on top.
 * @typedef {ReadonlyArray<Readonly<Square> | ReadonlyArray<number>>} Squares
 */

/**
 * @typedef {object} FilterOptions
 * @property {Squares} [queens] Squares that every solution must hold.
 * @property {boolean} [unique] Keep only the first board of each class under the eight symmetries.
 */

/** @typedef {{ n: number, queens: Square[], unique: boolean }} Filter Checked options, with their n. */

/**
 * @typedef {object} WorkOptions
 * @property {AbortSignal} [signal] Ends the work, and rejects with the signal's reason.
 * @property {(done: number) => void} [onProgress] Called with a share that grows from 0 to 1.
 * @property {number} [workers] How many threads to use. The default suits the device's cores and memory.
 */

/**
 * @typedef {object} Step
 * @property {"test" | "place" | "solution" | "undo"} kind
 * @property {number} row
 * @property {number} column
 * @property {Square[]} queens The queens on the board after this step.
 * @property {number[][]} marks The mark matrix after it.
 * @property {number} tested
 * @property {number} placed
 * @property {number} found
 */

export {};
