// Plays a level's script: each cue once, in the order of the file, on the first tick that it is due.
import { TICKS_PER_SECOND } from "./buttons.ts";
import type { Cue, Game, GameEvent, Setting, Status } from "./game.ts";
import type { Rng } from "./rng.ts";

/** How far a stage's script has got. Plain JSON. */
export interface ScriptProgress {
  /** The indexes of the cues that have been played. */
  played: number[];
  /** All that has been said, with the run's tick at which it was. */
  said: { text: string; tick: number }[];
}

interface Performance {
  game: Game;
  state: { rng: Rng };
  tick: number;
  script: ScriptProgress;
}

export function unplayedScript(): ScriptProgress {
  return { played: [], said: [] };
}

export function atSecond(second: number, action: string, argument = ""): Cue {
  return { on: "clock", at: second * TICKS_PER_SECOND, action, argument };
}

export function atLeft(at: number, action: string, argument = ""): Cue {
  return { on: "left", at, action, argument };
}

/** The words after a cue's action as that reads them, or its fallback. */
export function argumentOf<T>({ argument }: Cue, action: Setting<T>): T {
  return (argument === "" ? undefined : action.parse(argument)) ?? action.fallback;
}

/** Whether one of the cues comes once nothing is left, so that the stage has to wait for it. */
export function hasEncore(cues: readonly Cue[]): boolean {
  return cues.some(({ on, at }) => on === "left" && at === 0);
}

function isDue({ on, at }: Cue, { clock, left = Infinity }: Status): boolean {
  return on === "clock" ? clock >= at : left <= at;
}

/** Nothing more happens in a stage that is decided. */
export function playCues(
  { game, state, tick, script }: Performance,
  cues: readonly Cue[],
): GameEvent[] {
  if (script.played.length === cues.length) return [];
  const status = game.status(state);
  if (status.outcome !== "playing" || status.isEnding || status.cause) return [];
  const events: GameEvent[] = [];
  cues.forEach((cue, index) => {
    if (!isDue(cue, status) || script.played.includes(index)) return;
    script.played.push(index);
    if (cue.action !== "say") return void events.push(...game.act?.(state, cue) ?? []);
    script.said.push({ text: cue.argument, tick });
    events.push({ kind: "say", text: cue.argument });
  });
  return events;
}
