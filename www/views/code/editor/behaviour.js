/** How the editor behaves, whatever its language. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { EditorView, highlightActiveLineGutter, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { highlighter } from "../../stage/syntax.js";
import { cleanText } from "../clean-text.js";
import { longText } from "./long-text.js";
import { markedLine } from "./marked-line.js";

/** For this long after Escape, Tab moves the focus and does not indent. Any other key ends that. */
const ESCAPE_MS = 60_000;

/** @param {EditorView} view */
function releaseTab(view) {
  view.setTabFocusMode(ESCAPE_MS);
  return false;
}

/** @param {() => void} run @returns {import("@codemirror/state").Extension} */
export function behaviour(run) {
  function runKey() {
    run();
    return true;
  }
  return [
    lineNumbers(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    syntaxHighlighting(highlighter),
    markedLine,
    longText,
    EditorView.clipboardInputFilter.of(cleanText),
    // CodeMirror would splice a dropped file in at the cursor. `FileInput` takes it instead.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    keymap.of([
      { key: "Escape", run: releaseTab },
      { key: "Mod-Enter", run: runKey },
      { key: "Ctrl-Enter", run: runKey },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
  ];
}
