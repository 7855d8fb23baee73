/** The page on which a teacher marks a class. */

import { defineElement } from "./element/element.js";
import { MarkingPage } from "./mark/views/page.js";

// With no keeper, an element that shows a student's work leaves none of it on the device.
defineElement(() => ({}));
customElements.define("marking-page", MarkingPage);
