/** What `embed.html` tells the page that frames it, and what it accepts from there. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { events, FOUR, framed, place, press } from "./course.js";
import { settle, shows } from "./harness.js";

const [RESIZE, GET, REPORT] = ["lti.frameResize", "SPLICE.getState", "SPLICE.reportScoreAndState"];
const SAVED = { version: 1, view: "play", n: 4, placed: "0,1 1,3", assisted: false, answer: "" };
const BOARDS = ['[".Q..","...Q","Q...","..Q."]', '["..Q.","Q...","...Q",".Q.."]'];

/** Everything of a subject that the frame has sent so far. Messages arrive in order, so a marker shows the end. */
async function sent({ page, frame }, subject) {
  const marker = Math.random();
  await frame.evaluate((marker) => parent.postMessage(marker, "*"), marker);
  await page.waitForFunction((marker) => seen.messages.includes(marker), marker);
  return page.evaluate((subject) => seen.messages.filter((message) => message.subject === subject), subject);
}

/** The last report, once the frame shows a status. */
async function report(host, status) {
  await shows(host.frame, "status", status);
  return (await sent(host, REPORT)).at(-1);
}

/** Answers the frame's request, and waits until the answer has arrived. */
async function reply(host, fields, from = host.page) {
  const [{ message_id }] = await sent(host, GET);
  const before = await host.frame.evaluate(() => seen.messages.length);
  const message = { subject: `${GET}.response`, message_id, ...fields };
  await from.evaluate((message) => top.frames[0].postMessage(message, "*"), message);
  await host.frame.waitForFunction((before) => seen.messages.length > before, before);
}

const work = ({ frame }) => frame.evaluate(() => document.querySelector("n-queens").saveWork());

async function exercise(t, settings = "#n=4&view=play", status = /ways?\./) {
  const host = await framed(t, settings);
  await shows(host.frame, "status", status);
  return host;
}

test("a parent that follows the height sees it grow and shrink, with nothing to scroll", async (t) => {
  const around =
    "<script>onmessage = ({ data }) => data.height && (document.querySelector('iframe').height = data.height)</script>";
  const host = await framed(t, "#n=6&view=play", { around });
  const height = async (view, status) => {
    await press(host.frame, view);
    await shows(host.frame, "status", status);
    await settle(host.frame);
    await host.frame.waitForFunction(() => innerHeight === Math.ceil(document.body.getBoundingClientRect().height));
    assert.ok(await host.frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    return (await sent(host, RESIZE)).at(-1).height;
  };
  const low = await height("Play", "4 ways");
  assert.ok((await height("Steps", "One queen goes")) > low);
  assert.equal(await height("Play", "4 ways"), low);
  const messages = await sent(host, RESIZE);
  assert.ok(messages.every(({ height, message_id }) => Number.isInteger(height) && typeof message_id === "string"));
  assert.equal(new Set(messages.map(({ message_id }) => message_id)).size, messages.length);
});

test("a frame with no exercise still signals that it is ready, and reports nothing", async (t) => {
  const host = await exercise(t, "#views=solutions", "92");
  assert.deepEqual((await sent(host, GET)).map(Object.keys), [["subject", "message_id"]]);
  assert.deepEqual(await sent(host, REPORT), []);
});

test("play reports nothing untouched, 0 on the way and 1 at the end, though no reply ever comes", async (t) => {
  const host = await exercise(t);
  assert.deepEqual(await sent(host, REPORT), []);
  await place(host.frame, 4, ...FOUR.slice(0, 2));
  const { message_id, ...rest } = await report(host, "1 way.");
  assert.equal(typeof message_id, "string");
  assert.deepEqual(rest, { subject: REPORT, score: 0, state: SAVED });
  await place(host.frame, 4, ...FOUR.slice(2));
  assert.equal((await report(host, "Solved!")).score, 1);
});

test("Finish it scores below 1, also after undoing it and copying its board", async (t) => {
  const host = await exercise(t);
  await press(host.frame, "Finish it");
  const { score, state } = await report(host, "Solved, with help");
  assert.deepEqual([score, state.assisted], [0.5, true]);
  await press(host.frame, "Undo");
  await place(host.frame, 4, ...FOUR);
  assert.equal((await report(host, "Solved")).score, 0.5);
});

test("a hint scores below 1, also after a reload", async (t) => {
  const first = await exercise(t);
  await press(first.frame, "Hint");
  const { state } = await report(first, "leads to a solution");
  const second = await exercise(t);
  await reply(second, { state });
  await place(second.frame, 4, ...FOUR);
  assert.equal((await report(second, "Solved")).score, 0.5);
});

test("an easier n scores 0", async (t) => {
  const host = await exercise(t, "#n=5&view=play");
  await press(host.frame, "Smaller board");
  await shows(host.frame, "status", "2 ways");
  await place(host.frame, 4, ...FOUR);
  assert.equal((await report(host, "Solved!")).score, 0);
});

test("a puzzle scores 1 with its given queens, and 0 once they are dropped", async (t) => {
  const host = await exercise(t, "#n=4&view=play&queens=0,1");
  await place(host.frame, 4, ...FOUR.slice(1));
  assert.equal((await report(host, "Solved!")).score, 1);
  await host.frame.evaluate(() => (document.querySelector("n-queens").queens = null));
  await place(host.frame, 4, FOUR[0]);
  await events(host.frame, "solved", 2);
  assert.equal((await report(host, "Solved!")).score, 0);
});

test("check scores the share that is right, and 0 for another n or once the text is cleared", async (t) => {
  const host = await exercise(t, "#n=4&view=check", "Paste");
  const score = async (text, status) => {
    await host.frame.locator("textarea").fill(text);
    const { score, state } = await report(host, status);
    assert.equal(state.answer, text);
    return score;
  };
  assert.equal(await score(`[${BOARDS[0]}]`, "1 of 2"), 0.5);
  assert.equal(await score(`[${BOARDS}]`, "Correct: n = 4"), 1);
  assert.equal(await score("", "Paste"), 0);
  assert.equal(await score('[["Q"]]', "Correct: n = 1"), 0);
});

test("saved work comes back, and is not reported again", async (t) => {
  const host = await exercise(t);
  await reply(host, { state: SAVED });
  assert.equal(await report(host, "1 way."), undefined);
  await place(host.frame, 4, ...FOUR.slice(2));
  assert.equal((await report(host, "Solved!")).score, 1);
});

test("a saved answer comes back, and is checked", async (t) => {
  const host = await exercise(t, "#n=4&view=check", "Paste");
  await reply(host, { state: { ...SAVED, view: "check", placed: "", answer: `[${BOARDS}]` } });
  await shows(host.frame, "status", "Correct");
});

test("only the parent's answer to the request is heard, and only before the student starts", async (t) => {
  const host = await exercise(t);
  await host.page.evaluate(() => document.body.append(document.createElement("iframe")));
  const sibling = await (await host.page.$("iframe + iframe")).contentFrame();
  await reply(host, { state: SAVED }, sibling);
  await reply(host, { state: SAVED, message_id: "another" });
  await reply(host, { state: null });
  await reply(host, { error: { code: "unsupported_subject" } });
  assert.equal((await work(host)).placed, "");
  assert.equal(await host.frame.locator("[part=error]").innerText(), "");
  await place(host.frame, 4, [0, 2]);
  await reply(host, { state: SAVED });
  assert.equal((await work(host)).placed, "0,2");
});

test("work begun before the solver has loaded outlasts a late answer too", async (t) => {
  const host = await framed(t, "#n=4&view=check", {
    intercept: (file) => file.includes(".wasm") && new Promise(() => {}),
  });
  await host.frame.locator("textarea").fill("my answer");
  await reply(host, { state: SAVED });
  assert.equal((await work(host)).answer, "my answer");
});

test("bad or newer state is refused whole, in words", async (t) => {
  const host = await exercise(t);
  const before = await work(host);
  const bad = [
    "text",
    7,
    [],
    { ...SAVED, n: 1e9 },
    { ...SAVED, n: "4" },
    { ...SAVED, placed: "9,9" },
    { ...SAVED, view: "<b>" },
  ];
  for (const state of bad) await reply(host, { state });
  await shows(host.frame, "error", "could not be read");
  await reply(host, { state: { ...SAVED, version: 2 } });
  await shows(host.frame, "error", "newer version");
  assert.deepEqual(
    (await events(host.frame, "error")).map(({ code }) => code),
    [...bad.map(() => "bad-state"), "newer-state"],
  );
  assert.deepEqual(await work(host), before);
  assert.deepEqual(await sent(host, REPORT), []);
});
