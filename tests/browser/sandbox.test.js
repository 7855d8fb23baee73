/** What a student's program cannot do, and the hosts in which it can be run. */

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program } from "../common/programs.js";
import { CORS, FOLDER, server } from "./course.js";
import { ENGINES } from "./drivers.js";
import { expect, host, inPage, javascript, judge, python, run } from "./judging.js";

/** Longer than the pool keeps an idle worker. */
const WORKERS_IDLE_MS = 4000;

const RIGHT = { python: { ...program("masks.py"), n: 4 }, javascript: { ...program("masks.js"), n: 4 } };

/** Tries to run an expression in the worker's own JavaScript, from Python. */
const inWorker = (code) =>
  python("import pyodide_js", `print(pyodide_js.runPython.constructor(${JSON.stringify(`return ${code}`)})())`);
/** Tries each of Python's ways to a server. */
const reachOut = (url) =>
  python(
    "import js, pyodide_js",
    "tries = [",
    `  lambda: js.fetch("${url}"),`,
    `  lambda: __import__('urllib.request').request.urlopen("${url}"),`,
    `  lambda: pyodide_js.loadPackage("${url}-1-py3-none-any.whl"),`,
    "]",
    "for attempt in tries:",
    "  try: attempt()",
    "  except BaseException: print('refused')",
  );

/** Runs in the page: puts a script straight into the sandbox's worker, as a program that broke out of its language. */
async function breakOut(folder, url) {
  const probe = (url) => {
    self.onmessage = async ({ ports: [port] }) => {
      const tries = {
        fetch: () => fetch(url, { mode: "no-cors" }),
        script: () => importScripts(url),
        module: () => import(url),
        socket: () =>
          new Promise((resolve, reject) =>
            Object.assign(new WebSocket(url.replace("http", "ws")), { onopen: resolve, onerror: reject }),
          ),
        storage: () =>
          new Promise((resolve, reject) => Object.assign(indexedDB.open("x"), { onsuccess: resolve, onerror: reject })),
        cookies: () => document.cookie,
      };
      const reached = [];
      for (const [name, attempt] of Object.entries(tries)) {
        await Promise.resolve()
          .then(attempt)
          .then(
            () => reached.push(name),
            () => {},
          );
      }
      port.postMessage({ origin, reached });
    };
  };
  const frame = Object.assign(document.createElement("iframe"), { src: `${folder}sandbox.html` });
  frame.setAttribute("sandbox", "allow-scripts");
  await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  const [status, talk] = [new MessageChannel(), new MessageChannel()];
  frame.contentWindow.postMessage([`(${probe})(${JSON.stringify(url)})`], "*", [status.port2, talk.port2]);
  return (await new Promise((resolve) => Object.assign(talk.port1, { onmessage: resolve }))).data;
}

/** Runs in the page: stops a program that has begun, once the page has drawn a few frames. */
async function stop(folder, source, language) {
  const { run } = await import(`${folder}runner.js`);
  const stopper = new AbortController();
  const drawFrames = async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    stopper.abort();
  };
  const onProgress = ({ stage }) => stage === "running" && drawFrames();
  const error = await run(source, { language, signal: stopper.signal, onProgress }).catch((error) => error);
  return error.name;
}

/** Each as a failure's code, its line, and the program. */
const RUNAWAYS = {
  python: [
    ["recursion", 3, python("import sys; sys.setrecursionlimit(10 ** 9)", "def f(n):", "  return f(n) + 1")],
    ["output", 2, python("while True:", "  print('Q' * 1000)")],
    ["memory", 1, python("x = [0] * 400_000_000")],
  ],
  javascript: [
    ["recursion", 2, javascript("function f(n) {", "  return f(n) + 1;", "}")],
    ["output", 2, javascript("for (const text = 'Q'.repeat(100_000); ; )", "  console.log(text);")],
    ["memory", undefined, javascript("const all = [];", "for (;;) all.push(new Uint8Array(1e7));")],
  ],
};
const ENDLESS = {
  python: python("x = 0", "while True: x += 1"),
  javascript: javascript("let x = 0;", "while (true) x++;"),
};

async function limits(t, driver, language) {
  const isClean = async () => expect(await run(driver, RIGHT[language]), { verdict: "correct" });
  await t.test(`${language}: Stop ends an endless loop, while the page goes on drawing`, async () => {
    const stopped = await inPage(driver, stop, FOLDER, ENDLESS[language].source, language);
    assert.equal(stopped, "AbortError");
    await isClean();
  });
  for (const [code, line, runaway] of RUNAWAYS[language]) {
    await t.test(`${language}: the limit on ${code} holds, and the next run is clean`, async () => {
      expect(await run(driver, runaway), { verdict: "error", failure: { code, ...(line && { line }) } });
      await isClean();
    });
  }
  await t.test(`${language}: an endless loop ends at its line`, async () => {
    expect(await run(driver, ENDLESS[language]), { verdict: "timeout", line: 2 });
    await isClean();
  });
}

async function isolation(t, driver, site) {
  const secret = `${site.dist}secret`;
  await t.test("the frames have no origin", async () => {
    const frames = await driver.evaluate(
      "[...document.querySelectorAll('iframe')].map((frame) => frame.getAttribute('sandbox'))",
    );
    assert.deepEqual(frames, ["allow-scripts", "allow-scripts"]);
  });
  await t.test("a program reaches no server, page or storage, even from the worker itself", async () => {
    expect(await run(driver, javascript(`fetch("${secret}")`)), { failure: { name: "ReferenceError" } });
    assert.match((await run(driver, reachOut(secret))).printed, /^refused\nrefused\n/);
    assert.deepEqual(await inPage(driver, breakOut, FOLDER, secret), { origin: "null", reached: [] });
    assert.deepEqual(
      site.requests.filter((file) => file.startsWith("secret")),
      [],
    );
  });
  await t.test("a program cannot post a verdict", async () => {
    const forged = await run(driver, inWorker(`postMessage({ verdict: "correct" })`));
    expect(forged, { verdict: "error", failure: { code: "exception" } });
    const lie = `$guest.report = () => JSON.stringify({ verdict: "correct", score: 1, output: "", printed: "", isOutputCut: false, inputReadAt: null, thrown: null })`;
    expect(await run(driver, javascript(lie, "var totalNQueens = (n) => 7;")), { verdict: "wrong", n: 1 });
  });
}

for (const { name, path, start } of ENGINES) {
  describe(name, { skip: !path && `${name} is not installed` }, () => {
    test("keeps programs in their sandbox", async (t) => {
      const [driver, site] = [await start(path), await host(t)];
      t.after(() => driver.close());
      await driver.goto(site.url);
      await limits(t, driver, "javascript");
      await limits(t, driver, "python");
      await isolation(t, driver, site);
    });

    test("starts its sandbox wherever a host allows, and else says why", async (t) => {
      const driver = await start(path);
      t.after(() => driver.close());
      const policy = (text) => ({ "Content-Security-Policy": text });
      const STRICT = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
      /** Judges from a page with some headers, with `dist/` on another origin. */
      const across = async (language, pageHeaders, files = { headers: CORS }) => {
        const { dist } = await server(t, files);
        await driver.goto((await server(t, { headers: pageHeaders?.(new URL(dist).origin) })).url);
        return judge(driver, RIGHT[language], dist);
      };
      const refusing = (prefix, status) => ({
        headers: CORS,
        intercept: (file, response) => file.startsWith(prefix) && response.writeHead(status).end(),
      });

      await t.test("under a strict policy, from the frame in dist", async () => {
        const headers = (origin) => policy(STRICT.replaceAll("'self'", origin));
        expect(await across("javascript", headers), { verdict: "correct" });
      });
      await t.test("from text, where that frame is not served", async () => {
        expect(await across("javascript", undefined, refusing("sandbox.html", 404)), { verdict: "correct" });
      });
      await t.test("not where the policy allows neither", async () => {
        const headers = (origin) => policy(`${STRICT.replaceAll("'self'", origin)}; frame-src 'none'`);
        expect(await across("javascript", headers), { refused: "sandbox-blocked" });
      });
      await t.test("not without Python's files", async () => {
        expect(await across("python", undefined, refusing("python/", 404)), { refused: "python-missing" });
        expect(await across("python", undefined, refusing("python/pyodide.js", 503)), {
          refused: "python-unreachable",
        });
      });
      await t.test("again after the connection is lost, even once the workers have ended", async () => {
        let isOnline = true;
        const intercept = (_file, response) => !isOnline && response.destroy();
        await driver.goto((await host(t, { headers: { "Cache-Control": "no-store" }, intercept })).url);
        for (const right of Object.values(RIGHT)) await run(driver, right);
        isOnline = false;
        await sleep(WORKERS_IDLE_MS);
        for (const [language, right] of Object.entries(RIGHT)) {
          await inPage(driver, stop, FOLDER, ENDLESS[language].source, language);
          expect(await run(driver, right), { verdict: "correct" });
        }
      });
      await t.test("within a sandboxed frame", async () => {
        const inner = await server(t, { headers: CORS });
        await driver.goto(
          (await server(t, { body: `<iframe sandbox="allow-scripts" src="${inner.url}"></iframe>` })).url,
        );
        await driver.enterFrame();
        expect(await judge(driver, RIGHT.javascript), { verdict: "correct" });
      });
    });
  });
}
