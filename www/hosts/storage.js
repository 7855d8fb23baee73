/** The browser's storage, which may be forbidden or full. */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @template T @param {Area} area @param {(storage: Storage) => T} use @returns {T | undefined} undefined where that fails */
export function withStorage(area, use) {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

/** @param {Area} area @param {string} key @returns {unknown} */
export const readJson = (area, key) => withStorage(area, (storage) => JSON.parse(storage.getItem(key) ?? "null"));

/** @param {Area} area @param {string} key @param {unknown} data @returns {boolean} whether it was stored */
export function writeJson(area, key, data) {
  const isStored = withStorage(area, (storage) => {
    storage.setItem(key, JSON.stringify(data));
    return true;
  });
  return isStored ?? false;
}

/** @param {Area} area @param {string} key */
export const remove = (area, key) => withStorage(area, (storage) => storage.removeItem(key));

/** Frames of one origin share its storage, so each is told by its index among its parent's frames. */
function framePath() {
  const indexes = [];
  for (let frame = /** @type {Window} */ (window); frame !== frame.parent; frame = frame.parent) {
    const { parent } = frame;
    indexes.push(Array.from({ length: parent.length }, (_, i) => parent[i]).indexOf(frame));
  }
  return indexes.length > 0 ? `${document.referrer} ${indexes}` : "";
}

/** @param {string} kind of what is stored @param {string} widget names an element within its frame */
export const keyFor = (kind, widget) => `nqueens ${kind} ${JSON.stringify([framePath(), widget])}`;
