/**
 * Keeps the reader's place through a reload. The browser would restore a distance from the top, which is wrong once
 * the figures above have loaded and changed their heights.
 */

import * as v from "valibot";
import { readJson, writeJson } from "../hosts/storage.js";

const KEY = "nqueens lesson place";

/** The block at the top of the window, and where it starts, in pixels from the window's top. */
const Place = v.object({ block: v.number(), offset: v.number() });

const blocks = () => [...document.querySelectorAll("main > * > *")];

function rememberPlace() {
  const tops = blocks().map((block) => block.getBoundingClientRect());
  const block = tops.findIndex(({ bottom, height }) => height > 0 && bottom > 0);
  writeJson("sessionStorage", KEY, scrollY > 0 && block >= 0 ? { block, offset: tops[block].top } : null);
}

/** Keeps an element at one height in the window while figures load, until the reader takes over. @param {Element} element @param {number} top */
function holdInView(element, top) {
  const observer = new ResizeObserver(() => scrollBy(0, element.getBoundingClientRect().top - top));
  observer.observe(document.body);
  for (const type of ["wheel", "touchstart", "pointerdown", "keydown", "hashchange"])
    addEventListener(type, () => observer.disconnect(), { once: true, capture: true, passive: true });
}

export function keepPlace() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const linked = navigation?.type === "navigate" ? document.getElementById(location.hash.slice(1)) : null;
  const place = readJson("sessionStorage", KEY);
  if (linked) holdInView(linked, 0);
  else if (v.is(Place, place) && blocks()[place.block]) holdInView(blocks()[place.block], place.offset);
  history.scrollRestoration = "auto";
  addEventListener("pagehide", () => {
    rememberPlace();
    history.scrollRestoration = "manual";
  });
  document.addEventListener("visibilitychange", rememberPlace);
}
