// Has the autopilot play a level, which finds what no look at the grid can.
import { autopilot } from "../engine/bots.ts";
import type { Game, LevelText } from "../engine/game.ts";
import { startRun, stepRun } from "../engine/run.ts";
import type { Size } from "../graphics/geometry.ts";
import { TOP_OF_FILE, warningAt } from "./problems.ts";
import type { LevelReport } from "./report.ts";

const TRIES = 5;
/** For all tries together. A tick costs more in a larger level, so that gets fewer. */
const WORK = 80_000_000;
/** The work of a tick, besides one for each cell. */
const TICK_WORK = 600;
/** Starting a run is as much work as this many ticks. */
const START_TICKS = 600;

/** "unfinished" proves nothing either way. */
type Trial = "won" | "lost" | "unfinished";

/** Plays on easy with one seed after another, up to the first win. */
export function tryLevel(game: Game, text: LevelText, { width, height }: Size): Trial {
  let ticksLeft = WORK / (TICK_WORK + width * height);
  for (let seed = 1; seed <= TRIES; seed++) {
    ticksLeft -= START_TICKS;
    if (ticksLeft <= 0) return "unfinished";
    const rules = game.revisions.length;
    const run = startRun(game, {
      levels: [text],
      first: 0,
      difficulty: "easy",
      seed,
      rules,
      seats: 1,
    });
    while (run.outcome === "playing" && run.tick < ticksLeft) stepRun(run, [autopilot(run, 0)]);
    if (run.outcome !== "lost") return run.outcome === "won" ? "won" : "unfinished";
    ticksLeft -= run.tick;
  }
  return "lost";
}

/** The report, with a warning if the autopilot loses every try. */
export function withTrial(level: LevelReport): LevelReport {
  const { game, text, problems } = level;
  // A game of turns has a solver, whose proof that the level can be won outweighs any loss.
  if (!game || !text || game.about.isTurnBased) return level;
  if (tryLevel(game, text, level) !== "lost") return level;
  const message = `the autopilot cannot win this level: it lost all ${TRIES} tries on easy. ` +
    "Make the level gentler, unless you have won it yourself";
  return { ...level, problems: [...problems, warningAt(level.at ?? TOP_OF_FILE, message)] };
}
