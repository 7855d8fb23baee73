/** What the figure dialog's tabs share. Each keeps its own choices, and gives a preview and the files to save. */

import { html } from "lit";
import { segments } from "../../shared/controls.js";
import { pngFile, svgFile } from "../drawings.js";
import { wordsOf } from "../words.js";

/** @import { Component } from "../../shared/view.js" */
/** @import { FileMaker } from "../saving.js" */
/** @import { Drawing, NamedDrawing, Style } from "../drawings.js" */

/**
 * @typedef {object} TabContent
 * @property {Drawing} drawing The preview.
 * @property {unknown} [controls]
 * @property {string} [note]
 * @property {string} [error] Why the current choices cannot be saved.
 * @property {[label: string, make: FileMaker][]} files
 */

/** @typedef {{ choosesLabels: boolean, show: (style: Style) => TabContent, close?: () => void }} FigureTab */

/** A control under its label. @param {string} label @param {unknown} control */
export const field = (label, control) =>
  html`<div class="stack tight"><span class="note" aria-hidden="true">${label}</span>${control}</div>`;

/** @type {typeof segments} */
export const choice = (label, choices, chosen, choose) => field(label, segments(label, choices, chosen, choose));

/** @param {Component} host @param {NamedDrawing} drawing @returns {TabContent["files"]} */
export function imageFiles(host, drawing) {
  const t = wordsOf(host.ui);
  return [
    [t.savePng, () => pngFile(drawing)],
    [t.saveSvg, () => svgFile(drawing)],
  ];
}
