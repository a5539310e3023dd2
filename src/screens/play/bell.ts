import type { GameEvent } from "../../engine/game.ts";
import type { Cabinet } from "../cabinet.ts";

const RINGING_EVENTS = ["death", "extra-life", "alert"];

/** Rings for what matters to the seats in `own`, if the player has asked for the bell. */
export function ringFor(
  { settings, terminal }: Cabinet,
  events: readonly GameEvent[],
  own: readonly number[],
): void {
  const rings = ({ kind, seat }: GameEvent): boolean =>
    RINGING_EVENTS.includes(kind) && (seat === undefined || own.includes(seat));
  if (settings.bell === "on" && events.some(rings)) terminal.ring();
}
