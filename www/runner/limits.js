/** What a student's program may use. The page states these in its messages. */
export const LIMITS = {
  /** For each size. */
  seconds: 10,
  /** Of printed text that is read as the answer: the last ones, for each size. */
  characters: 2_000_000,
  /** Of printed text at which a program is stopped. Debug prints at n = 8 stay below it. */
  charactersInAll: 100_000_000,
  megabytes: 256,
  /** Of calls within calls. */
  depth: 1000,
  /** Characters of source. */
  source: 100_000,
};

/** How much of a run is looked at. */
export const BUDGETS = {
  /** Calls that a survey watches for recursion. */
  surveyedCalls: 3000,
  /** Turns of loops that a survey counts. */
  surveyedTurns: 50_000,
  /** Events that a recording holds. The usual search for n = 8 takes a fifth of them. */
  events: 30_000,
  /** Variables in a snapshot. */
  variables: 24,
  /** The rough size in bytes above which a value is only summed up. A grid for n = 12 is below it. */
  value: 1200,
  /** Characters of printed text that are shown to the student. */
  shown: 20_000,
};
