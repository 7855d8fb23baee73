import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";

export const en = {
  /** @type {(figure: unknown, total: number, unique: boolean, given: number) => unknown[]} */
  total: (figure, total, unique, given) => [
    figure,
    total === 1 ? " solution" : " solutions",
    unique ? " up to symmetry" : given ? " with these queens" : "",
  ],
  seeWhy: "See why, step by step",
  count: "Count them",
  counting: "Counting…",
  notCounted: "Not counted yet",
  tooManyToCount: say((max) => `Not counted. With more than ${max} rows to fill, it would take hours or even years.`),
  /** @type {(seconds: number) => string} */
  timeLeft: (seconds) => (seconds < 100 ? `${Math.ceil(seconds)} s left` : `${Math.round(seconds / 60)} min left`),
  solution: say((number) => `Solution ${number}`),
  goTo: "Go to solution number",
  last: "Last solution",
  random: "Random solution",
  sample: "One solution, not numbered",
  sampleExists: "These queens can be completed. Here is one way, not numbered.",
  finding: {
    first: "Looking for solution 1. This can take a long time…",
    selected: "Finding that board…",
    more: "Finding more boards…",
  },
  searchStopped: "The search has stopped.",
  stopSearch: "Stop searching",
  resumeSearch: "Search again",
  gallery: "All solutions",
  unique: "Hide rotations and reflections",
  symmetriesTitle: "Rotations and reflections",
  classOf: say((members) => `${some(members, "board")} in all`),
  symmetries: {
    identity: "This board",
    quarterTurn: "Turned 90°",
    halfTurn: "Turned 180°",
    threeQuarterTurn: "Turned 270°",
    mirror: "Mirrored left to right",
    flip: "Mirrored top to bottom",
    diagonal: "Mirrored in the ↘ diagonal",
    antiDiagonal: "Mirrored in the ↙ diagonal",
  },
  asText: "This board as text",
};

export const wordsOf = vocabulary("solutions", en);
