/**
 * Centres these items in a panel, unless they are visible already. If they do not all fit, the last ones show.
 * `scrollIntoView` would scroll the page too.
 * @param {Element} panel @param {Iterable<Element>} items
 */
export function scrollPanelTo(panel, items) {
  const boxes = [...items].filter((item) => item instanceof HTMLElement);
  const first = boxes[0];
  const last = boxes.at(-1);
  if (!first || !last) return;
  // Client rectangles would be wrong in a slide that a transform has scaled.
  const top = first.offsetTop;
  const bottom = last.offsetTop + last.offsetHeight;
  if (top >= panel.scrollTop && bottom <= panel.scrollTop + panel.clientHeight) return;
  panel.scrollTop = Math.max((top + bottom - panel.clientHeight) / 2, bottom - panel.clientHeight);
}
