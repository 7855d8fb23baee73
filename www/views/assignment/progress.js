/** How far a student is through an assignment. */

import { EMPTY_RECORD, hasWork, scoreOf } from "../../state/record/record.js";
import { taskOf } from "../../state/task.js";
import { settingsOfTasks } from "./hand-in.js";

/** @import { TaskRecord } from "../../state/record/record.js" */
/** @import { Settings } from "../../state/settings.js" */

/** To one decimal, rounded down, so that only a full score shows all the points. @param {number} points */
const shown = (points) => Math.floor(points * 10 + 1e-9) / 10;

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A task is done when its score can rise no more: a hint and a wrong guess are not forgotten. @param {Settings} settings @param {TaskRecord} record */
function isDone({ exercise, moves }, record) {
  if (exercise === "play") return scoreOf(record) > 0;
  return scoreOf(record) === 1 || record.tries.replace("?", "").length === moves;
}

/** @param {import("../../state/assignment.js").Assignment} assignment @param {import("../../state/state.js").State} state */
export function progressOf(assignment, { student, records }) {
  const tasks = settingsOfTasks(assignment, student).map((settings, i) => {
    const record = records[taskOf(settings)] ?? EMPTY_RECORD;
    const earned = assignment.tasks[i].points * scoreOf(record);
    return { record, earned, isStarted: hasWork(record), isDone: isDone(settings, record) };
  });
  return {
    tasks: tasks.map((task) => ({ ...task, earned: shown(task.earned) })),
    earned: shown(sum(tasks.map(({ earned }) => earned))),
    points: sum(assignment.tasks.map(({ points }) => points)),
    left: tasks.filter(({ isDone }) => !isDone).length,
  };
}
