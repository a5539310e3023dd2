// Whole runs played by bots.
import { createBot } from "../../src/engine/bots.ts";
import { recordTick, startRecording } from "../../src/engine/replay.ts";

/** A run alone on normal under the latest rules, unless `choices` say otherwise. */
export function newRecording(game, levels, choices = {}) {
  const usual = { first: 0, difficulty: "normal", seed: 1, rules: game.revisions.length, seats: 1 };
  const together = choices.seats > 1 ? game.about.together[0] : undefined;
  return startRecording(game, { levels, ...usual, together, ...choices });
}

/** Puts a bot of its own in each seat for up to `ticks`, and returns the run. */
export function playOn(recording, kind, ticks, afterTick = () => {}) {
  const { run, presses } = recording;
  const bots = presses.map((_, seat) => createBot(kind, run.setup.seed * 4 + seat));
  for (let tick = 0; tick < ticks && run.outcome === "playing"; tick++) {
    recordTick(recording, bots.map((bot, seat) => bot(run, seat)));
    afterTick(run);
  }
  return run;
}
