/**
 * Scrolls a panel, and never the page, to put these items in its middle, unless they show already.
 * If they do not all fit, the last ones show.
 * @param {Element} panel @param {Iterable<Element>} items
 */
export function scrollPanelTo(panel, items) {
  const boxes = [...items].filter((item) => item instanceof HTMLElement);
  const first = boxes[0];
  const last = boxes.at(-1);
  if (!first || !last) return;
  // Offsets, unlike client rectangles, hold in a slide that is scaled.
  const top = first.offsetTop;
  const bottom = last.offsetTop + last.offsetHeight;
  if (top >= panel.scrollTop && bottom <= panel.scrollTop + panel.clientHeight) return;
  panel.scrollTop = Math.max((top + bottom - panel.clientHeight) / 2, bottom - panel.clientHeight);
}
