// The autopilot at play: in the menu's preview, and on the whole screen.
import { autopilot } from "../../engine/bots.ts";
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { startRun } from "../../engine/run.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import { Match } from "../../match/match.ts";
import { botSeat } from "../../match/seats.ts";
import { type RunChoices, runSetup } from "../../store/attempt.ts";
import type { LevelSet } from "../../store/level-files.ts";
import { span } from "../../ui/line.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import type { OnExit } from "./play.ts";

const TICKS_A_TURN = 45 * TICKS_PER_SECOND;
const LINGER_MS = 2000;

export function demoMatch({ context }: Cabinet, set: LevelSet, choices: RunChoices): Match {
  const run = startRun(set.game, runSetup(set, choices));
  return new Match(context.clock, run, [botSeat(autopilot)]);
}

/** Plays each of `sets` in turn, for ever. */
export function openDemo(
  cabinet: Cabinet,
  sets: readonly LevelSet[],
  choices: RunChoices,
  onExit: OnExit,
): void {
  let turn = 0;
  let cancelLinger: (() => void) | undefined;

  function next(): void {
    const set = sets[turn++ % sets.length];
    cancelLinger?.();
    playfield.show(set && demoMatch(cabinet, set, choices));
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    hints: () => [["Enter", "main menu"], ["n", "next"], ["q", "quit"]],
    keys: { n: next, enter: () => screen.close("menu") },
  }, onExit);
  const playfield: Playfield = new Playfield(screen, {
    beside: () => [span("DEMO", Color.cyan | BOLD)],
    ticked({ tick, outcome }): void {
      if (sets.length > 1 && tick > TICKS_A_TURN) next();
      else if (outcome !== "playing") cancelLinger = screen.after(LINGER_MS, next);
    },
  });
  next();
}
