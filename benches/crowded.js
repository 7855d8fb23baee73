/** Positions that are hard to complete: queens packed into a square hardly larger than they need. */

import { seeded } from "../tests/common/seeded.js";

/** @typedef {{ n: number, place: string, queens: [number, number][] }} Position */

/** Where the square stands, as shares of the room above it and to its left. */
const PLACES = [
  { place: "centre", down: 0.5, right: 0.5 },
  { place: "edge", down: 0, right: 0.5 },
  { place: "corner", down: 0, right: 0 },
];

/** @param {[number, number]} one @param {[number, number]} other */
export function clash([row, column], [otherRow, otherColumn]) {
  return row === otherRow || column === otherColumn || Math.abs(row - otherRow) === Math.abs(column - otherColumn);
}

/**
 * Up to 12 non-attacking queens on boards from 24 to 32, in each place in turn. The same on every run.
 * @param {number} length @returns {Position[]}
 */
export function crowdedPositions(length) {
  const draw = seeded(1850);
  return Array.from({ length }, (_, index) => {
    const { place, down, right } = PLACES[index % PLACES.length];
    const n = 24 + draw(9);
    const wanted = 5 + draw(8);
    const side = wanted + draw(4);
    const top = Math.floor(down * (n - side));
    const left = Math.floor(right * (n - side));
    /** @type {[number, number][]} */
    let queens = [];
    for (let offers = 1; queens.length < wanted; offers++) {
      /** @type {[number, number]} */
      const offer = [top + draw(side), left + draw(side)];
      if (!queens.some((queen) => clash(queen, offer))) queens.push(offer);
      else if (offers % 200 === 0) queens = [];
    }
    return { n, place, queens };
  });
}
