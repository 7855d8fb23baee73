import { join } from "node:path";
import { installTestTools } from "./lib/browsers.js";
import { filesUnder } from "./lib/hash.js";
import { lintPython, lintRust, lintScripts } from "./lib/lint.js";
import { announce, run } from "./lib/shell.js";
import { buildSite } from "./lib/site.js";

/** @param {...string} paths */
function runTests(...paths) {
  const files = paths.flatMap((path) => filesUnder(join("tests", path))).filter((file) => file.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", "--test-concurrency=1", ...files], { stdio: "inherit" });
}

await buildSite();
await installTestTools();
lintScripts();

if (process.argv.includes("--quick")) {
  announce("Unit tests, and what has been released");
  runTests("unit", "node/examples.test.js", "browser/compatibility.test.js");
} else {
  lintRust();
  lintPython();
  announce("Rust tests");
  run("cargo", ["test", "--locked"], { stdio: "inherit" });
  announce("Tests of the built library and pages");
  runTests("unit", "node", "browser");
}
