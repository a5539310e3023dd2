import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { startScene } from "../../support/scenes.ts";
import { game } from "./scene.ts";

const FOLDER = new URL("../../../levels/firefighter/", import.meta.url);

test.each(readdirSync(FOLDER))("the autopilot clears %s at a person's pace", (file) => {
  const state = startScene(game, readFileSync(new URL(file, FOLDER), "utf8"));
  const turns = [];
  while (game.status(state).outcome === "playing" && state.tick < 10_800) {
    const buttons = game.autopilot(state);
    if (buttons & (LEFT | RIGHT)) turns.push(state.tick);
    game.step(state, [buttons]);
  }
  expect(game.status(state).outcome).toBe("cleared");
  const gaps = turns.slice(1).map((tick, index) => tick - turns[index]);
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(15);
});
