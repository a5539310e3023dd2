// Which cues a run calls for.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { budgetLeft, type Run } from "../engine/field.ts";
import type { GameEvent, Status } from "../engine/game.ts";
import { placeOf } from "../engine/run.ts";
import { isContest, isRush } from "../engine/setup.ts";
import { winnersOf } from "../engine/standings.ts";
import { COMMON } from "./cues/common.ts";
import { ESCAPE } from "./cues/escape.ts";
import { FIREFIGHTER } from "./cues/firefighter.ts";
import { INVADERS } from "./cues/invaders.ts";
import { PACMAZE } from "./cues/pacmaze.ts";
import type { CueTable } from "./cues/table.ts";
import type { SoundCue } from "./synth.ts";

/** By the game's id. */
export const TABLES: Readonly<Record<string, CueTable>> = {
  escape: ESCAPE,
  firefighter: FIREFIGHTER,
  invaders: INVADERS,
  pacmaze: PACMAZE,
};

const HURRY_SECONDS = 10;

/** A game's event, or a moment of the run. */
type Happening = Pick<GameEvent, "what" | "nth"> & { kind: string };

function cueFor(game: string, { kind, what, nth = 0 }: Happening): SoundCue | undefined {
  const own = TABLES[game];
  const cues = own?.[`${kind} ${what}`] ?? own?.[kind] ?? COMMON[kind];
  return cues?.[nth % cues.length];
}

export function concerns({ seat }: GameEvent, own: readonly number[]): boolean {
  return seat === undefined || own.includes(seat);
}

/** Whole seconds until the stage or the rush runs out. A game of turns is in no hurry. */
function secondsLeft(field: Run, { clock, limit }: Status): number {
  if (field.game.about.isTurnBased) return Infinity;
  const ticks = Math.min(
    limit ? limit - clock : Infinity,
    isRush(field.setup) ? budgetLeft(field) : Infinity,
  );
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

/** A contest ends as "won" for all, whoever came first. */
function outcomeFor(run: Run, own: readonly number[]): Run["outcome"] {
  if (!isContest(run.setup)) return run.outcome;
  return winnersOf(run).some((number) => own.includes(number - 1)) ? "won" : "lost";
}

/** Follows one run after another, tick by tick. */
export class Listener {
  private before = { tick: 0, cleared: 0, seconds: Infinity };

  /** There are none for a tick that does not follow the last, as in seeking or at double speed. */
  cues(run: Run, events: readonly GameEvent[], own: readonly number[]): SoundCue[] {
    const { before } = this;
    const { game, tick } = run;
    const [field] = placeOf(run, own[0] ?? 0);
    const status = game.status(field.state);
    const isClosing = field.outcome === "playing" && status.isEnding;
    const cleared = field.stagesCleared + (isClosing ? 1 : 0);
    const seconds = secondsLeft(field, status);
    this.before = { tick, cleared, seconds };
    const isNewRun = tick === 1 && before.tick !== 1;
    if (!isNewRun && tick !== before.tick + 1) return [];

    const heard: Happening[] = events.filter((event) => concerns(event, own));
    if (isNewRun) heard.push({ kind: "start" });
    else if (run.outcome !== "playing") heard.push({ kind: outcomeFor(run, own) });
    else if (cleared > before.cleared) heard.push({ kind: "clear" });
    else if (seconds < before.seconds && seconds <= HURRY_SECONDS) heard.push({ kind: "hurry" });
    // The same cue twice at once would only be louder.
    return [...new Set(heard.map((each) => cueFor(game.about.id, each)))]
      .filter((cue) => cue !== undefined);
  }
}
