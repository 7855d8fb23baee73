/** Limits on how much is read, so that a zip bomb is refused before it is unpacked. */

/** @typedef {{ files: number, bytes: number }} Amount */

/** For all that is added at once. Only the files that are opened count toward the bytes. @type {Amount} */
export const MAX_AT_ONCE = { files: 40_000, bytes: 4 * 2 ** 30 };
/** Of zips within zips. */
export const MAX_DEPTH = 4;
/** A zip may use this much of the limits of what holds it, so one student's cannot crowd out the rest. */
const ZIP_SHARE = 1 / 4;

export class OverLimit extends Error {
  /** @param {Allowance} allowance the one that ran out */
  constructor(allowance) {
    super("too many files, or too many bytes");
    this.allowance = allowance;
    this.details = { code: allowance.depth === 0 ? "too-much" : "zip-too-large", ...allowance.max };
  }
}

export class Allowance {
  #outer;
  #spent = { files: 0, bytes: 0 };

  /** @param {Allowance} [outer] for a zip, the allowance of what holds it */
  constructor(outer) {
    this.#outer = outer;
    /** How many zips deep it is. @type {number} */
    this.depth = outer ? outer.depth + 1 : 0;
    const share = ZIP_SHARE ** this.depth;
    this.max = { files: Math.floor(MAX_AT_ONCE.files * share), bytes: MAX_AT_ONCE.bytes * share };
  }

  /** Throws unless this much more fits. @param {Amount} amount */
  check({ files, bytes }) {
    if (this.#spent.files + files > this.max.files || this.#spent.bytes + bytes > this.max.bytes) {
      throw new OverLimit(this);
    }
  }

  /** @param {Amount} amount */
  spend(amount) {
    this.check(amount);
    this.#spent.files += amount.files;
    this.#spent.bytes += amount.bytes;
    this.#outer?.spend(amount);
  }
}
