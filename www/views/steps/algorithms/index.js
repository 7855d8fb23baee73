import { bitmask } from "./bitmask.js";
import { fewest, forward } from "./forward.js";
import { marks } from "./marks.js";
import { minConflicts } from "./min-conflicts.js";
import { scan } from "./scan.js";
import { sets } from "./sets.js";

/** @type {Record<import("../../../state/settings.js").Settings["algorithm"], import("./algorithm.js").AlgorithmView>} */
export const ALGORITHM_VIEWS = { marks, scan, sets, bitmask, forward, fewest, "min-conflicts": minConflicts };
