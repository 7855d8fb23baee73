/** Using the box of My code. Each function takes a page or a frame. */

/** The editable text. Playwright's `fill` and key presses work on it. */
export const box = (scope) => scope.locator("[part=answer] .cm-content");

/** What the box shows. The editor draws only the lines near the screen, so this is for short texts. */
export const textInBox = (scope) =>
  box(scope).evaluate((content) =>
    content.querySelector(".cm-placeholder") ? "" : [...content.children].map((line) => line.textContent).join("\n"),
  );

/** Pastes where the cursor is. */
export const pasteAtCursor = (scope, text) =>
  box(scope).evaluate((content, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Pastes over all that the box holds. Output is then checked by itself. */
export async function paste(scope, text) {
  await box(scope).press("ControlOrMeta+a");
  await (text === "" ? box(scope).press("Delete") : pasteAtCursor(scope, text));
}

/** Pastes a program, and runs it. */
export async function run(scope, source) {
  await paste(scope, source);
  await box(scope).press("Control+Enter");
}

/** Drops files on the box. Each is a text, a list of bytes, or a size. */
export async function drop(scope, ...contents) {
  await box(scope).evaluate((content, files) => {
    const dataTransfer = new DataTransfer();
    for (const file of files)
      dataTransfer.items.add(new File([typeof file === "string" ? file : new Uint8Array(file)], "file"));
    content.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, contents);
}

/** The language that the page took the text for. */
export const language = (scope) => scope.getByLabel("Read as").inputValue();
