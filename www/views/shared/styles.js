/** The stylesheets of the views that have loaded. They are constructed, so a host needs no `'unsafe-inline'`. */

/** @type {CSSStyleSheet[]} */
const sheets = [];

/** @param {string} css */
export function addStyles(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
}

/** Adds the stylesheets that a shadow root does not have yet. @param {ShadowRoot} root */
export function adoptStyles(root) {
  const missing = sheets.filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  if (missing.length > 0) root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...missing];
}
