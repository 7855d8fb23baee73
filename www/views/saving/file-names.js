/** The names of saved files, without their extensions. */

import { fileOf } from "../shared/axes.js";

/** @import { Filter } from "../../engine/types.js" */
/** @import { Subject } from "./exports.js" */

/** More given queens than this are counted, not listed. */
const MAX_NAMED_QUEENS = 8;

/** @param {...(string | number)} words */
export const nameOf = (...words) => ["queens", ...words].join("-");

/** The words for a list's filter, if it has one. Squares are written as in chess. @param {Filter} filter */
function filterWords({ n, unique, queens }) {
  if (unique) return ["unique"];
  if (queens.length === 0) return [];
  if (queens.length > MAX_NAMED_QUEENS) return ["with", queens.length, "given"];
  return ["with", ...queens.map(([row, column]) => fileOf(column) + (n - row))];
}

/** @param {Subject} subject */
export const boardName = ({ name, list }) => nameOf(name, ...(list ? filterWords(list.filter) : []));

/** @param {Filter} filter @param {number} [first] how many boards the file has, if it does not have all */
export function listName(filter, first) {
  const words = first ? [...filterWords(filter), "first", first] : filterWords(filter);
  return nameOf(filter.n, ...(words.length > 0 ? words : ["all"]));
}
