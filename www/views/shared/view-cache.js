/** What views keep while the user looks at another. None of it outlasts a reload, or passes to another student. */
export class ViewCache {
  /** Solutions: the long counts that have been started, by what they count. @type {Map<string, import("../solutions/count.js").Count>} */
  counts = new Map();
  /** My code: the last run, and the replay on view. @type {import("../code/runs.js").Kept} */
  runs = {};
  /** My code: the editor's state with its undo history, as CodeMirror writes it. @type {{ doc: string } | undefined} */
  editor;
  /** My code: the undo history of pasted output. @type {import("../check/draft.js").Draft | undefined} */
  output;
}
