import { vocabulary } from "../i18n/index.js";
import { say } from "../i18n/phrases.js";

export const en = {
  saving: "Saving…",
  saved: say((percent) => `Saved. Score in your course: ${percent}%.`),
  unsaved: "Not saved yet. Keep this page open, and it will try again.",
  noRoom: say((parts) => `The course has no room for ${parts}, so you will not see that on another device.`),
  losses: {
    undo: "your undo history",
    answer: "your program's output",
    program: "your program",
    predictions: "your predictions",
    board: "your board",
  },
  alone: "This page is not connected to a course, so no score is recorded. Open it from your course site.",
  review: "Your course has opened this for viewing only, so nothing that you do now is recorded.",
};

export const wordsOf = vocabulary("course", en);
