import { LitElement } from "lit";

/** An element with no shadow root, so that the page's one stylesheet serves it. */
export class LightElement extends LitElement {
  createRenderRoot() {
    return this;
  }
}
