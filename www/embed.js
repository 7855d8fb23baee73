/** The iframe page. */

import { defineElement } from "./element/element.js";
import { inFrame } from "./hosts/frame.js";
import { setUpOwnPage } from "./hosts/own-page.js";
import { reportHeight } from "./hosts/splice.js";

defineElement((store, element) => {
  const hosting = inFrame(store, element);
  reportHeight();
  setUpOwnPage(store, element);
  return hosting;
});
