import { boardDrawing } from "../drawings.js";
import { imageFiles } from "./tab.js";

/** @import { Component } from "../../shared/view.js" */
/** @import { Subject } from "../exports.js" */
/** @import { Style } from "../drawings.js" */

/** The tab that saves the current board. */
export class BoardTab {
  #host;
  #subject;

  /** @param {Component} host @param {Subject} subject */
  constructor(host, subject) {
    this.#host = host;
    this.#subject = subject;
    this.choosesLabels = !subject.huge;
  }

  /** @param {Style} style */
  show(style) {
    const drawing = boardDrawing(this.#subject, style);
    return { drawing, files: imageFiles(this.#host, drawing) };
  }
}
