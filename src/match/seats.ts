// Who presses a seat's buttons: a keyboard, a bot or a recording.
import type { Bot } from "../engine/bots.ts";
import { type Buttons, NONE, ticksIn, withLag } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import type { Playback } from "../engine/playback.ts";
import { placeOf } from "../engine/run.ts";
import type { Controls } from "../terminal/keys/controls.ts";

export interface Seat {
  /** The buttons for the tick that is played now. */
  buttons(run: Run, seat: number): Buttons;
  /** Whether it wants a tick even of a run that would stand still. */
  wantsTick(run: Run): boolean;
}

function isCannonAway({ game, ready, state }: Run, seat: number): boolean {
  if (game.about.controls !== "cannon") return false;
  return ready > 0 || !!game.status(state).seats[seat]?.isAway;
}

/** `roundTrip` is the link's, in milliseconds, as far as it is known. */
export function keyboardSeat(controls: Controls, roundTrip: () => number | undefined): Seat {
  return {
    buttons(run, seat): Buttons {
      const buttons = isCannonAway(...placeOf(run, seat))
        ? controls.takeWhileAway()
        : controls.take();
      return withLag(buttons, ticksIn(roundTrip() ?? 0));
    },
    wantsTick: controls.hasPresses,
  };
}

export function botSeat(bot: Bot): Seat {
  return { buttons: bot, wantsTick: ({ outcome }) => outcome === "playing" };
}

export function recordedSeat({ masks }: Playback): Seat {
  return { buttons: ({ tick }, seat) => masks[seat]?.[tick] ?? NONE, wantsTick: () => true };
}
