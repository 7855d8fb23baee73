/** A program's standard input, output and error, on a `Terminal`. */

import { ConsoleStdout, File, OpenFile } from "@bjorn3/browser_wasi_shim";

/** @import { Terminal } from "../terminal.js" */

/** `cin >> t; while (t--)`, as many contests begin. */
const READS_NUMBER_OF_TESTS = /(?:>>|&)\s*(\w+)\s*\)?\s*;\s*while\s*\(\s*\1\s*--/;

/** The line with n, and then perhaps a 0. */
export class Input extends OpenFile {
  #terminal;
  #before;
  #endsWithZero;
  #onRead;
  /** How often the program has asked for more than n. */
  readsAfterN = 0;

  /** @param {Terminal} terminal @param {string} code @param {boolean} endsWithZero @param {() => void} onRead */
  constructor(terminal, code, endsWithZero, onRead) {
    super(new File([]));
    this.#terminal = terminal;
    this.#before = READS_NUMBER_OF_TESTS.test(code) ? "1\n" : "";
    this.#endsWithZero = endsWithZero;
    this.#onRead = onRead;
  }

  /** @param {number} size */
  fd_read(size) {
    if (size > 0 && this.file_pos === this.file.size) {
      this.#onRead();
      this.file = new File(new TextEncoder().encode(this.#nextLine()));
      this.file_pos = 0n;
    }
    return super.fd_read(size);
  }

  #nextLine() {
    const n = this.#terminal.readLine();
    if (n !== undefined) return `${this.#before}${n}\n`;
    return ++this.readsAfterN === 1 && this.#endsWithZero ? "0\n" : "";
  }
}

/** @param {(text: string) => void} print */
export function output(print) {
  const decoder = new TextDecoder();
  return new ConsoleStdout((bytes) => print(decoder.decode(bytes, { stream: true })));
}
