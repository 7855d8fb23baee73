/** Binds the element to the address bar. */

import { element, followAddress } from "./address.js";
import { fromAddress, read, toQuery, write } from "./state/link.js";
import { INITIAL } from "./state/state.js";

/** Safari allows 100 changes of address in 30 seconds. */
const ADDRESS_PAUSE_MS = 350;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let pause;
/** The newest step, while it waits for the pause to end. */
let unwritten = "";

/** A new size, view or filter is a place to go back to; a step within it is not. */
function writeAddress() {
  const [shown, { state }] = [read(INITIAL, fromAddress(location)).state, element];
  const query = toQuery(write(state));
  const isNewPlace = shown.n !== state.n || shown.view !== state.view || shown.unique !== state.unique;
  const left = isNewPlace && unwritten;
  const isShown = query === toQuery(write(shown));
  unwritten = pause && !isNewPlace && !isShown ? query : "";
  if (isShown || unwritten) return;
  try {
    if (left) history.replaceState(null, "", `?${left}`);
    history[isNewPlace ? "pushState" : "replaceState"](null, "", `?${query}`);
  } catch {
    // A sandbox, or a file opened from disk, may change its fragment only.
    location.replace(`#${query}`);
  }
  clearTimeout(pause);
  pause = setTimeout(() => {
    pause = undefined;
    writeAddress();
  }, ADDRESS_PAUSE_MS);
}

// Only a served folder has an `embed.html` for others to point at.
if (location.protocol.startsWith("http") && import.meta.url) element.site = location.origin + location.pathname;
element.addEventListener("nqueens-change", writeAddress);
addEventListener("popstate", followAddress);

// The page has nothing else to give these keys to, so they work before anything has the focus.
document.addEventListener("keydown", (event) => {
  if (event.target !== document.body || /^(ArrowUp|ArrowDown|Page|Home|End)/.test(event.key)) return;
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  if (
    !element.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true }))
  )
    event.preventDefault();
});
