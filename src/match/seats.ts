// Who presses a seat's buttons: a keyboard, a bot or a recording.
import type { Bot } from "../engine/bots.ts";
import { type Buttons, NONE } from "../engine/buttons.ts";
import type { Playback } from "../engine/playback.ts";
import type { Run } from "../engine/run.ts";
import type { Controls } from "../terminal/controls.ts";

export interface Seat {
  /** The buttons for the tick that is played now. */
  buttons(run: Run, seat: number): Buttons;
  /** Whether it wants a tick even of a run that would stand still. */
  wantsTick(run: Run): boolean;
}

export function keyboardSeat(controls: Controls): Seat {
  return { buttons: controls.take, wantsTick: controls.hasPresses };
}

export function botSeat(bot: Bot): Seat {
  return { buttons: bot, wantsTick: ({ outcome }) => outcome === "playing" };
}

export function recordedSeat({ masks }: Playback): Seat {
  return { buttons: ({ tick }, seat) => masks[seat]?.[tick] ?? NONE, wantsTick: () => true };
}
