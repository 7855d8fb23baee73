/** What the lesson's own pictures and Copy buttons do. */

const COPIED_MS = 1500;

/** Pointing at a square lights up its diagonal on each of the two boards. */
export function connectDiagonals() {
  const boards = [...document.querySelectorAll(".diagonals table")].map((table) => [
    ...table.querySelectorAll("th + td, td + td"),
  ]);
  /** @param {number} square its index on a board */
  function lightUp(square) {
    for (const cells of boards)
      for (const cell of cells) cell.classList.toggle("lit", cell.textContent === cells[square].textContent);
  }
  for (const cells of boards)
    for (const [square, cell] of cells.entries()) cell.addEventListener("pointerenter", () => lightUp(square));
}

/** Where the clipboard is refused, the text is left selected for the reader's own copy key. @param {HTMLElement} button */
async function copy(button) {
  const source = [...(button.closest("details")?.querySelectorAll("pre") ?? [])].find((pre) => pre.offsetHeight > 0);
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.textContent ?? "");
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), COPIED_MS);
  } catch {
    getSelection()?.selectAllChildren(source);
  }
}

export function connectCopyButtons() {
  const script = `<script type="module" src="${new URL("element.js", location.href)}"></script>\n`;
  for (const markup of document.querySelectorAll(".markup pre")) markup.prepend(script);
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button.copy")))
    button.addEventListener("click", () => copy(button));
}

/** The hints and the whole program are folded on the screen, where they can be opened. */
export function unfoldWhilePrinting() {
  addEventListener("beforeprint", () => {
    const folded = document.querySelectorAll("details:not([open], .markup)");
    const setOpen = (/** @type {boolean} */ open) => {
      for (const details of folded) details.toggleAttribute("open", open);
    };
    setOpen(true);
    addEventListener("afterprint", () => setOpen(false), { once: true });
  });
}
