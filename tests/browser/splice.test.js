/** What `embed.html` tells the page that frames it, and what it accepts from there. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { events, FOUR, framed, place, press } from "./course.js";
import { settle, shows } from "./harness.js";
import { becomes } from "./student.js";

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

/** Waits until the last report has this score, and work with these fields. Work with no better score is sent after a pause. */
async function reports(host, score, fields = {}) {
  const pick = (state) => Object.fromEntries(Object.keys(fields).map((name) => [name, state?.[name]]));
  const last = async () => (await sent(host, REPORT)).at(-1);
  await becomes(() => last().then((report) => [report?.score, pick(report?.state)]), [score, fields]);
  return last();
}

/** Answers the frame's latest request, and waits until the answer has arrived. */
async function reply(host, fields, from = host.page) {
  const { message_id } = (await sent(host, GET)).at(-1);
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
  assert.deepEqual(Object.keys((await sent(host, GET))[0]), ["subject", "message_id"]);
  assert.deepEqual(await sent(host, REPORT), []);
});

test("play reports nothing untouched, 0 on the way and 1 at the end, though no reply ever comes", async (t) => {
  const host = await exercise(t);
  assert.deepEqual(await sent(host, REPORT), []);
  await place(host.frame, 4, ...FOUR.slice(0, 2));
  const { message_id } = await reports(host, 0, { ...SAVED, version: 3 });
  assert.equal(typeof message_id, "string");
  await place(host.frame, 4, ...FOUR.slice(2));
  assert.equal((await report(host, "Solved!")).score, 1);
});

test("Finish it scores below 1, also after undoing it and copying its board", async (t) => {
  const host = await exercise(t);
  await press(host.frame, "Finish it");
  await reports(host, 0.5, { assisted: true });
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

test("an easier n earns nothing", async (t) => {
  const host = await exercise(t, "#n=5&view=play");
  await press(host.frame, "Smaller board");
  await shows(host.frame, "status", "2 ways");
  await place(host.frame, 4, ...FOUR);
  assert.equal(await report(host, "Solved!"), undefined);
});

test("looking around does not lower a score, and other sizes are not reported", async (t) => {
  const first = await exercise(t, "#n=4&view=play&views=play");
  await place(first.frame, 4, ...FOUR);
  await reports(first, 1);
  await place(first.frame, 4, FOUR[0]);
  const solved = await reports(first, 1, { placed: "1,3 2,0 3,2" });
  await press(first.frame, "Larger board");
  await place(first.frame, 5, [0, 0]);
  assert.deepEqual(await report(first, "2 ways."), solved);
  const second = await exercise(t, "#n=4&view=play&views=play");
  await reply(second, { state: solved.state });
  await shows(second.frame, "status", "1 way.");
  await place(second.frame, 4, FOUR[1]);
  await reports(second, 1, { placed: "2,0 3,2" });
});

test("a late answer's better score still stands", async (t) => {
  const first = await exercise(t);
  await place(first.frame, 4, ...FOUR);
  const { state } = await report(first, "Solved!");
  const second = await exercise(t);
  await place(second.frame, 4, [0, 0]);
  assert.equal((await report(second, "Dead end")).score, 0);
  await reply(second, { state });
  await reports(second, 1, { placed: "0,0" });
});

test("a silent host is asked again", async (t) => {
  const host = await exercise(t);
  await host.page.waitForFunction((subject) => seen.messages.filter((m) => m.subject === subject).length > 1, GET);
  await reply(host, { state: SAVED });
  await shows(host.frame, "status", "1 way.");
});

test("a long text is sent with a better score, and not at each pause in typing", async (t) => {
  const host = await exercise(t, "#n=4&view=check", "Paste");
  const text = `${"still searching ".repeat(1500)}\n${BOARDS[0]}`;
  for (const [i, more] of ["", "\n", "\n\n"].entries()) {
    await host.frame.locator(".cm-content").fill(text + more);
    await events(host.frame, "attempt", i + 1);
  }
  assert.deepEqual(
    (await sent(host, REPORT)).map(({ score }) => score),
    [0.5],
  );
  await host.frame.evaluate(() => dispatchEvent(new Event("pagehide")));
  assert.equal((await sent(host, REPORT)).at(-1).state.answer, `${text}\n\n`);
});

test("a puzzle earns nothing without its given queens", async (t) => {
  const host = await exercise(t, "#n=4&view=play&queens=0,1");
  await host.frame.evaluate(() => (document.querySelector("n-queens").queens = null));
  await place(host.frame, 4, ...FOUR);
  assert.equal(await report(host, "Solved!"), undefined);
});

test("check scores the best share that was right, through another n and a cleared text", async (t) => {
  const host = await exercise(t, "#n=4&view=check", "Paste");
  for (const [answer, score] of [
    ['[["Q"]]', 0],
    [`[${BOARDS[0]}]`, 0.5],
    [`[${BOARDS}]`, 1],
    ["", 1],
  ]) {
    await host.frame.locator(".cm-content").fill(answer);
    await reports(host, score, { answer });
  }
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

test("only the parent's answer to the request is heard, and a late one is merged", async (t) => {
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
  await press(host.frame, "Undo");
  assert.equal((await work(host)).placed, SAVED.placed);
});

test("work begun before the solver has loaded outlasts a late answer too", async (t) => {
  const host = await framed(t, "#n=4&view=check", {
    intercept: (file) => file.includes(".wasm") && new Promise(() => {}),
  });
  await host.frame.locator(".cm-content").fill("2 4 1 3");
  await reply(host, { state: SAVED });
  assert.equal((await work(host)).answer, "2 4 1 3");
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
  await reply(host, { state: { ...SAVED, version: 4 } });
  await shows(host.frame, "error", "newer version");
  assert.deepEqual(
    (await events(host.frame, "error")).map(({ code }) => code),
    [...bad.map(() => "bad-state"), "newer-state"],
  );
  assert.deepEqual(await work(host), before);
  assert.deepEqual(await sent(host, REPORT), []);
});
