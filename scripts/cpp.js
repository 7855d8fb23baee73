/** Writes `dist/cpp`. It is a command of its own, so that `npm start` can serve the page while this is at work. */

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundleToText, source } from "./lib/bundler.js";
import { compilerParts } from "./lib/cpp-compiler.js";
import { filesUnder } from "./lib/hash.js";
import { packageLicences } from "./lib/licences.js";
import { DIST, root } from "./lib/shell.js";

const folder = join(DIST, "cpp");

// The worker is of no use without the compiler, so it lies with it, and adds nothing to the package or the single file.
const worker = await bundleToText(source("runner/cpp/worker.js"));
const workerHash = createHash("sha256").update(worker.text).digest("hex").slice(0, 12);
const files = new Map([[`worker-${workerHash}.js`, Buffer.from(worker.text)]]);
for (const path of await compilerParts()) files.set(basename(path), readFileSync(path));

const compilerLicences = filesUnder("www/runner/cpp/licences").map((path) => readFileSync(join(root, path), "utf8"));
const sizes = Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.length]));

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
writeFileSync(join(folder, "LICENSES.txt"), [...compilerLicences, packageLicences(worker.sourceFiles)].join("\n\n"));
writeFileSync(join(folder, "sizes.json"), JSON.stringify(sizes));
