/** The one function that merges two records. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readRecord, writeRecord } from "../../www/state/record/format.js";
import { moved, undone } from "../../www/state/record/game.js";
import { holds, merge } from "../../www/state/record/merge.js";
import { EMPTY_RECORD, scoreOf, workIn } from "../../www/state/record/record.js";

const draftOf = (source) => ({ language: "python", source });
const at = (visit, time, changes, record = EMPTY_RECORD) => ({
  ...record,
  ...changes,
  edits: { ...record.edits, [visit]: time },
});

const changes = fc.record({
  draft: fc.string({ minLength: 1, unit: fc.constantFrom("a", "b") }).map(draftOf),
  hints: fc.nat(3),
  score: fc.constantFrom(0, 0.5, 1),
});

/** Edits of a record in one visit. Times are odd in one visit and even in the other, so that none tie. */
const workedOn = (record, visit, steps) =>
  steps.reduce((now, { draft, hints, score }) => {
    const time = 2 * Math.max(1, ...Object.values(now.edits)) + (visit === "left" ? 1 : 0);
    const next = at(visit, time, { draft, hints: Math.max(now.hints, hints) }, now);
    return score > scoreOf(next) ? { ...next, best: { score, ...workIn(next) } } : next;
  }, record);

test("in either order it keeps the best score, the most help and both drafts, and merging again changes nothing", () => {
  const steps = fc.array(changes, { maxLength: 3 });
  const property = fc.property(steps, steps, steps, (shared, some, others) => {
    const start = workedOn(EMPTY_RECORD, "first", shared);
    const sides = [workedOn(start, "left", some), workedOn(start, "right", others)];
    for (const merged of [merge(...sides), merge(...sides.toReversed())]) {
      assert.equal(scoreOf(merged), Math.max(...sides.map(scoreOf)));
      assert.equal(merged.hints, Math.max(...sides.map(({ hints }) => hints)));
      assert.deepEqual(merged.draft, merge(...sides).draft);
      const sources = [merged.draft, ...merged.earlier].map((draft) => draft?.source);
      for (const last of [some.at(-1), others.at(-1)]) assert.ok(!last || sources.includes(last.draft.source));
      for (const known of [start, ...sides]) assert.ok(holds(merged, known) && merge(merged, known) === merged);
      assert.deepEqual(readRecord("exercise code", JSON.parse(JSON.stringify(writeRecord(merged)))), merged);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("an older version of a draft is not kept beside the newer", () => {
  const older = at("one", 1, { draft: draftOf("pri") });
  const newer = at("one", 2, { draft: draftOf("print") }, older);
  assert.equal(merge(older, newer), newer);
});

test("the newer game stays on view, and Undo shows the other", () => {
  const played = (visit, time, square) => at(visit, time, { game: moved(EMPTY_RECORD.game, { placed: [square] }) });
  const { game } = merge(played("one", 1, [0, 1]), played("other", 2, [0, 2]));
  assert.deepEqual([game.now.placed, undone(game).now.placed], [[[0, 2]], [[0, 1]]]);
});

test("a move that was missed in either tab was not right at the first try", () => {
  const tries = (one, other) => merge(at("one", 1, { tries: one }), at("other", 2, { tries: other })).tries;
  assert.deepEqual([tries("10?", "1111"), tries("1?", "1"), tries("", "01")], ["1001", "1?", "01"]);
  const stages = ["", "1", "1?", "10", "101"];
  for (const [i, earlier] of stages.entries())
    for (const later of stages.slice(i + 1))
      assert.deepEqual([tries(earlier, later), tries(later, earlier)], [later, later]);
});
