/** All that the chart can show, for a spreadsheet. It is the same in every language, and no field needs quoting. */

import { MEASURES, REFERENCES } from "./measures.js";

/** @import { Algorithm } from "../../engine/algorithms.js" */
/** @import { Measurements } from "./measurements.js" */

const HEADING = "n,goal,algorithm,seed,status,placed,checks,operations,found,per_queen,n_to_the_n,n_factorial";

/** @param {Measurements} measurements @param {number} n @param {Algorithm} algorithm */
function results(measurements, n, algorithm) {
  const effort = measurements.effort(n, algorithm);
  if (!effort || effort.over) return [effort ? "over" : "unmeasured", "", "", "", "", ""];
  return ["done", effort.placed, effort.checks ?? "", effort.operations, effort.found, MEASURES.perQueen(effort)];
}

/** One row for each n and algorithm. @param {Measurements} measurements @param {number} seed @param {string} name of the file */
export function csvFile(measurements, seed, name) {
  const rows = measurements.sizes.flatMap((n) =>
    measurements.algorithms.map((algorithm) => [
      n,
      measurements.first ? "first" : "all",
      algorithm,
      algorithm === "min-conflicts" ? seed : "",
      ...results(measurements, n, algorithm),
      ...REFERENCES.map(({ at }) => at(BigInt(n))),
    ]),
  );
  const lines = [HEADING, ...rows.map((fields) => fields.join())].map((line) => `${line}\r\n`);
  return new File(lines, `${name}.csv`, { type: "text/csv" });
}
