// TypeScript's grammar reads JavaScript too.
export { typescriptLanguage as grammar } from "@codemirror/lang-javascript";
