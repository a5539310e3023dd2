// Helpers for testing rules as small ASCII scenes.
import { createRng } from "../../src/engine/rng.ts";
import { createFrame, frameRows } from "../../src/graphics/frame.ts";
import { readLevelFile } from "../../src/levels/read.ts";

export const ASCII = { unicode: false, color: true, effects: true };
export const UNICODE = { unicode: true, color: true, effects: true };

/** The report on a level given without its `game:` line. Problem lines count that line. */
export function checkScene(game, source) {
  const bytes = new TextEncoder().encode(`game: ${game.about.id}\n${source}`);
  return readLevelFile(bytes, [game], "scene").levels[0];
}

/** The state at the first tick of a stage. `setup` overrides stage, lap, difficulty or tuning. */
export function startScene(game, source, { seed = 1, ...setup } = {}) {
  const { text, problems } = checkScene(game, source);
  if (!text) throw new Error(problems.map(({ message }) => message).join("\n"));
  const { level } = game.readLevel(text);
  const defaults = {
    stage: 1,
    lap: 0,
    difficulty: "normal",
    seats: 1,
    tuning: game.revisions.at(-1).tuning,
  };
  const whole = { level, rng: createRng(seed), ...defaults, ...setup };
  return game.start({ ...whole, level: game.deal?.(whole) ?? level });
}

const ONLY_HEARD = ["shot", "miss", "step", "pellet", "threat"];

/** Leaves out the events that are there only for sound. */
export function deeds(events) {
  return events.filter(({ kind }) => !ONLY_HEARD.includes(kind));
}

/** Holds `buttons` for `ticks`, and returns the deeds. */
export function hold(game, state, buttons, ticks = 1) {
  return deeds(Array.from({ length: ticks }, () => game.step(state, [buttons])).flat());
}

/** Holds `buttons` until `done()`, and returns how many ticks that took. */
export function holdUntil(game, state, buttons, done, limit = 100_000) {
  for (let ticks = 0; ticks < limit; ticks++) {
    if (done()) return ticks;
    game.step(state, [buttons]);
  }
  throw new Error(`not done after ${limit} ticks`);
}

/** The field as lines of text. */
export function picture(game, state, size = { width: 80, height: 22 }, look = ASCII, own = [0]) {
  const frame = createFrame(size);
  game.renderer(frame, look, own).draw(state, frame);
  return frameRows(frame);
}
