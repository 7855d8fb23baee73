/** What the reader has done in the lesson. It stays on this device until they clear it. */

import * as v from "valibot";
import { DeviceKeeper } from "../hosts/device-keeper.js";
import { readJson, remove, writeJson } from "../hosts/storage.js";

const KEY = "nqueens lesson";

/** The choice made in each question, "done" for each task on a board, and the programming language, as `code`. */
const Answers = v.fallback(v.record(v.string(), v.string()), {});

export const readAnswers = () => v.parse(Answers, readJson("localStorage", KEY));

/** @param {string} id @param {string} answer */
export const saveAnswer = (id, answer) => writeJson("localStorage", KEY, { ...readAnswers(), [id]: answer });

/** @type {DeviceKeeper[]} */
const keepers = [];

/**
 * Keeps the work in each task's element. It is known by the task's id, so it outlasts a change of language or theme.
 * @type {import("../hosts/types.js").Host}
 */
export function keepTaskWork(store, element) {
  const task = element.closest(".task");
  if (!task) return {};
  // A named student's work comes back without being offered first.
  element.setAttribute("student", "reader");
  store.settle();
  const keeper = new DeviceKeeper(store, `lesson ${task.id}`, () => element.requestUpdate());
  keeper.start();
  keepers.push(keeper);
  return { keeper };
}

export function connectClearButtons() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".kept button"))) {
    button.addEventListener("click", () => {
      if (!confirm(button.dataset.confirm)) return;
      for (const keeper of keepers) keeper.clear();
      remove("localStorage", KEY);
      scrollTo(0, 0);
      history.replaceState(null, "", location.pathname + location.search);
      location.reload();
    });
  }
}
