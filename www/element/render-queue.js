/** However many elements a page has, only one renders in any task, so that no task is long. */

/** @type {object | undefined} */
let holder;
/** @type {{ element: object, begin: () => void }[]} */
const waiting = [];

/** Unlike a timer, a message is not slowed in a hidden tab. */
const channel = new MessageChannel();

/** @param {object} element */
function giveTurn(element) {
  holder = element;
  channel.port2.postMessage(null);
}

channel.port1.onmessage = () => {
  holder = undefined;
  const next = waiting.shift();
  if (!next) return;
  giveTurn(next.element);
  next.begin();
};

// A page is printed in the state that this event leaves it in.
addEventListener("beforeprint", () => {
  for (const { begin } of waiting.splice(0)) begin();
});

/** Nothing if the element may render now; otherwise a promise of its turn. @param {object} element */
export function turnOf(element) {
  if (!holder) giveTurn(element);
  if (holder === element) return undefined;
  return new Promise((begin) => waiting.push({ element, begin: () => begin(undefined) }));
}
