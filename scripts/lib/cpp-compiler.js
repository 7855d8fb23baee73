/**
 * Makes the compiler of students' C and C++: Clang, its libraries, and our precompiled header.
 * Each part takes seconds to make, so it is kept in the user's cache under a hash of all that it is made from.
 */

import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { createTar, parseTar } from "nanotar";
import { CHECKED, PREBUILT, Toolchain } from "../../www/runner/cpp/toolchain.js";
import { LIMITS } from "../../www/runner/limits.js";
import { filesUnder, hashOf } from "./hash.js";
import { announce, root } from "./shell.js";
import { cacheFolder } from "./toolchain.js";

/** @typedef {{ name: string, data: Uint8Array }} SystemFile Its name is its path under `/usr`. */

const CLANG = "node_modules/@yowasp/clang";
const GUEST = "www/runner/cpp/guest";

/** The package also has headers for other processors, and libraries that we never link. */
const NEEDED_FILE =
  /^include\/(wasm32-wasip1\/|c\+\+\/v1\/(?!__cxx03)|(__std\w+|__float\w+|std\w+|float|limits|inttypes|iso646|tgmath)\.h$)|^lib\/.*\/(crt1-reactor\.o|lib(c|c\+\+|c\+\+abi|clang_rt\.builtins|wasi-emulated-process-clocks)\.a)$/;
/** Through these, `<iostream>` and `<vector>` would load all of `std::format` into the precompiled header. */
const EMPTIED_HEADERS = ["__ostream/print.h", "__vector/vector_bool_formatter.h"];

/** @param {string} path */
const read = (path) => readFileSync(join(root, path));

/** @returns {SystemFile[]} */
function systemFiles() {
  const packaged = parseTar(new Uint8Array(read(`${CLANG}/gen/llvm-resources.tar`)))
    .filter(({ name, type }) => type === "file" && NEEDED_FILE.test(name))
    .map(({ name, data }) => ({ name, data: data ?? new Uint8Array() }));
  const own = filesUnder(`${GUEST}/include`).map((path) => ({
    name: `nq/${relative(`${GUEST}/include`, path).replaceAll(sep, "/")}`,
    data: read(path),
  }));
  return [...packaged, ...own, ...EMPTIED_HEADERS.map((name) => ({ name: `nq/${name}`, data: new Uint8Array() }))];
}

/** @param {string[]} args @param {Record<string, string | Uint8Array>} inputs */
async function clang(args, inputs) {
  const toolchain = new Toolchain(await WebAssembly.compile(read(`${CLANG}/gen/llvm.core.wasm`)), systemFiles());
  const { output, messages } = await toolchain.clang("c++", args, inputs);
  if (!output) throw new Error(`Clang failed:\n${messages}`);
  return output;
}

async function makeSystem() {
  const inputs = Object.fromEntries(filesUnder(`${GUEST}/runtime`).map((path) => [basename(path), read(path)]));
  const all = Object.keys(inputs).flatMap((name) => (name.endsWith(".cpp") ? `#include "${name}"\n` : []));
  const args = ["-O2", "-emit-obj", `-DMAX_DEPTH=${LIMITS.depth}`, "all.cpp"];
  const runtime = await clang(args, { ...inputs, "all.cpp": all.join("") });
  return createTar([...systemFiles(), { name: PREBUILT.runtime, data: runtime }]);
}

/** With `-fmodules-codegen`, the header's functions are compiled once here, and a program only links them. */
async function makeHeader() {
  const precompile = ["-emit-pch", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-fmodules-codegen"];
  const header = await clang([...CHECKED, ...precompile, "-x", "c++-header", "/usr/nq/nq-prelude.hpp"], {});
  const generate = ["-emit-obj", "-fno-validate-pch", "-x", "precompiled-header", "prelude.pch"];
  const code = await clang([...CHECKED, ...generate], { "prelude.pch": header });
  return createTar([
    { name: PREBUILT.header, data: header },
    { name: PREBUILT.headerCode, data: code },
  ]);
}

const COMPILING = [`${GUEST}/include`, "www/runner/cpp/toolchain.js", "scripts/lib/cpp-compiler.js"];

/** `www/runner/cpp/runtime.js` knows these by their names. */
const PARTS = [
  { name: "clang", sources: [], make: async () => read(`${CLANG}/gen/llvm.core.wasm`) },
  { name: "system", sources: [...COMPILING, `${GUEST}/runtime`, "www/runner/limits.js"], make: makeSystem },
  { name: "header", sources: COMPILING, make: makeHeader },
];

/** The path of a part in the cache, where it is first made if need be. @param {(typeof PARTS)[number]} part */
async function cachedPart({ name, sources, make }) {
  const hash = hashOf(`${CLANG}/package.json`, ...sources).slice(0, 12);
  // Some servers would announce a `.gz` as encoded, and the browser would then unzip it too soon.
  const path = join(cacheFolder(), "cpp", `${name}-${hash}.bin`);
  if (existsSync(path)) return path;
  announce(`Preparing the C++ compiler: ${name}`);
  const bytes = gzipSync(await make());
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, bytes);
  renameSync(`${path}.${process.pid}`, path);
  return path;
}

/** The paths of all parts, in the cache. */
export async function compilerParts() {
  const paths = [];
  for (const part of PARTS) paths.push(await cachedPart(part));
  return paths;
}
