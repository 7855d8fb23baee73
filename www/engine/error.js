/**
 * An error's stable `code`, and the values that its message names.
 * @typedef {{ code: string, [fact: string]: any }} Details
 */

/** The error that every function of the library throws. The library still works afterwards. */
export class NQueensError extends Error {
  /** @param {string} message @param {Details} details */
  constructor(message, details) {
    super(message);
    this.name = "NQueensError";
    /** A name for the cause that stays the same from one release to the next. */
    this.code = details.code;
    /** The code again, with the limit, square or line that the message names. */
    this.details = details;
  }
}

/** Builds the errors that the wasm throws. @param {string} message @param {Details} details */
export const refusal = (message, details) => new NQueensError(message, details);
