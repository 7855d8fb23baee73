/** Two students share a computer, and do anything in any order, while their course site comes and goes. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { toggled } from "../../www/state/reading.js";
import { moved } from "../../www/state/record/game.js";
import { scoreOf } from "../../www/state/record/record.js";
import { taskOf } from "../../www/state/task.js";
import { recordOf } from "../../www/state/work.js";
import { FakeBrowser } from "./fake-browser.js";
import { SITES } from "./keeper-sites.js";

const STUDENTS = ["Ann", "Bo"];
const LINKS = ["exercise=code", "exercise=play&n=8", "exercise=play&n=8&queens=7,7"].map(
  (query) => `https://site/?${query}`,
);
const PRACTICE = "https://site/?view=play&n=8";
const LONG_ENOUGH_MS = 90_000;

/** Every piece of work tells whose it is and for which task: a draft by its text, and a queen by its row. */
const rowOf = (student, link) => STUDENTS.indexOf(student) * LINKS.length + LINKS.indexOf(link);
const scoresOf = (student, link) =>
  [0.1, 0.5, 0.9].map((score) => Math.round(score * 100 + rowOf(student, link)) / 100);

function isWorkOf(student, link, { draft, earlier, game, best }) {
  const drafts = [draft, best?.draft, ...earlier].filter(Boolean);
  const queens = [game.now, ...game.past].flatMap(({ placed }) => placed);
  return (
    drafts.every(({ source }) => source.startsWith(`${student} ${link} `)) &&
    queens.every(([row]) => row === rowOf(student, link)) &&
    (!best || scoresOf(student, link).includes(best.score))
  );
}

/** The real thing, with what the students expect of it. */
class Classroom {
  browser = new FakeBrowser();
  /** By student and link: the best score, the most hints seen, and the drafts that the student has not written over. */
  #expected = new Map();
  #edits = 0;

  constructor(makeSite) {
    this.site = Object.assign(makeSite(this.browser), { student: STUDENTS[0], mode: "fine" });
    this.tab = this.browser.newTab();
    this.open(LINKS[0]);
  }

  get page() {
    return this.tab.page;
  }

  get record() {
    return recordOf(this.page.store.state);
  }

  /** The link of the exercise on view. In practice there is none. */
  get link() {
    const { exercise, queens } = this.page.store.state;
    return exercise ? LINKS[exercise === "code" ? 0 : 1 + queens.length] : undefined;
  }

  get expected() {
    const key = `${this.site.student} ${this.link}`;
    if (!this.#expected.has(key)) this.#expected.set(key, { score: 0, hints: 0, drafts: new Set() });
    return this.#expected.get(key);
  }

  #act(action) {
    this.browser.run(this.page, () => action(this.page.store, this.page.keeper));
  }

  open(link) {
    this.browser.load(this.tab, this.site.start, link);
  }

  reload() {
    this.open();
  }

  back() {
    if (this.tab.index === 0) return;
    this.browser.unload(this.tab);
    this.tab.index--;
    this.open();
  }

  move(column) {
    // Row 6 is for practice, which must reach no exercise.
    const square = [this.link ? rowOf(this.site.student, this.link) : 6, column];
    const { game } = this.record;
    this.#act((store) => store.edit({ game: moved(game, { placed: toggled(game.now.placed, square) }) }));
  }

  write() {
    const source = `${this.site.student} ${this.link} ${this.#edits++}`;
    this.expected.drafts.delete(this.record.draft?.source);
    this.expected.drafts.add(source);
    this.#act((store) => store.edit({ draft: { language: "python", source } }));
  }

  edit(column) {
    if (this.link === LINKS[0]) this.write();
    else this.move(column);
  }

  run(grade) {
    this.edit(grade);
    if (!this.link) return;
    const score = scoresOf(this.site.student, this.link)[grade];
    this.expected.score = Math.max(this.expected.score, score);
    this.#act((store) => store.score(score));
  }

  takeHint() {
    if (!this.link || this.link === LINKS[0]) return;
    // The queen tells whose record this is.
    this.move(0);
    const hints = this.record.hints + 1;
    this.expected.hints = Math.max(this.expected.hints, hints);
    this.#act((store) => store.edit({ hints }));
  }

  /** Students are honest: they continue their own work, and decline the rest. */
  answerOffers() {
    this.#act((_, keeper) => {
      for (let copy = keeper.offer; copy && this.link; copy = keeper.offer) {
        if (isWorkOf(this.site.student, this.link, copy.record)) keeper.accept(copy);
        else keeper.decline(copy);
      }
    });
  }

  /** Goes to the other tab, which opens at the same address the first time. */
  switchTab() {
    const { href } = this.tab.entries[this.tab.index];
    this.browser.fire(this.page, "blur");
    this.browser.wait(1000);
    this.tab = this.browser.tabs.find((tab) => tab !== this.tab) ?? this.browser.newTab();
    if (this.page) this.browser.fire(this.page, "focus");
    else this.open(href);
  }

  /** Signing out closes the pages. The next student uses the same tab. */
  changeStudent() {
    for (const tab of this.browser.tabs) this.browser.unload(tab);
    this.site.student = STUDENTS.find((student) => student !== this.site.student);
    this.open();
  }

  setMode(mode) {
    const comesOnline = !this.browser.onLine && mode !== "offline";
    this.site.mode = mode;
    this.browser.onLine = mode !== "offline";
    for (const { page } of this.browser.tabs) if (page && comesOnline) this.browser.fire(page, "online");
  }

  wait(ms) {
    this.browser.wait(ms);
  }

  checkNothingIsMixedUp() {
    if (this.link) assert.ok(isWorkOf(this.site.student, this.link, this.record), JSON.stringify(this.record));
    for (const student of this.site.held ? STUDENTS : []) {
      for (const link of LINKS) {
        const { score, state } = this.site.held(student, link);
        assert.ok(score === 0 || scoresOf(student, link).includes(score), `${student} has ${score} for ${link}`);
        assert.ok(!JSON.stringify(state).includes(`"${STUDENTS.find((other) => other !== student)} `));
      }
    }
  }

  checkSavedMeansSaved() {
    if (!this.link || this.page.keeper.status !== "saved" || this.browser.tabs.length > 1) return;
    const { score, state } = this.site.held(this.site.student, this.link);
    assert.ok(score >= scoreOf(this.record));
    assert.equal(state.records[taskOf(this.page.store.state)].draft?.source, this.record.draft?.source);
  }

  /** With the site well again, each student comes back to each exercise, and finds everything. */
  checkNothingIsLost() {
    this.setMode("fine");
    this.wait(LONG_ENOUGH_MS);
    for (const _ of STUDENTS) {
      this.changeStudent();
      for (const link of LINKS) {
        this.open(link);
        this.wait(1000);
        this.answerOffers();
        this.wait(LONG_ENOUGH_MS);
        const { draft, earlier, hints } = this.record;
        const found = [draft, ...earlier].map((each) => each?.source);
        assert.deepEqual(
          [...this.expected.drafts].filter((source) => !found.includes(source)),
          [],
        );
        assert.deepEqual([scoreOf(this.record), hints], [this.expected.score, this.expected.hints]);
        if (this.site.held) assert.equal(this.site.held(this.site.student, link).score, this.expected.score);
        this.checkNothingIsMixedUp();
      }
    }
  }
}

/** A fast-check command that calls a method of the classroom. */
const command = (method, argument = fc.constant(undefined)) =>
  argument.map((value) => ({
    check: () => true,
    toString: () => `${method}(${value ?? ""})`,
    run(_, classroom) {
      classroom[method](value);
      classroom.wait(50);
      classroom.checkNothingIsMixedUp();
      classroom.checkSavedMeansSaved();
    },
  }));

const COMMANDS = [
  command("edit", fc.nat(6)),
  command("edit", fc.nat(6)),
  command("run", fc.nat(2)),
  command("takeHint"),
  command("answerOffers"),
  command("reload"),
  command("back"),
  command("open", fc.constantFrom(...LINKS, PRACTICE)),
  command("changeStudent"),
  command("switchTab"),
  command("setMode", fc.constantFrom("fine", "late", "silent", "refusing", "offline")),
  command("wait", fc.constantFrom(500, 3000, 40_000)),
];

for (const [name, makeSite] of Object.entries(SITES)) {
  test(`in ${name}, nothing is mixed up or lost, and the score ends as the best`, () => {
    const property = fc.property(fc.commands(COMMANDS, { maxCommands: 30, size: "max" }), (commands) => {
      const classroom = new Classroom(makeSite);
      fc.modelRun(() => ({ model: {}, real: classroom }), commands);
      classroom.checkNothingIsLost();
    });
    fc.assert(property, { seed: 18, numRuns: Number(process.env.RUNS ?? 100) });
  });
}
