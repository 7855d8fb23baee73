/** The thing to do at the end of each part: a question, or a task on a board. */

import { readAnswers, saveAnswer } from "./progress.js";

/** Ticks the parts whose tasks are all done. */
function updateContents() {
  const entries = document.querySelectorAll(".contents li");
  for (const [i, part] of document.querySelectorAll("main > section").entries())
    entries[i].classList.toggle("done", !part.querySelector(".task:not(.done)"));
}

/** Shows the feedback that is in a `<template>`, and remembers the answer. @param {HTMLElement} task @param {string} answer @param {Element | null} holder of the template @param {boolean} isRight */
function respond(task, answer, holder, isRight) {
  const feedback = holder?.querySelector("template")?.content.cloneNode(true) ?? "";
  task.querySelector(".feedback")?.replaceChildren(feedback);
  task.classList.toggle("done", isRight);
  saveAnswer(task.id, answer);
  document.body.classList.add("begun");
  updateContents();
}

/** @param {HTMLElement} task */
function connectQuestion(task) {
  for (const input of task.querySelectorAll("input")) {
    const answer = () => respond(task, input.value, input.parentElement, "right" in input.dataset);
    input.addEventListener("change", answer);
    input.checked = readAnswers()[task.id] === input.value;
    if (input.checked) answer();
  }
}

/** The goal is `solved`, for the event of that name, or a setting to reach, such as `attack=2,2`. @param {HTMLElement} task @param {Element} element */
function connectBoardTask(task, element) {
  const finish = () => task.classList.contains("done") || respond(task, "done", task, true);
  if (readAnswers()[task.id]) finish();
  const [setting, value] = (task.dataset.goal ?? "").split("=");
  if (value) element.addEventListener("nqueens-change", () => element.getAttribute(setting) === value && finish());
  else element.addEventListener("nqueens-solved", finish);
}

export function connectTasks() {
  for (const task of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".task"))) {
    const element = task.querySelector("n-queens");
    if (element) connectBoardTask(task, element);
    else connectQuestion(task);
  }
}
