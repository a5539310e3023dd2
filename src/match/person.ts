// The bot that stands in for a person. It watches a copy of the run that is played a little later,
// asks the game's mind what to press, and types that into the same key handling that a player gets.
import { type Bot, SEEDS_APART } from "../engine/bots.ts";
import { type Buttons, NONE, TICKS_PER_SECOND, ticksIn } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import type { Game } from "../engine/game.ts";
import type { Mind, Stroke } from "../engine/mind.ts";
import { placeOf, restoreRun, snapshotOf, stepRun } from "../engine/run.ts";
import { buttonOf } from "../terminal/keys/bindings.ts";
import { type CannonMode, SCHEMES } from "../terminal/keys/cannon.ts";
import { createControls, needsReleases } from "../terminal/keys/controls.ts";
import { createDecoder } from "../terminal/keys/decoder.ts";
import type { Time } from "../terminal/time.ts";
import { Fingers, SLIP_TICKS } from "./fingers.ts";
import { keyboardSeat } from "./seats.ts";

const REACTION_MS = 200;

export interface Circumstances {
  /** The link's round trip, in milliseconds. */
  lag: number;
  hasReleases: boolean;
  cannon: CannonMode;
}

function mindOf(game: Game): Mind<Run["state"]> {
  return game.mind?.() ?? {
    keysToHold: ({ state, seat, unseen }) => unseen.length > 0 ? NONE : game.autopilot(state, seat),
  };
}

/** For any one seat of a run, from the tick at which it stands. `onBytes` hears what is typed. */
export function personBot(
  run: Run,
  { lag, hasReleases, cannon }: Circumstances,
  onBytes?: (bytes: string) => void,
): Bot {
  const { game, setup } = run;
  const delay = ticksIn(REACTION_MS) + ticksIn(lag);
  const seen = restoreRun(game, setup, snapshotOf(run));
  const unplayed: (readonly Buttons[])[] = [];
  let ownFingers: Fingers | undefined;
  // Whole keys never leave the decoder waiting, so it needs no timers.
  const time: Time = { now: () => run.tick * 1000 / TICKS_PER_SECOND, after: () => () => {} };
  const controls = createControls({
    kind: game.about.controls,
    now: time.now,
    cannonMode: () => cannon,
    promisesReleases: () => hasReleases && needsReleases(game.about),
  });
  const keyboard = keyboardSeat(controls, () => lag);
  const decoder = createDecoder(time, (input) => {
    if (input.type === "key") controls.key(input, buttonOf(input.name, {}));
  });
  let thinking: { stageStart: number; mind: Mind<Run["state"]> } | undefined;

  function unseenStrokes(fingers: Fingers): Stroke[] {
    return fingers.movements.filter(({ landsAt }) => landsAt >= seen.tick)
      .map(({ button, isDown, meantAt }) => ({ button, isDown, after: meantAt - seen.tick }));
  }

  function wantedKeys(fingers: Fingers, [field, seat]: [Run, number]): Buttons {
    const { stageStart, state, ready, outcome } = field;
    if (ready > 0 || outcome !== "playing" || run.tick - seen.tick < delay) return NONE;
    if (thinking?.stageStart !== stageStart) thinking = { stageStart, mind: mindOf(game) };
    return thinking.mind.keysToHold({
      state,
      seat,
      ahead: delay + SLIP_TICKS,
      unseen: unseenStrokes(fingers),
      canPress: fingers.canPress(run.tick),
      hasReleases,
      cannon: SCHEMES[cannon],
    });
  }

  return (_run, seat) => {
    // No two people slip alike.
    const fingers = ownFingers ??= new Fingers(setup.seed + seat * SEEDS_APART, hasReleases);
    if (run.tick > seen.tick + unplayed.length) unplayed.push(run.lastButtons ?? []);
    if (unplayed.length > delay) stepRun(seen, unplayed.shift() ?? []);
    fingers.reachFor(wantedKeys(fingers, placeOf(seen, seat)), run.tick);
    const bytes = fingers.bytesAt(run.tick);
    if (bytes) {
      onBytes?.(bytes);
      decoder.feed(new TextEncoder().encode(bytes));
    }
    return keyboard.buttons(run, seat);
  };
}
