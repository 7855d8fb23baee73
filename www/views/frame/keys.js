import { pressKey } from "../shared/controls.js";

/** The keys that a control uses by itself, by its selector. @type {[string, RegExp][]} */
const OWN_KEYS = [
  ["input[type=range]", /^(Arrow|Page|Home|End)/],
  ["input, textarea, select", /^(?!Tab$|Escape$|F\d)/],
  ["button, summary", /^( |Enter)$/],
  ["pre, .findings", /^(Arrow|Page|Home|End)/],
];

/**
 * Gives a key to the control that has the focus, or else to the view. Seen from the host page, every
 * key comes from the element itself, so the page could not tell typing from its own shortcuts.
 * @param {KeyboardEvent} event @param {import("../shared/view.js").View | null} view
 */
export function routeKey(event, view) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  const own = OWN_KEYS.find(([selector]) => target.matches(selector))?.[1];
  if (own?.test(event.key)) event.stopPropagation();
  else if (event.type === "keydown" && event.key && view) pressKey(event, view.keys());
}
