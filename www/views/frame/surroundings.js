import { INKS } from "../../solver/inks.js";

/** Below this width there is room for one column only. The stylesheet uses the same. */
const NARROW = 640;

/** What an element needs to know of the page around it: whether it is seen, and how boards should look. */
export class Surroundings {
  #host;
  #stop = new AbortController();
  #printing = false;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {import("../shared/view.js").Look} */
  #look = { dark: false, colors: [], pixelRatio: 0 };
  seen = false;
  narrow = true;

  /** @param {import("lit").LitElement} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  /** Resolves once the element is in view. */
  gate = () => (this.seen ? Promise.resolve() : new Promise((resume) => this.#waiting.push(() => resume(undefined))));

  #resume() {
    for (const resume of this.#waiting.splice(0)) resume();
  }

  hostConnected() {
    const host = this.#host;
    const changed = () => host.requestUpdate();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    const sight = new IntersectionObserver(
      (entries) => {
        this.seen = entries.at(-1)?.isIntersecting ?? false;
        if (this.seen) this.#resume();
        changed();
      },
      { rootMargin: "200px" },
    );
    // Rendering within the observer's own call would change the size that it is reporting.
    const resized = () => requestAnimationFrame(changed);
    const size = new ResizeObserver(resized);
    // Slides follow the window by a transform, which no observer reports.
    addEventListener("resize", resized, { signal });
    const language = new MutationObserver(changed);
    sight.observe(host);
    size.observe(host);
    language.observe(document.documentElement, { attributeFilter: ["lang", "class", "style", "data-theme"] });
    signal.addEventListener("abort", () => {
      for (const observer of [sight, size, language]) observer.disconnect();
    });

    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
    const followRatio = () => {
      changed();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
        signal,
        once: true,
      });
    };
    followRatio();
    const print = (/** @type {Event} */ { type }) => {
      this.#printing = type === "beforeprint";
      changed();
    };
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, print, { signal });
    matchMedia("print").addEventListener("change", changed, { signal });
  }

  hostDisconnected() {
    this.#stop.abort();
    this.seen = false;
    // Paused work has been aborted, and needs to wake to see that.
    this.#resume();
  }

  /** The `lang` in force around the element, through any shadow roots. */
  get language() {
    /** @type {Element | undefined} */
    let node = this.#host;
    while (node) {
      /** @type {Element | undefined} */
      const parent = node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host;
      if (parent?.hasAttribute("lang")) return parent.getAttribute("lang");
      node = parent;
    }
    return null;
  }

  /** @param {"light" | "dark" | null} theme */
  look(theme) {
    const host = this.#host;
    const [style, width] = [getComputedStyle(host), host.offsetWidth];
    // Slides are enlarged by a transform, which the canvases must make up for.
    const scale = width ? Math.max(1, Math.round((host.getBoundingClientRect().width / width) * 20) / 20) : 1;
    const printing = this.#printing || matchMedia("print").matches;
    const look = {
      dark: !printing && (theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches),
      colors: INKS.map((ink) => style.getPropertyValue(`--nqueens-${ink}`).trim()),
      pixelRatio: Math.max(devicePixelRatio * scale, printing ? 3 : 0),
    };
    if (!printing) this.narrow = width < NARROW;
    if (JSON.stringify(look) !== JSON.stringify(this.#look)) this.#look = look;
    return this.#look;
  }
}
