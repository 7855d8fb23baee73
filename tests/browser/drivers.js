/** One small interface over three browsers, each of which is driven by a different protocol. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { findChromium, findFirefox, findWebKitDriver } from "../../scripts/lib/browsers.js";

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} enterFrame Makes `evaluate` run in the page's iframe, until the next `goto`.
 * @property {(script: string) => Promise<any>} evaluate Gives an expression's value.
 * @property {(x: number, y: number) => Promise<unknown>} click
 * @property {(key: string) => Promise<unknown>} press Takes a `KeyboardEvent.key`, or a chord such as `Control+z`.
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<boolean>} [hasCrashed] Only WebKit's driver has it.
 * @property {() => Promise<unknown>} close
 */

const WINDOW = { width: 1280, height: 900 };
const PATIENCE_MS = 60_000;

/** Asks until the answer is truthy, and gives it. @param {() => unknown} ask @param {() => string} complaint */
export async function until(ask, complaint) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(complaint());
}

const keysOf = (chord) => chord.split(/\+(?=.)/);

/** Playwright and Puppeteer agree on all that is needed here. @returns {Driver} */
function driverOf(browser, page, version) {
  let scope = page;
  return {
    version,
    goto(url) {
      scope = page;
      return page.goto(url);
    },
    async enterFrame() {
      scope = await (await page.$("iframe")).contentFrame();
    },
    evaluate: (script) => scope.evaluate(script),
    click: (x, y) => page.mouse.click(x, y),
    async press(chord) {
      const keys = keysOf(chord);
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

/** Also gives Playwright's page, for what only Chromium can imitate. */
export async function startChromium(executablePath, options) {
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage({ viewport: WINDOW, locale: "en-US", ...options });
  return { ...driverOf(browser, page, browser.version()), page };
}

async function startFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: PATIENCE_MS,
  });
  return driverOf(browser, await browser.newPage(), await browser.version());
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebDriver's codes for the keys that type nothing. */
const KEYS = {
  Backspace: "\uE003",
  Control: "\uE009",
  Enter: "\uE007",
  End: "\uE010",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  PageDown: "\uE00F",
};

/** @returns {Promise<Driver>} */
async function startWebKit(executablePath) {
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height + 100}x24`;
  // In a process group of its own, so that the display, the driver and the browser can be ended together.
  const group = spawn("xvfb-run", ["--auto-servernum", screen, executablePath, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    // The display has no GPU, so WebKit would otherwise paint, and read canvases back, through an imitation of one.
    env: { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
  });
  const end = () => group.exitCode === null && group.signalCode === null && process.kill(-group.pid);
  process.once("exit", end);
  group.unref();

  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await until(
    () => call("GET", "/status").catch(() => false),
    () => "WebKitWebDriver did not start",
  );
  // Left to itself, the driver starts its own MiniBrowser with `--automation`.
  const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  const post = (path, body) => call("POST", session + path, body);
  const act = (type, actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  const hasCrashed = () =>
    post("/execute/sync", { script: "", args: [] }).then(
      () => false,
      ({ message }) => /invalid session id/.test(message),
    );
  await post("/window/rect", { width: WINDOW.width, height: WINDOW.height + 100 });
  return {
    version: capabilities.browserVersion,
    goto: (url) => post("/url", { url }),
    enterFrame: () => post("/frame", { id: 0 }),
    evaluate: (script) => post("/execute/sync", { script: `return ${script}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press(chord) {
      const values = keysOf(chord).map((key) => KEYS[key] ?? key);
      const actions = (type) => values.map((value) => ({ type, value }));
      return act("key", [...actions("keyDown"), ...actions("keyUp").reverse()]);
    },
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    hasCrashed,
    async close() {
      if (!(await hasCrashed())) await call("DELETE", session);
      process.off("exit", end);
      end();
    },
  };
}

/**
 * A browser for one flow after another. WebKitGTK's web process, on rare runs, crashes as a test reads a canvas back.
 * That flow is reported, and run once more in a new browser. A second crash fails it, as does any other error.
 * @param {() => Promise<Driver>} start
 */
export async function keepBrowser(start) {
  let driver = await start();
  return {
    version: driver.version,
    /** @param {import("node:test").TestContext} t @param {(driver: Driver) => Promise<unknown>} flow */
    async run(t, flow) {
      try {
        await flow(driver);
      } catch (error) {
        if (!(await driver.hasCrashed?.())) throw error;
        t.diagnostic(`The browser crashed, so this flow is run again: ${error.message}`);
        await driver.close();
        driver = await start();
        await flow(driver);
      }
    },
    close: () => driver.close(),
  };
}

/** `path` is undefined for a browser that is not installed. */
export const ENGINES = [
  { name: "Chromium", path: await findChromium(), start: startChromium },
  { name: "Firefox", path: findFirefox(), start: startFirefox },
  { name: "WebKit", path: findWebKitDriver(), start: startWebKit },
];
