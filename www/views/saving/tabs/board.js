import { subjectDrawing } from "../drawings.js";
import { imageFiles } from "./tab.js";

/** @import { Component } from "../../shared/view.js" */
/** @import { Subject } from "../exports.js" */
/** @import { Style } from "../drawings.js" */

/** The tab that saves the current board or chart. */
export class BoardTab {
  #host;
  #subject;

  /** @param {Component} host @param {Subject} subject */
  constructor(host, subject) {
    this.#host = host;
    this.#subject = subject;
    this.choosesLabels = subject.figure !== undefined;
  }

  /** @param {Style} style */
  show(style) {
    const drawing = subjectDrawing(this.#subject, style);
    return { drawing, files: imageFiles(this.#host, drawing) };
  }
}
