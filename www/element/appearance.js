/** How an element should look, which follows the page, the screen and the printer. */

import { INKS } from "../engine/inks.js";
import { ancestorsOf, isOnDarkPage } from "./host-page.js";

/** Below this width there is room for one column only. The stylesheets use the same. */
const NARROW = 640;
const PRINT_PIXEL_RATIO = 3;
const DARK = "(prefers-color-scheme: dark)";

export class Appearance {
  #host;
  /** @type {AbortController | undefined} */
  #watching;
  #printing = false;
  /** @type {import("../views/shared/view.js").Look} */
  look = { dark: false, colors: [], pixelRatio: 0, printing: false };
  narrow = true;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /** Measures the page, and from then on has the element updated when that may have changed. @param {import("../state/settings.js").Settings["theme"]} theme */
  measure(theme) {
    const host = this.#host;
    if (!host.isConnected) return;
    this.#watching ??= this.#watch();
    const style = getComputedStyle(host);
    const width = host.offsetWidth;
    // Slides are enlarged by a transform, which the canvases must make up for.
    const scale = width ? Math.max(1, Math.round((host.getBoundingClientRect().width / width) * 20) / 20) : 1;
    const printing = this.#printing || matchMedia("print").matches;
    const look = {
      dark: !printing && this.#isDark(theme),
      colors: INKS.map((ink) => style.getPropertyValue(`--nqueens-${ink}`).trim()),
      pixelRatio: Math.max(devicePixelRatio * scale, printing ? PRINT_PIXEL_RATIO : 0),
      printing,
    };
    if (!printing) this.narrow = width < NARROW;
    if (JSON.stringify(look) !== JSON.stringify(this.look)) this.look = look;
  }

  get isPrinting() {
    return this.#printing;
  }

  /** @param {import("../state/settings.js").Settings["theme"]} theme */
  #isDark(theme) {
    if (theme === "host") return isOnDarkPage(this.#host);
    return theme ? theme === "dark" : matchMedia(DARK).matches;
  }

  #watch() {
    const stop = new AbortController();
    const { signal } = stop;
    const changed = () => this.#host.requestUpdate();
    this.#watchSize(changed, signal);
    this.#watchAncestors(changed, signal);
    for (const query of [DARK, "print"]) matchMedia(query).addEventListener("change", changed, { signal });
    for (const type of ["beforeprint", "afterprint"]) {
      const print = () => {
        this.#printing = type === "beforeprint";
        changed();
      };
      addEventListener(type, print, { signal });
    }
    return stop;
  }

  /** @param {() => void} changed @param {AbortSignal} signal */
  #watchSize(changed, signal) {
    // Rendering within the observer's own call would change the size that it is reporting.
    const resized = () => requestAnimationFrame(changed);
    const observer = new ResizeObserver(resized);
    observer.observe(this.#host);
    signal.addEventListener("abort", () => observer.disconnect());
    // Slides follow the window by a transform, which no observer reports.
    addEventListener("resize", resized, { signal });
    function watchPixelRatio() {
      const onChange = () => {
        changed();
        watchPixelRatio();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { signal, once: true });
    }
    watchPixelRatio();
  }

  /** Sites switch language and theme by attributes, and may fade from one theme to the other. @param {() => void} changed @param {AbortSignal} signal */
  #watchAncestors(changed, signal) {
    const observer = new MutationObserver(changed);
    for (const ancestor of ancestorsOf(this.#host)) {
      observer.observe(ancestor, { attributes: true });
      ancestor.addEventListener("transitionend", ({ target }) => target === ancestor && changed(), { signal });
    }
    signal.addEventListener("abort", () => observer.disconnect());
    // `.sensor` inherits the page's text colour and has a transition, so it also detects a theme set by a stylesheet.
    const sensed = (/** @type {Event} */ { target }) => /** @type {Element} */ (target).matches(".sensor") && changed();
    this.#host.renderRoot.addEventListener("transitionend", sensed, { signal });
  }

  hostConnected() {
    this.#host.requestUpdate();
  }

  hostDisconnected() {
    this.#watching?.abort();
    this.#watching = undefined;
  }
}
