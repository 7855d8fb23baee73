/** The state under any run of actions: it reads back from its link, its storage and its saved work, and loses nothing. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive } from "../../www/hosts/address.js";
import { DeviceKeeper } from "../../www/hosts/device-keeper.js";
import { Screen } from "../../www/hosts/screen.js";
import { fromAddress, read, toQuery, write } from "../../www/state/link.js";
import { toggled } from "../../www/state/reading.js";
import { helped, moved, redone, undone } from "../../www/state/record/game.js";
import { readSaved, restore, save } from "../../www/state/saved.js";
import { ALGORITHMS, firstAttack, VIEWS } from "../../www/state/settings.js";
import { INITIAL, navigate } from "../../www/state/state.js";
import { Store } from "../../www/state/store.js";
import { edit, recordOf } from "../../www/state/work.js";
import { seeded } from "../common/seeded.js";
import { FakeBrowser } from "./fake-browser.js";

const textsOf = (search) => fromAddress({ search, hash: "" });
const opened = (search) => ({ ...read(INITIAL, textsOf(search)).state, visit: "now" });
const after = (state, ...actions) => actions.reduce((now, action) => navigate(now, action), state);
const gameOf = (state) => recordOf(state).game;
const place = (state, square) => ({ game: moved(gameOf(state), { placed: toggled(state.placed, square) }) });
const restored = (state, saved) => restore(state, readSaved(state, saved));

/** The script of a page with one widget. */
function startWidget() {
  const store = new Store();
  const kept = new Screen(store, "widget").load(store.state);
  if (kept) store.open(() => kept);
  new DeviceKeeper(store, "widget", () => {}).start();
  return { store };
}

/** What a user can do that edits nothing, and what edits. Each gives the changes, or nothing where it does not apply. */
function actionsBy(draw) {
  const pick = (choices) => choices[draw(choices.length)];
  const looks = [
    () => ({ n: pick([1, 4, 5, 8, 12, 13, 16, 32, 33, 1000]) }),
    () => ({ view: pick([...VIEWS, "play", "play"]) }),
    ({ queens, puzzle }) => queens.length === 0 && !puzzle && { unique: draw(2) === 1 },
    () => ({ solution: 1 + draw(99) }),
    () => ({ step: draw(99) }),
    () => ({ seed: draw(3) }),
    () => ({ algorithm: pick(ALGORITHMS) }),
    () => ({ compare: draw(2) === 1 }),
    ({ view, n }) => view === "steps" && { attack: pick([null, firstAttack(n)]) },
    ({ n }) => n > 32 && { row: 1 + draw(n), zoom: [draw(9), draw(9), 8] },
    ({ n }) => n >= 5 && n <= 16 && { puzzle: pick([null, "a", "b c"]) },
    () => ({ shade: draw(2) === 1, lang: pick([null, "zh"]) }),
  ];
  const inPlay = (action) => (state) => state.view === "play" && action(state);
  const edits = [
    inPlay((state) => place(state, [draw(state.n), draw(state.n)])),
    inPlay((state) => place(state, [draw(state.n), draw(state.n)])),
    inPlay((state) => ({ game: pick([undone, redone, helped])(gameOf(state)) })),
    ({ view }) => view === "check" && { draft: { language: "output", source: String(draw(999)) } },
  ];
  return () => (draw(3) === 0 ? { isEdit: true, action: pick(edits) } : { isEdit: false, action: pick(looks) });
}

for (const seed of [1, 2, 3]) {
  test(`run ${seed}: a reload gives the same state, and only an edit changes the work`, () => {
    const nextAction = actionsBy(seeded(seed));
    const browser = new FakeBrowser();
    const tab = browser.newTab();
    browser.load(tab, startWidget, "https://site/");
    const screenOf = (state) => [write(state), state.memory, save(state)];
    for (let i = 0; i < 400; i++) {
      const { isEdit, action } = nextAction();
      const { store } = tab.page;
      const { records } = store.state;
      browser.run(tab.page, () => {
        store.act({});
        store.remember({ speed: i % 5 });
        const changes = action(store.state);
        if (changes) store[isEdit ? "edit" : "act"](changes);
      });
      const { state } = store;
      if (!isEdit) assert.equal(state.records, records);

      browser.load(tab, startWidget);
      assert.deepEqual(screenOf(tab.page.store.state), screenOf(state));
      const linked = read(INITIAL, textsOf(toQuery(write(state))));
      assert.deepEqual([write(linked.state), linked.problems], [write(state), []]);
      if (i % 20 === 0) {
        const saved = JSON.parse(JSON.stringify(save(state)));
        const withoutGame = read(INITIAL, { ...write(state), placed: undefined }).state;
        assert.deepEqual(save(restored(withoutGame, saved)), saved);
      }
    }
    assert.ok(Object.keys(save(tab.page.store.state).records).length > 2, "the run played too little");
  });
}

test("every size keeps its puzzle and its game", () => {
  let state = opened("view=play&queens=b4+d5");
  state = edit(state, place(state, [0, 0]));
  const puzzle = write(state);
  state = navigate(state, { n: 7 });
  assert.deepEqual([state.queens, state.placed], [[], []]);
  state = after(edit(state, place(state, [1, 1])), { n: 6 }, { n: 7 });
  assert.deepEqual(state.placed, [[1, 1]]);
  assert.deepEqual(write(navigate(state, { n: 8 })), puzzle);
});

test("a view with a lower limit gives n back, unless another was chosen there", () => {
  const state = opened("n=14&solution=200000");
  const { n, solution } = after(state, { view: "steps" }, { view: "check" }, { view: "solutions" });
  assert.deepEqual([n, solution], [14, 200_000]);
  assert.equal(after(state, { view: "steps" }, { n: 6 }, { view: "solutions" }).n, 6);
});

test("a host's new n starts at the first board", () => {
  const away = read(opened("n=8&solution=5"), { n: "9" }).state;
  assert.equal(read(away, { n: "8" }).state.solution, 1);
});

test("a newly opened link's queens are one move, and Back makes none", () => {
  const start = opened("view=play&n=4");
  const state = edit(start, place(start, [0, 2]));
  const link = textsOf("view=play&n=4&placed=0,1+1,3");
  const game = gameOf(arrive(state, link, null).state);
  assert.deepEqual([String(game.now.placed), undone(game).now], ["0,1,1,3", gameOf(state).now]);
  assert.equal(arrive(state, link, { lowered: null, sizeChosen: true }).state.records, state.records);
  assert.deepEqual(arrive(state, textsOf("view=play&n=4"), null).state.placed, [[0, 2]]);
  assert.deepEqual(arrive(state, textsOf("view=play&n=4&queens=3,3"), null).state.placed, []);
  assert.deepEqual(arrive(state, textsOf("exercise=play&n=4&placed=0,1"), null).state.placed, []);
});

test("damaged storage is passed over", () => {
  const browser = new FakeBrowser();
  const tab = browser.newTab();
  browser.load(tab, startWidget, "https://site/");
  browser.run(tab.page, () => {
    tab.page.store.act({ n: 5, view: "play" });
    tab.page.store.edit(place(tab.page.store.state, [0, 0]));
  });
  browser.unload(tab);
  for (const damage of ["{", "7", '{"practice play 5:":{"game":7}}']) {
    for (const storage of [tab.sessionStorage, browser.localStorage]) {
      assert.ok(Object.keys(storage).length > 0);
      for (const key of Object.keys(storage)) storage[key] = damage;
    }
    browser.load(tab, startWidget);
    assert.deepEqual(write(tab.page.store.state), write(INITIAL));
  }
});

test("saved work with a damaged field is refused whole", () => {
  const good = save(opened("view=play&n=4&placed=0,1"));
  const { game } = good.records["practice play 4:"];
  const offBoard = { ...game, now: { placed: "9,9", crossed: "", assisted: false } };
  const damages = [
    ...[{ game: offBoard }, { best: { score: 2 } }, { draft: "x" }, { tries: "?1" }, { tries: "12" }].map((record) => ({
      records: { "practice play 4:": record },
    })),
    ...[{ games: { "5:": offBoard } }, { scores: { code: 2 } }, { program: "x" }].map((fields) => ({
      version: 2,
      ...fields,
    })),
    { version: 0 },
    { records: undefined },
  ];
  for (const damage of damages)
    assert.deepEqual(readSaved(INITIAL, { ...good, ...damage }), { problem: { code: "bad-state" } });
  assert.deepEqual(restored(INITIAL, good).placed, [[0, 1]]);
});

test("restored work of another student replaces everything, and an earlier save of this one's can be undone", () => {
  const start = opened("view=play&n=4");
  const first = edit(start, place(start, [0, 1]));
  const second = edit(first, place(first, [1, 3]));
  const back = restored(second, save(first));
  assert.deepEqual([back.placed, undone(gameOf(back)).now.placed], [first.placed, second.placed]);
  const other = edit({ ...start, visit: "other" }, place(start, [0, 2]));
  assert.deepEqual(restored(second, save(other)).records, other.records);
});

test("another `student` starts with nothing", () => {
  const start = opened("exercise=play&n=4&student=Ann");
  assert.deepEqual(read(edit(start, place(start, [0, 1])), { student: "Bo" }).state.records, {});
});

test("attributes set together are read together, and told once", async () => {
  const store = new Store();
  const heard = [];
  store.follow(({ changed, raised }) => heard.push([changed, raised]));
  store.setAttributes({ queens: "11,11" });
  store.setAttributes({ n: "12" });
  assert.deepEqual(store.state.queens, [[11, 11]]);
  await Promise.resolve();
  assert.deepEqual(heard, [[["n", "queens"], []]]);
});
