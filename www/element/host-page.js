/** Reads the page around an element. */

/** @param {Element} element @returns {Element[]} from the nearest outward, through any shadow roots */
export function ancestorsOf(element) {
  const parent = element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** @param {Element} element */
export function languageAround(element) {
  return (
    ancestorsOf(element)
      .find((ancestor) => ancestor.hasAttribute("lang"))
      ?.getAttribute("lang") ?? null
  );
}

/** @type {CanvasRenderingContext2D | null | undefined} */
let swatch;

/** Whether a CSS colour is dark, or undefined where it is mostly transparent. @param {string} color */
function isDark(color) {
  // A colour may be written in any space, and painting it is the one way to read them all.
  swatch ??= document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!swatch) return undefined;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = color;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : 0.299 * red + 0.587 * green + 0.114 * blue < 128;
}

/** Goes by the nearest background colour or, where there is none, by the colour of the text. @param {Element} element */
export function isOnDarkPage(element) {
  for (const ancestor of ancestorsOf(element)) {
    const dark = isDark(getComputedStyle(ancestor).backgroundColor);
    if (dark !== undefined) return dark;
  }
  return isDark(getComputedStyle(element).color) === false;
}
