import { readFileSync } from "node:fs";

const data = JSON.parse(readFileSync(new URL("../data/published.json", import.meta.url), "utf8"));

/** A published figure. @param {string} sequence @param {number} n @returns {number} */
export const published = (sequence, n) => data[sequence].values[n - data[sequence].first_n];
