import { Picture } from "../shared/picture.js";
import { fields } from "../shared/view.js";

/** Previews a drawing, at its own aspect ratio. */
export class Preview extends Picture {
  static properties = fields("drawing");

  constructor() {
    super();
    /** @type {import("./drawings.js").Drawing | undefined} */
    this.drawing = undefined;
  }

  get aspect() {
    return this.drawing ? this.drawing.width / this.drawing.height : 1;
  }

  get content() {
    return this.drawing;
  }

  /** @param {CanvasRenderingContext2D} context @param {number} width */
  paint(context, width) {
    this.drawing?.paint(context, width);
  }

  willUpdate() {
    this.style.setProperty("--aspect", String(this.aspect));
  }
}

customElements.define("n-queens-preview", Preview);
