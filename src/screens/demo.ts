// The autopilot at play: in the menu's preview, and on the whole screen.
import { autopilot } from "../engine/bots.ts";
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { type Run, startRun, stepRun } from "../engine/run.ts";
import { BOLD, Color } from "../graphics/color.ts";
import { type RunChoices, runSetup } from "../store/attempt.ts";
import type { LevelSet } from "../store/level-files.ts";
import { moveOf } from "./navigation.ts";
import { drawRun, hasHintRow } from "./run-picture.ts";
import type { Cabinet, View } from "./view.ts";
import { span } from "./widgets.ts";

const TICKS_A_TURN = 45 * TICKS_PER_SECOND;
const LINGER_TICKS = 2 * TICKS_PER_SECOND;

export function demoRun(set: LevelSet, choices: RunChoices): Run {
  return startRun(set.game, runSetup(set, choices));
}

/** Plays each of `sets` in turn, for ever. */
export function demoView(
  cabinet: Cabinet,
  sets: readonly [LevelSet, ...LevelSet[]],
  choices: RunChoices,
): View {
  let turn = 0;
  let run = demoRun(sets[0], choices);
  let ticksOver = 0;

  function next(): void {
    run = demoRun(sets[++turn % sets.length] ?? sets[0], choices);
    ticksOver = 0;
    cabinet.newScene();
  }

  return {
    draw: (frame, look) => drawRun(frame, run, look, [span("DEMO", Color.cyan | BOLD)]),
    hints: () =>
      hasHintRow(cabinet.terminal.size().height)
        ? [["Enter", "main menu"], ["n", "next"], ["q", "quit"]]
        : undefined,
    key(key): void {
      if (key.name === "n") next();
      if (key.name === "enter") cabinet.goToMenu();
      if (moveOf(key, cabinet) === "back") cabinet.pop();
    },
    isMoving: () => true,
    tick(): void {
      stepRun(run, [autopilot(run, 0)]);
      if (run.outcome !== "playing") ticksOver++;
      if (ticksOver > LINGER_TICKS || (sets.length > 1 && run.tick > TICKS_A_TURN)) next();
    },
  };
}
