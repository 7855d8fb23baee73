/** Work in SCORM's `suspend_data`, of any size. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { suspend, unsuspend } from "../../www/hosts/scorm/suspend.js";
import { moved } from "../../www/state/record/game.js";
import { scoreOf } from "../../www/state/record/record.js";
import { readSaved, restore, save } from "../../www/state/saved.js";
import { INITIAL, select } from "../../www/state/state.js";
import { edit, recordOf, withScore } from "../../www/state/work.js";
import { seeded } from "../common/seeded.js";

const N = 32;
const OPENING = { ...select(INITIAL, { exercise: "play", n: N }), visit: "visit" };
const gameOf = (state) => recordOf(state).game;

function randomWork(random) {
  const text = (longest) => Array.from({ length: random(longest) }, () => "Q.,\n皇后[]"[random(8)]).join("");
  const squares = (most) => {
    const places = new Set(Array.from({ length: random(most) }, () => random(N * N)));
    return [...places].map((place) => [Math.floor(place / N), place % N]);
  };
  let game = gameOf(OPENING);
  for (let moves = 1 + random(8); moves > 0; moves--) {
    game = moved(game, { placed: squares(N), crossed: squares(10 ** random(5)) });
  }
  const draft = { language: ["python", "output"][random(2)], source: `Q${text(10 ** random(6))}` };
  return withScore(edit(OPENING, { game, draft, hints: 2 }), 0.5);
}

const draftIn = (language) => (state) => recordOf(state).draft?.language === language && recordOf(state).draft;
const PARTS = {
  undo: (state) => gameOf(state).past,
  answer: draftIn("output"),
  program: draftIn("python"),
  board: (state) => gameOf(state).now,
};

test("it always fits, keeps the score and the help, and names exactly what it loses", () => {
  const random = seeded(14);
  const losses = new Set();
  for (let round = 0; round < 60; round++) {
    const state = randomWork(random);
    const { text, lost } = suspend(save(state));
    assert.match(text, /^[A-Za-z0-9+/=]{1,4096}$/);
    const resumed = unsuspend(text);
    const back = restore(OPENING, readSaved(OPENING, resumed.saved));
    assert.deepEqual([scoreOf(recordOf(back)), recordOf(back).hints], [0.5, 2]);
    const differs = (part) => JSON.stringify(PARTS[part](back)) !== JSON.stringify(PARTS[part](state));
    assert.deepEqual(lost, Object.keys(PARTS).filter(differs));
    assert.deepEqual(resumed.lost, lost);
    for (const loss of lost.length > 0 ? lost : ["nothing"]) losses.add(loss);
  }
  assert.deepEqual([...losses].sort(), ["answer", "nothing", "program", "undo"]);
});

test("no text is no work, and any other text that is not ours is refused", () => {
  assert.equal(unsuspend("").saved, null);
  for (const text of ["page=3", "AAAA", suspend(save(OPENING)).text.slice(0, 30)]) {
    assert.deepEqual(readSaved(OPENING, unsuspend(text).saved), { problem: { code: "bad-state" } });
  }
});
