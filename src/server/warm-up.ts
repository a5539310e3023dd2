import { autopilot } from "../engine/bots.ts";
import { startRun, stepRun } from "../engine/run.ts";
import { GAMES, gameWithId } from "../games/list.ts";
import { blankFrame, createFrame } from "../graphics/frame.ts";
import { MAX_GRID_SIDE } from "../levels/limits.ts";
import { newAttempt, runSetup, tableOfAttempt } from "../store/attempt.ts";
import { builtInSet } from "../store/levels/level-files.ts";
import { LARGEST_WINDOW } from "../terminal/terminal.ts";
import { RunPicture } from "../ui/picture/run-picture.ts";
import { ALONE } from "../ui/picture/viewpoint.ts";

const TICKS = 300;
const TICKS_A_FRAME = 30;

/** Plays and draws a little of each game, or the first visitor to do so would hold up the others. */
export function warmUp(): void {
  const frame = createFrame({ width: 80, height: 24 });
  const large = createFrame(LARGEST_WINDOW);
  const look = { unicode: true, color: true, effects: true };
  for (const set of GAMES.map(builtInSet)) {
    const run = startRun(
      set.game,
      runSetup(set, { first: set.levels.length >> 1, difficulty: "easy", seed: 1 }),
    );
    const picture = new RunPicture();
    new RunPicture().drawRun(large, run, look, ALONE, []);
    for (let tick = 0; tick < TICKS; tick++) {
      stepRun(run, [autopilot(run, 0)]);
      if (tick % TICKS_A_FRAME === 0) {
        picture.drawRun(blankFrame(frame, frame), run, look, ALONE, []);
      }
    }
  }
  // Laying out the largest maze takes several times as long the first time.
  const maze = builtInSet(gameWithId("pacmaze"));
  const levels = [maze.game.generate(1, { width: MAX_GRID_SIDE, height: MAX_GRID_SIDE })];
  const largest = newAttempt({ ...maze, levels, isBuiltIn: false }, {
    first: 0,
    difficulty: "easy",
  });
  tableOfAttempt(largest);
  new RunPicture().drawRun(frame, largest.recording.run, look, ALONE, []);
}
