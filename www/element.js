/** Defines `<n-queens>`. */

import { NQueens } from "./views/frame/element.js";

if (!customElements.get("n-queens")) customElements.define("n-queens", NQueens);
