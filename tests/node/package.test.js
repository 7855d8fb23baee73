/** The packed tarball, installed outside the checkout and used with no Rust in reach. */

import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { serve } from "../../scripts/lib/server.js";
import { root } from "../../scripts/lib/shell.js";
import { visit, workersUsed } from "../browser/course.js";
import { shows } from "../browser/harness.js";

const folder = mkdtempSync(join(tmpdir(), "nqueens-"));
after(() => rmSync(folder, { recursive: true }));
const [source, app] = [join(folder, "source"), join(folder, "app")];

function write(file, text) {
  mkdirSync(dirname(join(app, file)), { recursive: true });
  writeFileSync(join(app, file), text);
}

/** What Node prints in the consumer's folder, with nothing on the PATH. */
function node(...args) {
  const env = { ...process.env, PATH: "" };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: app, env, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout.trim();
}

// Some releases of npm run `prepare` despite `--ignore-scripts`, which would rebuild `dist/` under the other tests.
const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
for (const file of ["dist", "LICENSE"]) cpSync(join(root, file), join(source, file), { recursive: true });
writeFileSync(
  join(source, "package.json"),
  JSON.stringify({ ...manifest, scripts: { ...scripts, prepare: undefined } }),
);
write("package.json", '{ "type": "module" }');
execSync("npm pack --ignore-scripts --pack-destination ../app", { cwd: source, stdio: "pipe" });
execSync(`npm install --offline --no-audit ./nqueens-${manifest.version}.tgz`, { cwd: app, stdio: "pipe" });

test("it leaves Python and the C++ compiler out", () => {
  for (const folder of ["python", "cpp"]) {
    assert.ok(readdirSync(join(source, "dist")).includes(folder));
    assert.ok(!readdirSync(join(app, "node_modules/nqueens/dist")).includes(folder));
  }
});

test("it installs alone, and solves and counts in Node", () => {
  assert.deepEqual(
    readdirSync(join(app, "node_modules")).filter((name) => !name.startsWith(".")),
    ["nqueens"],
  );
  write(
    "count.js",
    `import init, { solve, count, countAsync } from "nqueens";
    let threads = 0;
    process.on("worker", () => threads++);
    await init();
    console.log(JSON.stringify([solve(4), count(8), await countAsync(13), threads > 0]));`,
  );
  const boards = [
    [".Q..", "...Q", "Q...", "..Q."],
    ["..Q.", "Q...", "...Q", ".Q.."],
  ];
  assert.deepEqual(JSON.parse(node("count.js")), [boards, 92, 73712, true]);
});

test("nqueens/solver counts in threads and draws, and nqueens has all its names", () => {
  write(
    "solver.js",
    `import * as solver from "nqueens/solver";
    import * as library from "nqueens";
    await solver.default();
    const missing = Object.keys(solver).filter((name) => !(name in library));
    const picture = solver.toSvg(solver.solve(4)[0]).slice(0, 4);
    console.log(JSON.stringify([await solver.countAsync(12), picture, "check" in solver, missing]));`,
  );
  assert.deepEqual(JSON.parse(node("solver.js")), [14200, "<svg", false, []]);
});

test("a server that renders pages can import every export, and gains no globals", () => {
  write(
    "ssr.js",
    `const before = Object.keys(globalThis);
    await import("nqueens/element");
    await import("nqueens/judge");
    const { default: init } = await import("nqueens");
    console.log(typeof init, Object.keys(globalThis).length - before.length);`,
  );
  assert.equal(node("ssr.js"), "function 0");
});

test("its types pass a strict check, and catch mistakes", () => {
  write(
    "typed.ts",
    `import init, { solve, countAsync, findOne, trace, check, effort, makePuzzle, NQueensError } from "nqueens";
    import type { NQueensElement } from "nqueens/element";
    import { judge } from "nqueens/judge";
    import initSolver, { count, toSvg, type Board } from "nqueens/solver";
    // @ts-expect-error
    import { check as absent } from "nqueens/solver";
    await Promise.all([init(), initSolver()]);
    const board: Board = solve(4)[0];
    const [solutions, picture]: [number, string] = [count(8), toSvg(board)];
    const verdict: "correct" | "wrong" | "error" | "timeout" = (await judge("", { language: "python" })).verdict;
    const placed: number = effort(6, { algorithm: "fewest" }).placed + makePuzzle(8, "me")[0][0];
    const boards: string[][] = solve(8, { limit: 2, queens: [[0, 0]] });
    const total: number = await countAsync(8, { signal: AbortSignal.timeout(9), onProgress: (done) => done.toFixed() });
    const columns: Uint32Array | null = findOne(100);
    const [steps, correct]: [number, boolean] = [trace(4).length, check(4, solve(4)).correct];
    const rows: number[] = [...trace(4)].map((step) => step.marks.length);
    const code = (error: unknown): string => (error instanceof NQueensError ? error.code : "");
    const element: NQueensElement = document.createElement("n-queens");
    element.view = "play";
    const restored: boolean = element.restoreWork(element.saveWork());
    // @ts-expect-error
    solve("8");
    // @ts-expect-error
    solve(8, { limt: 2 });
    // @ts-expect-error
    element.view = "nonsense";`,
  );
  const compilerOptions = { strict: true, noEmit: true, target: "es2022", module: "nodenext", types: [] };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  assert.equal(node(join(root, "node_modules/typescript/bin/tsc")), "");
});

const pageUsing = (library, element) => `<!doctype html><html lang="en"><title>Consumer</title>
  <output></output><n-queens n="6"></n-queens>
  <script type="module">
    import init, { count, countAsync } from "${library}";
    import "${element}";
    init().then(async () => (document.querySelector("output").value = count(8) + " and " + (await countAsync(13))));
  </script>`;

async function worksAt(t, url) {
  const page = await visit(t, url);
  await page.getByText("92 and 73712").waitFor();
  await shows(page, "status", "4 solutions");
  assert.deepEqual(await workersUsed(page), ["classic http:"]);
}

async function served(t) {
  const { url, close } = await serve(app);
  t.after(close);
  return url;
}

test("it runs in a plain page", async (t) => {
  write("plain.html", pageUsing("./node_modules/nqueens/dist/nqueens.js", "./node_modules/nqueens/dist/element.js"));
  await worksAt(t, `${await served(t)}plain.html`);
});

write("index.html", pageUsing("nqueens", "nqueens/element"));
const vite = { root: app, configFile: false, logLevel: "error" };

test("it runs when Vite has bundled it", async (t) => {
  await build({ ...vite, base: "./" });
  await worksAt(t, `${await served(t)}dist/`);
});

test("it runs under Vite's development server", async (t) => {
  const server = await createServer({ ...vite, server: { host: "127.0.0.1", port: 0, hmr: false, watch: null } });
  t.after(() => server.close());
  await server.listen();
  await worksAt(t, server.resolvedUrls.local[0]);
});
