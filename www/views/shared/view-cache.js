/** What views keep while the user looks at another. None of it outlasts a reload, or passes to another student. */
export class ViewCache {
  /** Solutions: the long counts that have been started, by what they count. @type {Map<string, import("../solutions/count.js").Count>} */
  counts = new Map();
  /** My code: the last run, and the replay on view. @type {import("../code/runs.js").RunCache} */
  runs = {};
  /** My code: the editor with its undo history, and the task that it was for. @type {{ task: string, state: import("@codemirror/state").EditorState } | undefined} */
  editor;
}
