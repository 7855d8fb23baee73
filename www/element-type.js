/** @import { Settings } from "./state/state.js" */

/**
 * `<n-queens>` as its users see it.
 * @typedef {HTMLElement & Omit<Settings, "lang"> & { saveWork(): import("./state/saved.js").Saved, restoreWork(saved: unknown): boolean }} NQueensElement
 */

export {};
