import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installTestTools } from "./lib/browsers.js";
import { announce, root, run, runTool } from "./lib/shell.js";
import { buildSite } from "./lib/site.js";
import { installRustLinters, TARGET } from "./lib/toolchain.js";

/** @param {string} folder @param {string} ending */
const filesIn = (folder, ending) =>
  readdirSync(join(root, folder)).flatMap((file) => (file.endsWith(ending) ? [join(folder, file)] : []));

await buildSite();
installRustLinters();
await installTestTools();

announce("Formatting, lints and types");
run("cargo", ["fmt", "--check"]);
run("rustfmt", ["--check", ...filesIn("www/listings", ".rs")]);
run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--locked", "--target", TARGET, "--all-features", "--", "-D", "warnings"]);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runTool("typescript/bin/tsc", []);

announce("Rust tests");
run("cargo", ["test", "--locked"], { stdio: "inherit" });

announce("Tests of the built library and pages");
const tests = ["tests/node", "tests/browser"].flatMap((folder) => filesIn(folder, ".test.js"));
run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...tests], { stdio: "inherit" });
