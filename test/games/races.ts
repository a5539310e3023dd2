// Small races in Escape, whose steps can be counted.
import { recordTick } from "../../src/engine/replay.ts";
import { escape } from "../../src/games/escape/game.ts";
import { newRecording } from "./runs.ts";

/** A corridor with its exit `steps` to the right. */
export function hall(steps) {
  const wall = "#".repeat(steps + 2);
  return { name: `Hall ${steps}`, settings: {}, rows: [wall, `#P${".".repeat(steps - 1)}E`, wall] };
}

export function pass(recording, ticks, buttons = []) {
  for (let tick = 0; tick < ticks; tick++) recordTick(recording, buttons);
}

/** Presses each seat's button `times`, slowly enough for all to count. */
export function walk(recording, buttons, times = 1) {
  for (let time = 0; time < times; time++) {
    pass(recording, 1, buttons);
    pass(recording, 14);
  }
}

/** Its ready pause is over. */
export function newRace(levels, seats = 2, choices = {}, game = escape) {
  const recording = newRecording(game, levels, { seats, together: "race", ...choices });
  pass(recording, recording.run.ready);
  return recording;
}
