// The bot that stands in for a person. It watches a copy of the run that is played a little later,
// asks the game's mind what to press, and types that into the same key handling that a player gets.
import type { Bot } from "../engine/bots.ts";
import { type Buttons, NONE, TICKS_PER_SECOND, ticksIn } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import type { Game } from "../engine/game.ts";
import type { Mind, Stroke } from "../engine/mind.ts";
import { restoreRun, snapshotOf, stepRun } from "../engine/run.ts";
import { buttonOf } from "../terminal/bindings.ts";
import { type CannonMode, SCHEMES } from "../terminal/cannon.ts";
import { createControls, needsReleases } from "../terminal/controls.ts";
import { createDecoder } from "../terminal/decoder.ts";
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

/** For a run of one seat, from the tick at which it stands. `onBytes` hears what is typed. */
export function personBot(
  run: Run,
  { lag, hasReleases, cannon }: Circumstances,
  onBytes?: (bytes: string) => void,
): Bot {
  const { game, setup } = run;
  const delay = ticksIn(REACTION_MS) + ticksIn(lag);
  const seen = restoreRun(game, setup, snapshotOf(run));
  const unplayed: Buttons[] = [];
  const fingers = new Fingers(setup.seed, hasReleases);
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
  let thinking = { stageStart: seen.stageStart, mind: mindOf(game) };

  function unseenStrokes(): Stroke[] {
    return fingers.movements.filter(({ landsAt }) => landsAt >= seen.tick)
      .map(({ button, isDown, meantAt }) => ({ button, isDown, after: meantAt - seen.tick }));
  }

  function wantedKeys(seat: number): Buttons {
    if (seen.ready > 0 || run.tick - seen.tick < delay) return NONE;
    const { stageStart, state } = seen;
    if (thinking.stageStart !== stageStart) thinking = { stageStart, mind: mindOf(game) };
    return thinking.mind.keysToHold({
      state,
      seat,
      ahead: delay + SLIP_TICKS,
      unseen: unseenStrokes(),
      canPress: fingers.canPress(run.tick),
      hasReleases,
      cannon: SCHEMES[cannon],
    });
  }

  return (_run, seat) => {
    if (unplayed.length > delay) stepRun(seen, unplayed.splice(0, 1));
    fingers.reachFor(wantedKeys(seat), run.tick);
    const bytes = fingers.bytesAt(run.tick);
    if (bytes) {
      onBytes?.(bytes);
      decoder.feed(new TextEncoder().encode(bytes));
    }
    const buttons = keyboard.buttons(run, seat);
    unplayed.push(buttons);
    return buttons;
  };
}
