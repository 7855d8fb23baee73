/** Writes the package's type declarations. */

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { DIST, root, runTool } from "./shell.js";

/** The modules that the public types reach. The others name Lit and `pkg`, which users don't have. */
const PUBLIC = [
  "solver/index",
  "solver/error",
  "solver/init",
  "solver/picture",
  "solver/types",
  "state/state",
  "state/saved",
  "element-type",
];

export function writeTypes() {
  const written = join(root, "target", "types");
  runTool("typescript/bin/tsc", [
    "--rootDir",
    ".",
    "--noCheck",
    "--noEmit",
    "false",
    "--declaration",
    "--emitDeclarationOnly",
    "--outDir",
    written,
  ]);
  for (const module of PUBLIC) {
    const target = join(DIST, "types", `${module}.d.ts`);
    mkdirSync(dirname(target), { recursive: true });
    copyFileSync(join(written, "www", `${module}.d.ts`), target);
  }
  writeFileSync(
    join(DIST, "nqueens.d.ts"),
    'export * from "./types/solver/index.js";\nexport { default } from "./types/solver/index.js";\n',
  );
  const tag = 'declare global { interface HTMLElementTagNameMap { "n-queens": NQueensElement } }';
  writeFileSync(
    join(DIST, "element.d.ts"),
    `import type { NQueensElement } from "./types/element-type.js";\nexport type { NQueensElement };\n${tag}\n`,
  );
}
