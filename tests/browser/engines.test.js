/** The main flow of each view, with real clicks and keys, in every browser that is installed. */

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, before, describe, test } from "node:test";
import { findChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { DIST } from "../../scripts/lib/shell.js";
import { ENGINES, keepBrowser, startChromium, until } from "./drivers.js";

const site = await serve(DIST);

/** Another site, which frames the address that it is asked for. At the corner, the frame's points are the page's. */
const course = createServer(({ url }, response) => {
  response.setHeader("content-type", "text/html");
  response.end(`<!doctype html><body style="margin:0">
    <iframe sandbox="allow-scripts" src="${site.url}embed.html${url.slice(1)}" width="1000" height="800" style="border:0"></iframe>`);
}).listen(0, "127.0.0.1");
await once(course, "listening");

after(() => {
  site.close();
  course.close().closeAllConnections();
});

const [STATUS, BOARD] = ["[part=status]", "[part=board]"];
const labelled = (label) => `[aria-label="${label}"]`;

/** Runs in the page: notes its errors, and the tasks that workers have answered. */
function watch() {
  window.seen = { errors: [], answered: [] };
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const [task] = message.a;
    const note = ({ data }) => data.r?.result !== undefined && seen.answered.push(`${task?.name} ${task?.input?.n}`);
    this.addEventListener("message", note, { once: true });
    postMessage.call(this, message);
  };
}

/** Runs in the page: the squares, as `row,column`, whose middle differs from their corner. */
function paintedQueens(root, n) {
  const canvas = root.querySelector("[part=board]");
  const pixel = (row, column) =>
    canvas.getContext("2d").getImageData((column * canvas.width) / n, (row * canvas.width) / n, 1, 1).data;
  const squares = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
  const differ = (one, other) => one.some((value, i) => Math.abs(value - other[i]) > 30);
  return squares
    .filter(([row, column]) => differ(pixel(row + 0.55, column + 0.5), pixel(row + 0.1, column + 0.1)))
    .join(" ");
}

/** Runs in the page: a number that changes with the picture, and is 0 while the canvas is of one colour. */
function fingerprint(root) {
  const canvas = root.querySelector("[part=board]");
  const pixels = new Int32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel - pixels[0]) | 0, 0);
}

/** What a user does and sees, in terms of a driver. @param {import("./drivers.js").Driver} driver */
function userOf(driver) {
  const run = (script, ...values) =>
    driver.evaluate(`(${script})(document.querySelector("n-queens")?.shadowRoot, ...${JSON.stringify(values)})`);

  async function finds(wanted, script, ...values) {
    let last;
    await until(
      async () => {
        last = await run(script, ...values);
        return wanted instanceof RegExp ? wanted.test(last) : wanted === last;
      },
      () => `expected ${wanted}, but found ${last}`,
    );
  }

  /** A point in a control, given in shares of its sides. */
  function pointIn(selector, across = 0.5, down = 0.5) {
    const locate = (root, selector, across, down) => {
      const target = [...root.querySelectorAll("*")].find((node) =>
        selector.startsWith("[") ? node.matches(selector) : node.matches("button") && node.textContent === selector,
      );
      target?.scrollIntoView({ block: "nearest" });
      const box = target?.getBoundingClientRect();
      return box && [box.left + across * box.width, box.top + down * box.height];
    };
    return until(
      () => run(locate, selector, across, down),
      () => `there is no ${selector}`,
    );
  }

  const user = {
    run,
    pointIn,
    async open(query, framed) {
      await driver.goto(`${framed ? `http://127.0.0.1:${course.address().port}/` : site.url}?lang=en&${query}`);
      if (framed) await driver.enterFrame();
      await user.reads(STATUS, /^(?!Loading)\S/);
      await run(watch);
    },
    reads: (selector, text) =>
      finds(text, (root, selector) => root?.querySelector(selector)?.textContent.trim() ?? "", selector),
    sees: (n, queens) => finds(queens, paintedQueens, n),
    /** Waits for a picture other than the one given. */
    seesOtherThan: (old) =>
      until(
        () => run(fingerprint).then((now) => now !== old && now),
        () => "the board was not painted",
      ),
    /** Takes an attribute selector or a button's text. */
    click: async (...where) => driver.click(...(await pointIn(...where))),
    choose: (n, row, column) => user.click(BOARD, (column + 0.5) / n, (row + 0.5) / n),
    async press(...keys) {
      for (const key of keys) await driver.press(key);
    },
    /** A task that ran on the main thread, for want of a worker, is not among them. */
    usedWorkerFor: (task) => finds(true, (_, task) => seen.answered.includes(task), task),
    metNoError: async () => assert.deepEqual(await run(() => seen.errors), []),
  };
  return user;
}

const FLOWS = {
  async solutions(user, framed) {
    await user.open("n=4", framed);
    await user.reads(STATUS, "2 solutions");
    await user.sees(4, "0,1 1,3 2,0 3,2");
    await user.click("[id=tile-2]");
    await user.sees(4, "0,2 1,0 2,3 3,1");

    await user.run((root) => root.host.setAttribute("n", "12"));
    await user.reads(STATUS, "14,200 solutions");
    await user.click(labelled("Larger board"));
    await user.reads(STATUS, "73,712 solutions");
    await user.usedWorkerFor("count 13");
    await user.click(BOARD);
    await user.press("End");
    await user.reads("[aria-live=polite]", "Solution 73,712");
    await user.reads("#at-0", "Row 1: queen in column 13.");
  },

  async huge(user, framed) {
    await user.open("n=1000000", framed);
    await user.reads(STATUS, "One solution of very many");
    const whole = await user.seesOtherThan(0);
    await user.click(labelled("Zoom in"));
    await user.reads(".in-view", /rows 375,001–625,001/);
    const closer = await user.seesOtherThan(whole);
    await user.click("Show another");
    await user.usedWorkerFor("findOne 1000000");
    await user.reads(".in-view", /rows 1–1,000,000/);
    assert.notEqual(await user.seesOtherThan(closer), whole);
    await user.click(BOARD, 0.5, 0.1);
    await user.reads("[aria-live=polite]", /^Row (9\d|10\d),\d{3}: queen/);
  },

  async steps(user, framed) {
    await user.open("view=steps&n=4", framed);
    await user.click(labelled("Step forward"));
    await user.reads(STATUS, /^Try row 0, column 0: it is free/);
    await user.press("ArrowRight");
    await user.reads(STATUS, /Place a queen in row 0, column 0/);
    await user.press("n");
    await user.reads(STATUS, /this is solution 1\./);
    await user.sees(4, "0,1 1,3 2,0 3,2");
    await user.press("=", "=", "=", "=");
    await user.click(labelled("Run"));
    await user.reads(STATUS, /The search is over: 2 solutions/);
    await user.click("1. Attacks");
    await user.choose(4, 0, 0);
    await user.reads(STATUS, /From row 0, column 0, a queen attacks 9 squares/);
  },

  async play(user, framed) {
    await user.open("view=play&n=4", framed);
    await user.choose(4, 0, 0);
    await user.reads(STATUS, /^Dead end/);
    await user.press("Enter", "ArrowRight", "Enter");
    await user.reads(STATUS, "This position can be completed in 1 way.");
    await user.choose(4, 1, 3);
    await user.choose(4, 2, 0);
    await user.choose(4, 3, 2);
    await user.reads(STATUS, "✓ Solved!");
    await user.sees(4, "0,1 1,3 2,0 3,2");
  },

  async check(user, framed) {
    await user.open("view=check", framed);
    await user.click("[contenteditable=true]");
    await user.press(..."1 3 0 2");
    await user.reads(STATUS, /^This is one correct board for n = 4/);
    await user.reads(".missing li", "Columns 3, 1, 4, 2");
    await user.press("Enter", ..."2 0 3 1");
    await user.reads(STATUS, /^✓ Correct for n = 4/);
    await user.usedWorkerFor("check 8");
  },
};

for (const { name, path, start } of ENGINES) {
  describe(name, { skip: !path && !process.env.CI && `${name} is not installed` }, () => {
    let browser;
    before(async () => {
      assert.ok(path, `${name} is not installed, and CI may skip no browser`);
      browser = await keepBrowser(() => start(path));
    });
    after(() => browser?.close());

    test("starts", (t) => {
      assert.match(browser.version, /\d/);
      t.diagnostic(`${name} ${browser.version}`);
    });
    for (const framed of [false, true]) {
      for (const [view, flow] of Object.entries(FLOWS)) {
        test(framed ? `${view}, in a frame that allows only scripts` : view, (t) =>
          browser.run(t, async (driver) => {
            const user = userOf(driver);
            await flow(user, framed);
            assert.equal(await user.run(() => window.origin === "null"), framed);
            await user.metNoError();
          }),
        );
      }
    }
  });
}

describe("a phone", () => {
  let [driver, user, devtools] = [];
  before(async () => {
    const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
    driver = await startChromium(await findChromium(), phone);
    user = userOf({ ...driver, click: (x, y) => driver.page.touchscreen.tap(x, y) });
    devtools = await driver.page.context().newCDPSession(driver.page);
  });
  after(() => driver?.close());

  /** Moves fingers level across the board, each from one share of its width to another. */
  async function slide(...fingers) {
    const [[left, y], [right]] = [await user.pointIn(BOARD, 0), await user.pointIn(BOARD, 1)];
    const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const at = (done) =>
      fingers.map(([from, to], id) => ({ id, y, x: left + (right - left) * (from + (to - from) * done) }));
    await send("touchStart", at(0));
    for (const done of [0.25, 0.5, 0.75, 1]) await send("touchMove", at(done));
    await send("touchEnd", []);
  }

  for (const [view, flow] of Object.entries(FLOWS)) {
    test(`${view}, by taps`, async () => {
      await flow(user, false);
      await user.metNoError();
    });
  }

  test("a swipe turns to the next board, and back", async () => {
    await user.open("n=4");
    await user.sees(4, "0,1 1,3 2,0 3,2");
    await slide([0.8, 0.2]);
    await user.sees(4, "0,2 1,0 2,3 3,1");
    await slide([0.2, 0.8]);
    await user.sees(4, "0,1 1,3 2,0 3,2");
  });

  test("a pinch zooms a huge board and not the page, and a drag moves it", async () => {
    await user.open("n=1000");
    await user.reads(STATUS, "One solution of very many");
    await slide([0.4, 0.1], [0.6, 0.9]);
    await user.reads(".in-view", /rows 3\d\d–6\d\d, columns [34]\d\d–6\d\d/);
    await slide([0.9, 0.1]);
    await user.reads(".in-view", /rows 3\d\d–6\d\d, columns [56]\d\d–8\d\d/);
    assert.equal(await user.run(() => visualViewport.scale), 1);
  });
});
