/** The stage's way through a tree and its layout of one, against the plain list of a search's steps. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { trace } from "../../dist/nqueens.js";
import { currentNode, latestPath, nextSolution, previousSolution } from "../../www/views/stage/search.js";
import { layOut } from "../../www/views/stage/tree-layout.js";

await init();

/** Builds a search's tree by reading every step. */
function searchOf(n, algorithm) {
  const steps = trace(n, { algorithm });
  const root = { below: [] };
  const open = [root];
  const moments = [{ queens: [] }];
  for (let step = 1; step <= steps.length; step++) {
    const { kind, queens } = steps.at(step - 1);
    moments.push({ kind, queens });
    if (kind === "place") {
      const node = { queens, place: step, nodes: 0, solutions: 0, below: [] };
      open.at(-1).below.push(node);
      open.push(node);
      for (const above of open) above.nodes++;
    } else if (kind === "solution") {
      open.at(-1).solved = step;
      for (const above of open) above.solutions++;
    } else if (kind === "undo") open.pop().undo = step;
  }
  return { n, length: steps.length, moments, children: (parent = root) => parent.below };
}

const SEARCHES = [1, 3, 4, 6, 7].flatMap((n) => ["marks", "fewest"].map((algorithm) => searchOf(n, algorithm)));

test("the tree gives the solutions around every step, and the queens that stand at it", () => {
  for (const search of SEARCHES) {
    const solutions = search.moments.flatMap(({ kind }, step) => (kind === "solution" ? [step] : []));
    for (const [step, { queens }] of search.moments.entries()) {
      assert.equal(
        nextSolution(search, step),
        solutions.find((found) => found > step),
      );
      assert.equal(
        previousSolution(search, step),
        solutions.findLast((found) => found < step),
      );
      assert.deepEqual(currentNode(search, step)?.queens ?? [], queens);
    }
  }
});

test("at any width the whole path shows, and no two nodes collide or leave the panel", () => {
  for (const search of SEARCHES) {
    for (const room of [5, 14, 60]) {
      for (let step = 0; step <= search.length; step += 7) {
        const path = latestPath(search, step);
        const { placedNodes, pitch } = layOut(search, path, room);
        assert.ok(path.every((node) => placedNodes.some((spot) => spot.node === node && !spot.folded)));
        const ordered = [...placedNodes].sort((a, b) => a.depth - b.depth || a.x - b.x);
        for (const [i, { x, depth }] of ordered.entries()) {
          assert.ok(x > pitch / 2 - 1e-9 && x < 1 - pitch / 2 + 1e-9);
          if (ordered[i - 1]?.depth === depth) assert.ok(x - ordered[i - 1].x > pitch - 1e-9);
        }
      }
    }
  }
});

test("a tree that fits is whole, and its nodes never move", () => {
  const search = searchOf(4, "marks");
  const first = layOut(search, [], 14);
  assert.equal(first.placedNodes.length, 16);
  for (let step = 1; step <= search.length; step++)
    assert.deepEqual(layOut(search, latestPath(search, step), 14), first);
});
