/** Work that earlier releases stored opens whole. `released.json` holds what they wrote. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { unsuspend } from "../../www/hosts/scorm/suspend.js";
import { fromAddress, read } from "../../www/state/link.js";
import { writeSquares } from "../../www/state/reading.js";
import { scoreOf } from "../../www/state/record/record.js";
import { readSaved, restore, save } from "../../www/state/saved.js";
import { INITIAL } from "../../www/state/state.js";
import { recordOf } from "../../www/state/work.js";

const released = JSON.parse(readFileSync(new URL("../data/released.json", import.meta.url), "utf8"));

function openedIn(search, saved) {
  const { state } = read(INITIAL, fromAddress({ search, hash: "" }));
  return restore(state, readSaved(state, saved));
}

/** What a record holds, without its empty fields. */
function contentsOf(record) {
  const { game, draft, tries, hints } = record;
  const [placed, crossed] = [game.now.placed, game.now.crossed].map(writeSquares);
  const fields = { placed, crossed, undo: game.past.length, ...draft, tries, hints, score: scoreOf(record) };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

for (const [search, text, contents] of released.suspended) {
  test(`a course's data for ${search}, and the same once it is saved anew`, () => {
    const state = openedIn(search, unsuspend(text).saved);
    assert.deepEqual(contentsOf(recordOf(state)), contents);
    assert.deepEqual(openedIn(search, save(state)).records, state.records);
  });
}

test("version 2 keeps its game, both texts, its predictions and its scores", () => {
  const [saved] = released.saved.find(([{ version }]) => version === 2);
  const { records } = openedIn("", { ...saved, answer: "2 4 1 3" });
  assert.deepEqual(Object.fromEntries(Object.entries(records).map(([task, record]) => [task, contentsOf(record)])), {
    "practice play 4:": { placed: "0,1", crossed: "0,0", undo: 1, score: 0.5 },
    "practice predict 5 marks 0 3": { tries: "10?" },
    "practice check": { language: "python", source: "print(92)" },
  });
  assert.deepEqual(records["practice check"].earlier, [{ language: "output", source: "2 4 1 3" }]);
});

test("version 1 puts its queens on the teacher's puzzle, with its help, but not on an exercise of another size", () => {
  const saved = { version: 1, view: "play", n: 4, placed: "1,3", assisted: true, answer: "" };
  assert.deepEqual(contentsOf(recordOf(openedIn("exercise=play&n=4&queens=0,1", saved))), { placed: "1,3", hints: 1 });
  assert.deepEqual(openedIn("exercise=play&n=5", saved).records, {});
});
