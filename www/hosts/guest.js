/** An element in someone else's page. It is known by that page, its settings and its index among identical elements. */

import { queryOf } from "../state/link.js";
import { isEdited } from "../state/record/record.js";
import { DeviceKeeper } from "./device-keeper.js";
import { Screen } from "./screen.js";

/** The names that elements of this document have taken. @type {Set<string>} */
const taken = new Set();

const pageAddress = () => location.pathname + location.search;

/** @type {import("./types.js").Host} */
export function asGuest(store, element) {
  const page = pageAddress();
  const kind = `${page} #${element.id} ${queryOf({ ...store.state, student: null })}`;
  let index = 0;
  while (taken.has(`${kind} ${index}`)) index++;
  const widget = `${kind} ${index}`;
  taken.add(widget);

  const screen = new Screen(store, widget);
  const wasRestored = Object.values(store.state.records).some(isEdited);
  const kept = !wasRestored && screen.load(store.state);
  if (kept) store.open(() => kept);

  const keeper = new DeviceKeeper(store, widget, () => element.requestUpdate());
  let connection = new AbortController();
  element.addController({
    hostConnected() {
      connection = new AbortController();
      keeper.start(connection.signal);
    },
    hostDisconnected() {
      connection.abort();
      screen.save();
      // A site that navigates without reloading makes the element anew on the way back.
      if (pageAddress() !== page) taken.delete(widget);
    },
  });
  return { keeper };
}
