import { bitmask } from "./bitmask.js";
import { fewest, forward } from "./forward.js";
import { marks } from "./marks.js";
import { minConflicts } from "./min-conflicts.js";
import { scan } from "./scan.js";
import { sets } from "./sets.js";

/** @import { Algorithm as AlgorithmName } from "../../../engine/algorithms.js" */

/** In the order that they are offered, the simplest first. @type {Record<AlgorithmName, import("./algorithm.js").AlgorithmView>} */
export const ALGORITHM_VIEWS = { scan, marks, sets, bitmask, forward, fewest, "min-conflicts": minConflicts };

export const SIMPLEST_FIRST = /** @type {AlgorithmName[]} */ (Object.keys(ALGORITHM_VIEWS));
