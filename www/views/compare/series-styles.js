/** How each algorithm's line looks. Its shape and dashes tell it apart where there is no colour. */

import { html } from "lit";

/** @import { Algorithm } from "../../engine/algorithms.js" */

/**
 * A shape is a path around the origin, on a grid of 12 × 12. Dashes are used in black and white only.
 * @type {Record<Algorithm, { shape: string, light: string, dark: string, dashes: number[] }>}
 */
export const SERIES_STYLES = {
  scan: { shape: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", light: "#9c3a8f", dark: "#e79bdc", dashes: [] },
  marks: { shape: "M-4-4h8v8h-8z", light: "#b4480b", dark: "#ffa566", dashes: [] },
  sets: { shape: "M0-5.5l5.5 9.5h-11z", light: "#7a6400", dark: "#e0cb5c", dashes: [] },
  bitmask: { shape: "M0-5.5l5.5 5.5-5.5 5.5-5.5-5.5z", light: "#414957", dark: "#c9d0dc", dashes: [] },
  forward: { shape: "M0 5.5l5.5-9.5h-11z", light: "#0a7468", dark: "#55d1bf", dashes: [10, 4] },
  fewest: {
    shape: "M0-6l1.8 3.8 4.1.5-3 2.9.8 4.1L0 3.3l-3.7 2 .8-4.1-3-2.9 4.1-.5z",
    light: "#1559c0",
    dark: "#8fbfff",
    dashes: [4, 3],
  },
  "min-conflicts": {
    shape: "M-1.5-5h3v3.5H5v3H1.5V5h-3V1.5H-5v-3h3.5z",
    light: "#c0204b",
    dark: "#ff8ba5",
    dashes: [10, 3, 2, 3],
  },
};

/** @param {Algorithm} algorithm @param {{ dark: boolean, print: boolean }} style */
export function strokeOf(algorithm, { dark, print }) {
  const style = SERIES_STYLES[algorithm];
  if (print) return { color: "#000", dashes: style.dashes };
  return { color: dark ? style.dark : style.light, dashes: [] };
}

/** An algorithm's colour and dashes on the page, as CSS. @param {import("../shared/view.js").Ui} ui @param {Algorithm} algorithm */
export function cssOf({ look }, algorithm) {
  const { color, dashes } = strokeOf(algorithm, { dark: look.dark, print: look.printing });
  return `--series:${color};--dashes:${dashes.join(" ") || "none"}`;
}

/** An algorithm's shape, for a line of text. @param {import("../shared/view.js").Ui} ui @param {Algorithm} algorithm */
export const swatch = (ui, algorithm) =>
  html`<svg class="swatch" .style=${cssOf(ui, algorithm)} viewBox="-6 -6 12 12" aria-hidden="true"><path d=${SERIES_STYLES[algorithm].shape} /></svg>`;
