/** Writes the package's type declarations. */

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DIST, root, runTool } from "./shell.js";

/** The modules of `www` whose types are public. */
const PUBLIC = ["engine/solver", "engine/library", "judge", "element-type"];

/** @param {string} module */
const withDefault = (module) => [
  `export * from "./types/${module}.js";`,
  `export { default } from "./types/${module}.js";`,
];

/** The lines of each declaration file that `package.json` names. */
const ENTRIES = {
  "solver.d.ts": withDefault("engine/solver"),
  "nqueens.d.ts": withDefault("engine/library"),
  "judge.d.ts": ['export * from "./types/judge.js";'],
  "element.d.ts": [
    'import type { NQueensElement } from "./types/element-type.js";',
    "export type { NQueensElement };",
    'declare global { interface HTMLElementTagNameMap { "n-queens": NQueensElement } }',
  ],
};

/** Copies a module's declarations with all that they reach. @param {string} file @param {string} from @param {string} to */
function copyWithImports(file, from, to) {
  if (existsSync(join(to, file))) return;
  cpSync(join(from, file), join(to, file));
  for (const [, path] of readFileSync(join(from, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g)) {
    copyWithImports(join(dirname(file), `${path}.d.ts`), from, to);
  }
}

export function writeTypes() {
  const written = join(root, "target", "types");
  const language = ["--allowJs", "--strict", "--module", "nodenext", "--target", "es2023", "--types", "node"];
  const emit = ["--noCheck", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", written];
  const sources = ["www/build.d.ts", ...PUBLIC.map((module) => `www/${module}.js`)];
  runTool("typescript/bin/tsc", [...language, ...emit, ...sources]);
  for (const module of PUBLIC) copyWithImports(`${module}.d.ts`, join(written, "www"), join(DIST, "types"));
  for (const [file, lines] of Object.entries(ENTRIES)) writeFileSync(join(DIST, file), `${lines.join("\n")}\n`);
}
