/** The lesson page. Its text is in `learn/*.md`, and its figures are ordinary `<n-queens>` elements. */

import { defineElement } from "./element/element.js";
import { applyAppearance, connectCodeLanguage } from "./learn/appearance.js";
import { connectCopyButtons, connectDiagonals, unfoldWhilePrinting } from "./learn/figures.js";
import { keepPlace } from "./learn/place.js";
import { connectClearButtons, keepTaskWork } from "./learn/progress.js";
import { connectTasks } from "./learn/tasks.js";

const language = applyAppearance();
connectCodeLanguage(language);
defineElement(keepTaskWork);
connectTasks();
connectDiagonals();
connectCopyButtons();
connectClearButtons();
unfoldWhilePrinting();
keepPlace();
