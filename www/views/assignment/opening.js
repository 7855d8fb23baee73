/** The controls that open a hand-in, so that a student can go on with it. */

import { html } from "lit";
import { decodeFile } from "../../engine/decode.js";
import { idOf } from "../../state/assignment.js";
import { taskOf } from "../../state/task.js";
import { button } from "../shared/controls.js";
import { pickFile } from "../shared/files.js";
import { MAX_HAND_IN_BYTES, readHandIns, settingsOfTasks } from "./hand-in.js";
import { wordsOf } from "./words.js";

/** @import { Assignment } from "../../state/assignment.js" */
/** @import { Ui } from "../shared/view.js" */

/** Opens the first hand-in in a text. @param {Ui} ui @param {Assignment} assignment @param {string} text */
async function openText(ui, assignment, text) {
  const { value: handIn } = await readHandIns(text).next();
  if (!handIn) return ui.report({ code: "no-hand-in" });
  if ("problem" in handIn) return ui.report(handIn.problem);
  if (idOf(handIn.assignment) !== idOf(assignment))
    return ui.report({ code: "other-assignment", text: handIn.assignment.title || wordsOf(ui).untitled });
  const tasks = settingsOfTasks(assignment, handIn.student).map(taskOf);
  ui.keeper?.openHandIn(
    handIn.student,
    handIn.work.map((record, i) => [tasks[i], record]),
  );
}

/** @param {Ui} ui @param {Assignment} assignment @param {() => void} [onChosen] */
export function openingControls(ui, assignment, onChosen) {
  const t = wordsOf(ui);
  /** A picture or the like is simply no hand-in. @param {{ code?: string }} error */
  const refuse = (error) => ui.report(error.code === "not-text" ? { code: "no-hand-in" } : error);
  /** @param {File} file */
  async function openFile(file) {
    onChosen?.();
    if (file.size > MAX_HAND_IN_BYTES) ui.report({ code: "huge-hand-in" });
    else await decodeFile(file).then((text) => openText(ui, assignment, text), refuse);
  }
  /** @param {ClipboardEvent} event */
  function openPasted(event) {
    event.preventDefault();
    onChosen?.();
    openText(ui, assignment, event.clipboardData?.getData("text/plain") ?? "");
  }
  return html`<details class="go-on">
    <summary>${t.goOn}</summary>
    <div class="stack tight">
      <div>${button(t.openHandIn, () => pickFile(".txt,text/plain", openFile))}</div>
      <textarea rows="2" aria-label=${t.pasteHandIn} placeholder=${t.pasteHandIn} @paste=${openPasted}></textarea>
    </div>
  </details>`;
}
