import { expect, test } from "vitest";
import { DOWN, UP } from "../../../src/engine/buttons.ts";
import { pacmaze } from "../../../src/games/pacmaze/game.ts";
import { at, scene } from "./support.ts";

test("the autopilot runs from a ghost onto a ring, not down a long dead end", () => {
  const state = scene([
    "####################",
    "#                 .#",
    "# ################ #",
    "#                  #",
    "#### ###############",
    "#H  P###############",
    "#### ###############",
    "####.............. #",
    "####################",
  ]);
  const pressed = [];
  while (at(state)[1] === 5 && state.tick < 300) {
    const buttons = pacmaze.autopilot(state, 0);
    pressed.push(buttons);
    pacmaze.step(state, [buttons]);
  }
  expect(pressed).toContain(UP);
  expect(pressed).not.toContain(DOWN);
});
