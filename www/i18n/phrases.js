/** Helpers for writing English words. They give the types that every translation then follows. */

/** Marks a phrase with values in it. @param {(...values: (string | number)[]) => string} phrase */
export const say = (phrase) => phrase;

/** Words a problem from its details. @param {(problem: any) => string} wording */
export const fault = (wording) => wording;

/** Such as "1 queen" or "3 queens". @param {string | number} count @param {string} noun */
export const some = (count, noun) => `${count} ${noun}${String(count) === "1" ? "" : "s"}`;
