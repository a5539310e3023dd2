import { expect, test } from "vitest";
import { FIRE, LEFT, NONE } from "../../../src/engine/buttons.ts";
import { game, scene } from "./scene.ts";

/** What a person presses who saw the plane at column `x` half a second ago, flying right. */
function keysAt(x, unseen = []) {
  const state = scene();
  state.planes[0].x = x;
  const before = JSON.stringify(state);
  const glimpse = { state, seat: 0, ahead: 30, unseen, canPress: true, hasReleases: false };
  const keys = game.mind().keysToHold(glimpse);
  expect(JSON.stringify(state)).toBe(before);
  return keys;
}

const COLUMNS = Array.from({ length: 40 }, (_, index) => 20 + index);
const dropColumns = (unseen) => COLUMNS.filter((x) => keysAt(x, unseen) === FIRE);

test("a person drops early by what the plane flies before the key lands", () => {
  const drops = dropColumns();
  expect(drops.length).toBeGreaterThan(0);
  for (const x of drops) expect(Math.abs(x + 6.5 - 42.5)).toBeLessThan(4.3);
});

test("they remember a drop and a turn that the screen has yet to show", () => {
  expect(dropColumns([{ button: FIRE, isDown: true, after: 10 }])).toEqual([]);
  expect(keysAt(55)).toBe(LEFT);
  expect(keysAt(55, [{ button: LEFT, isDown: true, after: 2 }])).toBe(NONE);
});
