// Turns presses, repeats and releases into one button mask a tick.
import { type Buttons, DOWN, LEFT, NONE, RIGHT, UP } from "../engine/buttons.ts";
import type { About } from "../engine/game.ts";
import { cannonDirection, type CannonMode, pressCannon, restingCannon } from "./cannon.ts";
import type { Key } from "./input.ts";

export interface Controls {
  key(key: Key, button: Buttons): void;
  /** The buttons for the tick that is played now. */
  take(): Buttons;
  /** Whether presses are still waiting for their tick. */
  hasPresses(): boolean;
  /** False where a timed fallback stands in for releases. */
  hasReleases(): boolean;
  clear(): void;
}

export interface ControlOptions {
  kind: About["controls"];
  now(): number;
  cannonMode(): CannonMode;
  promisesReleases(): boolean;
}

const DIRECTION_BUTTONS = LEFT | RIGHT | UP | DOWN;
/** A real-time game that has fallen further behind the keys than this would feel haunted. */
const MOST_WAITING = { steer: 3, cannon: 3, turns: 64 };
/** Auto-repeat starts sooner than this, so a silent key is not down, whatever was promised. */
const UNPROVEN_HOLD_MS = 1000;

export function createControls(options: ControlOptions): Controls {
  const { kind, now } = options;
  /** In the order they went down. */
  const down = new Map<string, Buttons>();
  let directionPresses: Buttons[] = [];
  let otherPresses = NONE;
  let cannon = restingCannon();
  let promise: "unproven" | "kept" | "broken" = "unproven";
  let lastKeyAt = 0;

  const hasReleases = (): boolean => options.promisesReleases() && promise !== "broken";

  function tap(button: Buttons): void {
    if (!(button & DIRECTION_BUTTONS)) otherPresses |= button;
    else if (directionPresses.push(button) > MOST_WAITING[kind]) directionPresses.shift();
  }

  function breakPromise(): void {
    promise = "broken";
    down.clear();
  }

  function heldButtons(): Buttons {
    if (promise === "unproven" && down.size > 0 && now() - lastKeyAt > UNPROVEN_HOLD_MS) {
      breakPromise();
    }
    const steering = kind === "cannon" ? LEFT | RIGHT : DIRECTION_BUTTONS;
    let direction = cannonDirection(cannon, now());
    let others = NONE;
    for (const button of down.values()) {
      if (button & steering) direction = button;
      else others |= button & ~DIRECTION_BUTTONS;
    }
    return direction | others;
  }

  return {
    key({ id, action }: Key, button: Buttons): void {
      lastKeyAt = now();
      if (action === "release") {
        promise = "kept";
        down.delete(id);
        return;
      }
      if (!button) return;
      if (action === "press" && down.has(id) && promise === "unproven") breakPromise();
      if (kind !== "turns" && hasReleases()) {
        if (action === "press") down.delete(id);
        if (down.has(id)) return;
        down.set(id, button);
        cannon = restingCannon();
        tap(button);
      } else if (kind === "cannon") tap(pressCannon(cannon, options.cannonMode(), button, now()));
      else tap(button);
    },
    take(): Buttons {
      const held = heldButtons();
      const direction = directionPresses.shift() ?? held & DIRECTION_BUTTONS;
      const buttons = direction | (held & ~DIRECTION_BUTTONS) | otherPresses;
      otherPresses = NONE;
      return buttons;
    },
    hasPresses: () => directionPresses.length > 0 || otherPresses !== NONE,
    hasReleases,
    clear(): void {
      down.clear();
      directionPresses = [];
      otherPresses = NONE;
      cannon = restingCannon();
    },
  };
}
