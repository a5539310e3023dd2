import { readdirSync, readFileSync } from "node:fs";
import { DOWN, FIRE, LEFT, NONE, RIGHT, SPECIAL, UP } from "../../../src/engine/buttons.ts";
import { roomRows } from "../../../src/games/escape/draw/lines.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { readLevelFile } from "../../../src/levels/read.ts";
import { deeds, holdUntil, startScene } from "../../support/scenes.ts";

const KEYS = { w: UP, a: LEFT, s: DOWN, d: RIGHT, x: SPECIAL, " ": FIRE };
const FOLDER = new URL("../../../levels/escape/", import.meta.url);

export const BUILT_IN = readdirSync(FOLDER).sort().map((file) =>
  readLevelFile(readFileSync(new URL(file, FOLDER)), [escape], file).levels[0]
);

/** A level from its settings, and its rows with spaces between them. */
export function level(rows, settings = "") {
  return `${settings}\n---\n${rows.split(" ").join("\n")}`;
}

export function scene(rows, settings = "", setup = {}) {
  return startScene(escape, level(rows, settings), setup);
}

/** Presses w, a, s, d, x and Space on consecutive ticks, and returns the events. */
export function press(state, keys) {
  return deeds([...keys].flatMap((key) => escape.step(state, [KEYS[key]])));
}

export function settle(state) {
  holdUntil(escape, state, NONE, () => {
    const { waiting, outcome } = escape.status(state);
    return waiting || outcome !== "playing";
  });
  return escape.status(state);
}

export function shown(state) {
  return roomRows(state.room, state.position).join(" ");
}

export function runSetup(levels, difficulty = "normal", seed = 1) {
  return { levels, first: 0, difficulty, seed, rules: escape.revisions.length, seats: 1 };
}
