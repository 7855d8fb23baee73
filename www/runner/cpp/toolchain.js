/** Clang and LLD as one WASI program, on files in memory. The build uses it too, so that both pass the same flags. */

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { LIMITS } from "../limits.js";

/** @typedef {"c" | "c++"} Dialect */
/** @typedef {Record<string, string | Uint8Array>} Inputs Files by name. */
/** @typedef {{ output: Uint8Array<ArrayBuffer> | undefined, messages: string }} ToolResult No output where it failed. */

/** What the build compiles ahead, under `/usr`. */
export const PREBUILT = { header: "lib/prelude.pch", headerCode: "lib/prelude.o", runtime: "lib/runtime.o" };

const STACK_BYTES = 8 * 2 ** 20;

/** @param {...string} folders */
const includePath = (...folders) => folders.flatMap((folder) => ["-internal-isystem", `/usr/${folder}`]);

/** WASI cannot start a process, so these are for Clang's front end, `-cc1`, and not for its driver. */
const COMMON_FLAGS = [
  ...["-triple", "wasm32-unknown-wasip1", "-fgnuc-version=4.2.1", "-fvisibility=hidden", "-mconstructor-aliases"],
  ...["-disable-free", "-disable-llvm-verifier", "-discard-value-names"],
  ...["-Wno-everything", "-ferror-limit", "1", "-fno-caret-diagnostics"],
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-Dscanf_s=scanf", "-Dprintf_s=printf"],
];

/** @type {Record<Dialect, string[]>} */
const DIALECT_FLAGS = {
  c: ["-std=gnu17", ...includePath("nq", "include", "include/wasm32-wasip1")],
  "c++": [
    "-std=gnu++23",
    ...includePath("nq", "include/wasm32-wasip1/c++/v1", "include/c++/v1", "include", "include/wasm32-wasip1"),
    ...["-fcxx-exceptions", "-fexceptions", "-fignore-exceptions"],
    // As GCC does, let a function that should return a number run off its end.
    "-fno-strict-return",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
    "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  ],
};

/** For a student's code. A variable that was never set holds -1, so that the mistake shows, and alike in every run. */
export const CHECKED = ["-O0", "-fsanitize=array-bounds", "-ftrivial-auto-var-init=pattern"];

const LINK_FLAGS = [
  ...["/usr/lib/wasm32-wasip1/crt1-reactor.o", "--entry=_initialize", `/usr/${PREBUILT.runtime}`],
  ...["-L/usr/lib/wasm32-wasip1", "-lc++", "-lc++abi", "-lc", "-lwasi-emulated-process-clocks"],
  "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a",
  ...["malloc", "calloc", "realloc", "free"].map((name) => `--wrap=${name}`),
  // A stack that lies first traps when it overflows, and cannot run into the globals.
  ...["--stack-first", "-z", `stack-size=${STACK_BYTES}`, `--max-memory=${LIMITS.megabytes * 2 ** 20}`, "--strip-all"],
];

/** Collects what a tool writes to a stream. */
class Pipe extends ConsoleStdout {
  /** @type {Uint8Array[]} */
  #chunks = [];

  constructor() {
    super((chunk) => this.#chunks.push(chunk));
  }

  bytes() {
    const all = new Uint8Array(this.#chunks.reduce((length, chunk) => length + chunk.length, 0));
    let offset = 0;
    for (const chunk of this.#chunks) {
      all.set(chunk, offset);
      offset += chunk.length;
    }
    return all;
  }
}

export class Toolchain {
  #module;
  #usr = new Directory(new Map());

  /** @param {WebAssembly.Module} module @param {Iterable<{ name: string, data?: Uint8Array }>} files What lies under `/usr`. */
  constructor(module, files) {
    this.#module = module;
    for (const { name, data } of files) this.addFile(name, data ?? new Uint8Array());
  }

  /** @param {string} path Under `/usr`. @param {Uint8Array} data */
  addFile(path, data) {
    const names = path.split("/");
    let folder = this.#usr;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory(new Map()));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], new File(data, { readonly: true }));
  }

  /** @param {Dialect} dialect @param {string[]} args @param {Inputs} inputs */
  clang(dialect, args, inputs) {
    return this.#run(["clang", "-cc1", ...COMMON_FLAGS, ...DIALECT_FLAGS[dialect], ...args], inputs);
  }

  /** Makes a program of an object file. @param {Dialect} dialect @param {Uint8Array} object */
  link(dialect, object) {
    const headerCode = dialect === "c++" ? [`/usr/${PREBUILT.headerCode}`] : [];
    return this.#run(["wasm-ld", "program.o", ...headerCode, ...LINK_FLAGS], { "program.o": object });
  }

  /** Each run is a new process in a new folder, so that none affects the next. @param {string[]} args @param {Inputs} inputs @returns {Promise<ToolResult>} */
  async #run(args, inputs) {
    /** @type {Map<string, File | Directory>} */
    const root = new Map([["usr", this.#usr]]);
    for (const [name, content] of Object.entries(inputs)) {
      root.set(name, new File(typeof content === "string" ? new TextEncoder().encode(content) : content));
    }
    // The result goes to standard output, since the shim copies a whole file for each of Clang's many small writes.
    const [output, messages] = [new Pipe(), new Pipe()];
    const streams = [new OpenFile(new File([])), output, messages, new PreopenDirectory("/", root)];
    const wasi = new WASI(["llvm", ...args, "-o", "-"], [], streams, { debug: false });
    const instance = await WebAssembly.instantiate(this.#module, { wasi_snapshot_preview1: wasi.wasiImport });
    const status = wasi.start(/** @type {any} */ (instance));
    return { output: status === 0 ? output.bytes() : undefined, messages: new TextDecoder().decode(messages.bytes()) };
  }
}
