/** A program's one line of input, and what it prints. Every language's runtime uses one for each execution. */

import { BUDGETS, LIMITS } from "./limits.js";

export class Terminal {
  #line;
  #printed = "";
  #printedLength = 0;
  /** @type {string[]} */
  #output = [];
  #keptLength = 0;
  #outputLength = 0;
  /** @type {number | null} */
  #inputReadAt = null;
  #isLineTaken = false;

  /** @param {number} n */
  constructor(n) {
    this.#line = String(n);
  }

  /** Whether the program has printed so much that it must be stopped. */
  get isFull() {
    return this.#printedLength > LIMITS.charactersInAll;
  }

  /** Prints text that is no part of the answer: a prompt, or standard error. @param {string} text */
  show(text) {
    // One character more than is shown tells the page that the text goes on.
    if (this.#printedLength <= BUDGETS.shown) this.#printed += text.slice(0, BUDGETS.shown + 1 - this.#printedLength);
    this.#printedLength += text.length;
  }

  /** Prints to standard output. @param {string} text */
  write(text) {
    this.show(text);
    this.#output.push(text);
    this.#outputLength += text.length;
    this.#keptLength += text.length;
    if (this.#keptLength > 2 * LIMITS.characters) {
      this.#output = [this.#endOfOutput()];
      this.#keptLength = LIMITS.characters;
    }
  }

  #endOfOutput() {
    return this.#output.join("").slice(-LIMITS.characters);
  }

  /** n, without a line end; and `undefined` once it has been read. */
  readLine() {
    if (this.#isLineTaken) return undefined;
    this.#isLineTaken = true;
    this.show(`${this.#line}\n`);
    return this.readArgument();
  }

  /** n, for a program that takes it from its command line. */
  readArgument() {
    this.#inputReadAt ??= this.#outputLength;
    return this.#line;
  }

  /** What was printed so far is no part of the answer. Call it before the function that is judged. */
  clearOutput() {
    this.#output = [];
    this.#keptLength = 0;
    this.#outputLength = 0;
  }

  /** @returns {Pick<import("./types.js").Execution, "printed" | "output" | "isOutputCut" | "inputReadAt">} */
  report() {
    return {
      printed: this.#printed,
      output: this.#endOfOutput(),
      isOutputCut: this.#outputLength > LIMITS.characters,
      inputReadAt: this.#inputReadAt,
    };
  }
}
