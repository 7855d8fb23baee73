/** The page of a SCORM package: its settings are the element's attributes, and its work is kept by the course site. */

import { defineElement } from "./element/element.js";
import { setUpOwnPage } from "./hosts/own-page.js";
import { joinCourse } from "./hosts/scorm.js";

defineElement((store, element) => {
  const hosting = joinCourse(store, element);
  setUpOwnPage(store, element);
  return hosting;
});
