import assert from "node:assert/strict";
import { test } from "node:test";
import { Forecast } from "../../www/solver/forecast.js";
import { change } from "../../www/state/actions.js";
import { fromAddress, read, toQuery, write } from "../../www/state/link.js";
import { readSquares, readWhole } from "../../www/state/reading.js";
import { INITIAL, VIEWS } from "../../www/state/state.js";
import { seeded } from "../common/seeded.js";

const opened = (search, hash = "") => read(INITIAL, fromAddress({ search, hash }));

test("numbers are read as people type them", () => {
  const good = {
    " 8 ": 8,
    "１６": 16,
    "\u3000８\u00a0": 8,
    "1,000": 1000,
    "１，０００": 1000,
    "1 000 000": 1e6,
    "08": 8,
    "\ufeff9\u200b": 9,
  };
  for (const [text, value] of Object.entries(good)) assert.equal(readWhole(text, 1, 1e6), value, text);
  for (const text of ["", "0", "-4", "4.5", "1.000", "1,5", "10,00", "1e3", "0x10", "2²", "8 8", "八", "1000001"])
    assert.equal(readWhole(text, 1, 1e6), undefined, text);
});

test("squares are read in both notations", () => {
  for (const text of ["4,1 3,3", "b4 d5", "B4，D5", "[[4, 1], [3, 3]]", "(4,1); (3,3)", "ｂ４、ｄ５ b4"])
    assert.deepEqual(
      readSquares(text, 8),
      [
        [4, 1],
        [3, 3],
      ],
      text,
    );
  assert.deepEqual(readSquares("af1", 32), [[31, 31]]);
  for (const text of ["8,0", "i1", "a0", "a9", "4", "4,1,3", "-1,2", "1.5,2", "<b>"])
    assert.equal(readSquares(text, 8), undefined, text);
});

test("a refused setting is named, and the others still apply", () => {
  const { state, problems } = opened("?n=abc&theme=dark&view=nope");
  assert.deepEqual(
    [state.n, state.theme, problems.map(({ name, text }) => [name, text])],
    [
      8,
      "dark",
      [
        ["view", "nope"],
        ["n", "abc"],
      ],
    ],
  );
  assert.equal(opened("?view=steps&n=13").problems[0].max, 12);
  assert.equal(opened("?unique&queens=b4").problems[0].code, "conflicting-options");
  assert.deepEqual(
    [opened("?n=5", "#n=6&views=play,check").state].map(({ n, view }) => [n, view]),
    [[6, "play"]],
  );
});

test("a position comes back with its n", () => {
  const puzzle = opened("?view=play&queens=b4+d5&placed=0,0").state;
  const away = change(change(puzzle, { n: 1 }), { n: 10 });
  assert.deepEqual([away.queens, away.placed], [[], []]);
  assert.deepEqual(change(away, { n: 8 }), puzzle);
});

test("every state that actions can reach reads back from its link", () => {
  const draw = seeded(7);
  let state = INITIAL;
  const square = () => [draw(Math.min(state.n, 32)), draw(Math.min(state.n, 32))];
  const onBoard = (name) => () => (state.n <= 32 ? { [name]: name === "attack" ? square() : [square()] } : {});
  const actions = [
    () => ({ n: 1 + draw(40) }),
    () => ({ view: VIEWS[draw(4)] }),
    () => ({ unique: draw(2) === 1 }),
    () => ({ solution: 1 + draw(99), step: draw(99), seed: draw(9) }),
    ...["queens", "placed", "attack"].map(onBoard),
  ];
  for (let i = 0; i < 2000; i++) {
    state = change(state, actions[draw(actions.length)]());
    assert.deepEqual(opened(`?${toQuery(write(state))}`), { state: { ...state, parked: null }, problems: [] });
  }
});

test("the time left leaves out the slow start", () => {
  const forecast = new Forecast();
  for (const [done, now] of [
    [0, 0],
    [0.001, 900],
    [0.01, 1000],
    [0.02, 1400],
    [0.1, 2200],
  ])
    forecast.update(done, now);
  assert.ok(Math.abs(forecast.secondsLeft - 9) < 1e-6);
});
