import { TreeFigure } from "../../../engine/bindings/lesson.js";
import { treeDrawing } from "../drawings.js";
import { nameOf } from "../file-names.js";
import { wordsOf } from "../words.js";
import { choice, imageFiles } from "./tab.js";

/** @import { Component } from "../../shared/view.js" */
/** @import { Search } from "../exports.js" */
/** @import { Style } from "../drawings.js" */

/** The tab that saves the search tree, whole or up to some step. */
export class TreeTab {
  choosesLabels = false;
  #host;
  #n;
  #search;
  /** @type {"whole" | "first" | "step"} */
  #extent = "whole";
  /** @type {TreeFigure | undefined} */
  #tree;

  /** @param {Component} host @param {number} n @param {Search} search */
  constructor(host, n, search) {
    this.#host = host;
    this.#n = n;
    this.#search = search;
  }

  /** @param {"whole" | "first" | "step"} extent */
  #choose(extent) {
    this.#extent = extent;
    this.#tree = undefined;
    this.#host.requestUpdate();
  }

  /** @param {Style} style */
  show(style) {
    const t = wordsOf(this.#host.ui);
    const { algorithm, step } = this.#search;
    this.#tree ??= new TreeFigure(this.#n, algorithm, this.#extent, step);
    const words = { whole: [], first: ["to-first-solution"], step: ["to-step", step] }[this.#extent];
    const drawing = treeDrawing(this.#tree, nameOf(this.#n, algorithm, "tree", ...words), style);
    const extents = /** @type {const} */ ([
      ["whole", t.wholeSearch],
      ["first", t.toFirstSolution],
      ["step", t.toStep(t.number(step))],
    ]);
    return {
      drawing,
      controls: choice(t.extent, extents, this.#extent, (extent) => this.#choose(extent)),
      note: t.treeKey(t.number(this.#tree.boards)) + (this.#tree.folded ? t.folded : ""),
      files: imageFiles(this.#host, drawing),
    };
  }
}
