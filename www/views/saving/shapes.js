/** Draws a list of paths and texts as an SVG document, or on a canvas. */

/**
 * A path is moved to (x, y). It is stroked if it has a `width`, and filled otherwise.
 * @typedef {{ x: number, y: number, color: string, path: string, width?: number, dashes?: number[] }} PathShape
 * @typedef {{ x: number, y: number, color: string, text: string, size: number, align: "start" | "center" | "end" }} TextShape
 * @typedef {PathShape | TextShape} Shape
 */

const FONT = "system-ui, sans-serif";

/** @param {Shape} shape */
function svgAttributes(shape) {
  const { x, y, color } = shape;
  if ("text" in shape) {
    const anchor = shape.align === "center" ? "middle" : shape.align;
    return { x, y, fill: color, "font-family": FONT, "font-size": shape.size, "text-anchor": anchor };
  }
  const path = { d: shape.path, transform: `translate(${x} ${y})` };
  if (!shape.width) return { ...path, fill: color };
  const dashes = shape.dashes?.join(" ") || "none";
  return { ...path, fill: "none", stroke: color, "stroke-width": shape.width, "stroke-dasharray": dashes };
}

/** @param {string} name @param {Record<string, unknown>} attributes */
function svgElement(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, String(value));
  return element;
}

/** @param {readonly Shape[]} shapes @param {number} width @param {number} height */
export function shapesToSvg(shapes, width, height) {
  const root = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  for (const shape of shapes) {
    const element = svgElement("text" in shape ? "text" : "path", svgAttributes(shape));
    if ("text" in shape) element.textContent = shape.text;
    root.append(element);
  }
  return new XMLSerializer().serializeToString(root);
}

/** @param {CanvasRenderingContext2D} context @param {readonly Shape[]} shapes @param {number} scale */
export function paintShapes(context, shapes, scale) {
  for (const shape of shapes) {
    context.save();
    context.scale(scale, scale);
    context.translate(shape.x, shape.y);
    context.fillStyle = shape.color;
    context.strokeStyle = shape.color;
    if ("text" in shape) {
      context.font = `${shape.size}px ${FONT}`;
      context.textAlign = shape.align;
      context.fillText(shape.text, 0, 0);
    } else if (shape.width) {
      context.lineWidth = shape.width;
      context.setLineDash(shape.dashes ?? []);
      context.stroke(new Path2D(shape.path));
    } else context.fill(new Path2D(shape.path));
    context.restore();
  }
}
