// What the bundler provides. `rspack.config.js` and `scripts/lib/bundler.js` set these up.

/** The file's text. A stylesheet is bundled first. */
declare module "*?text" {
  const text: string;
  export default text;
}

/** The file and all that it imports, as the text of one classic script. */
declare module "*?script" {
  const text: string;
  export default text;
}

/** The file, gzipped and in base 64. */
declare module "*?gzip" {
  const text: string;
  export default text;
}

declare const BUILD: {
  /** Changes whenever any built file does. */
  version: string;
  /** The hash of each wasm file, as `fetch` takes it. */
  integrity: Record<string, string>;
};

/** Defined only in an entry that is an ES module, by `scripts/lib/as-module.js`. */
declare const ES_MODULE:
  | {
      url: string;
      /** The native `import()`, which bundlers leave alone. */
      import(url: string): Promise<unknown>;
      /** The address of each file that the entry may load. */
      addresses: Record<string, () => URL>;
    }
  | undefined;

// Rspack's documented hooks into its chunk loader.
declare let __webpack_chunk_load__: (chunk: string) => Promise<unknown>;
declare let __webpack_get_script_filename__: (chunk: string) => string;
