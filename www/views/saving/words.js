import { vocabulary } from "../../i18n/index.js";
import { say, some } from "../../i18n/phrases.js";

export const en = {
  savePng: "Save as PNG",
  saveSvg: "Save as SVG",
  saveText: "Save as text",
  saveColumns: "Save the list of columns",
  saveAll: "Save all boards as JSON",
  saveFirst: say((max) => `Save the first ${max} as JSON`),
  saveFigure: "Save for print…",
  saveSearch: "Save a figure or animation…",
  saving: "Saving…",
  nothingSaved: "Nothing saved? This site may block downloads.",
  showFile: "Show it here",
  saveImage: "Right-click the picture to save or copy it.",

  figureTitle: "Save a figure",
  kind: "What to save",
  kinds: { board: "Board", tree: "Search tree", stretch: "Animation" },
  preview: "Preview",
  style: "Style",
  asOnScreen: "As on screen",
  blackAndWhite: "Black and white",
  labels: "Labels",
  noLabels: "None",

  extent: "Draw the search up to",
  wholeSearch: "The end",
  toFirstSolution: "First solution",
  toStep: say((step) => `Step ${step}`),
  treeKey: say((boards) => `${some(boards, "board")}. A cross marks a dead end, and a tick marks a solution.`),
  folded:
    " The tree is too wide to draw in full. A triangle stands for a subtree, and shows its number of boards and solutions.",

  ends: { from: "From step", to: "To step" },
  speed: "Steps per second, in the GIF",
  captioned: "Add a caption to each step",
  frameHeading: say((step) => `Step ${step}`),
  frames: say((frames, max, length) => `${some(frames, "frame")} (at most ${max}). The search ends at step ${length}.`),
  badFirstStep: say((max) => `The first step must be a whole number from 0 to ${max}.`),
  badLastStep: say((min, max) => `The last step must be a whole number from ${min} to ${max}.`),
  tooManyFrames: say((max, last) => `An animation has at most ${max} frames. End it at step ${last} or earlier.`),
  saveGif: "Save as GIF",
  saveZip: "Frames as ZIP",
};

export const wordsOf = vocabulary("saving", en);
