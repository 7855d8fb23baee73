/** Reads a file that is chosen, pasted, or dropped anywhere on the element. */

import { decodeFile } from "../../engine/decode.js";
import { taskOf } from "../../state/task.js";

/** @import { Component } from "../shared/view.js" */

export class FileInput {
  #host;
  #use;
  #listening = new AbortController();
  /** @type {AbortController | undefined} */
  #reading;
  isDragging = false;

  /** @param {Component} host @param {(text: string) => void} use */
  constructor(host, use) {
    this.#host = host;
    this.#use = use;
    host.addController(this);
  }

  get isReading() {
    return this.#reading !== undefined;
  }

  hostConnected() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    for (const type of ["dragover", "dragleave", "drop"]) {
      this.#host
        .getRootNode()
        .addEventListener(type, (event) => this.#drag(/** @type {DragEvent} */ (event)), { signal });
    }
  }

  hostDisconnected() {
    this.#listening.abort();
  }

  /** @param {DragEvent} event */
  #drag(event) {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    this.isDragging = type === "dragover";
    this.#host.requestUpdate();
    if (type !== "drop") return;
    const hasFolder = [...dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (hasFolder) this.#host.ui.report({ code: "folder" });
    else this.open([...dataTransfer.files]);
  }

  /** @param {File[]} files */
  async open(files) {
    const { report, latestState } = this.#host.ui;
    if (files.length !== 1) return report({ code: "several-files" });
    const before = latestState();
    this.#reading?.abort();
    const reading = new AbortController();
    this.#reading = reading;
    this.#host.requestUpdate();
    try {
      const text = await decodeFile(files[0], reading.signal);
      const now = latestState();
      // The file is for the student and the task that it was given to.
      if (reading.signal.aborted || now.visit !== before.visit || taskOf(now) !== taskOf(before)) return;
      if (/\S/.test(text)) this.#use(text);
      else report({ code: "empty-file" });
    } catch (error) {
      if (!reading.signal.aborted) report(error instanceof DOMException ? { code: "file-unreadable" } : error);
    } finally {
      if (this.#reading === reading) this.#reading = undefined;
      this.#host.requestUpdate();
    }
  }
}
