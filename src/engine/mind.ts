// What a game tells the `person` bot about playing it. `match/person.ts` holds it to human limits.
import { type Buttons, ticksIn } from "./buttons.ts";

/** What a person knows of their fingers: the keys in a second, and the least ticks between two. */
export const MOST_PRESSES_A_SECOND = 6;
export const SHORTEST_GAP = ticksIn(100);
/** A usual keyboard's auto-repeat. */
export const REPEAT = { delay: ticksIn(500), gap: ticksIn(33) };

/** A key going down or coming up. */
export interface Stroke {
  button: Buttons;
  isDown: boolean;
  /** Ticks from the state that was seen until it was meant to land. It may land a little off. */
  after: number;
}

/** What one press does to a cannon where no key is ever let go. It always takes a step at once. */
export interface CannonScheme {
  /** Ticks that a cannon which stood still waits after that step. */
  pause: number;
  /** Ticks from the press until it stops by itself, or Infinity. */
  carry: number;
}

export interface Glimpse<State> {
  /** As it was a while ago. */
  state: State;
  seat: number;
  /** Ticks from that state until a key that is pressed now is meant to land. */
  ahead: number;
  /** One's own strokes that the state does not show yet, oldest first. */
  unseen: readonly Stroke[];
  /** False while the fingers need a rest. A key that is wanted then is not pressed. */
  canPress: boolean;
  /** Whether the terminal says when a key is let go. */
  hasReleases: boolean;
  cannon: CannonScheme;
}

/**
 * It may remember what it has seen and planned. It goes by what a screen shows, and carries steady
 * motion forward, but never plays the rules ahead.
 */
export interface Mind<State> {
  /** Asked once a tick. */
  keysToHold(glimpse: Glimpse<State>): Buttons;
}
