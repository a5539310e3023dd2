// Turns presses, repeats and releases into one button mask a tick.
import { AUTOFIRE, type Buttons, DOWN, FIRE, LEFT, NONE, RIGHT, UP } from "../../engine/buttons.ts";
import type { About } from "../../engine/game.ts";
import {
  cannonDirection,
  type CannonMode,
  dropStaleMove,
  pressCannon,
  REPEAT_GAP_MS,
  restingCannon,
  startLateMove,
} from "./cannon.ts";
import type { Key } from "./input.ts";

export interface Controls {
  key(key: Key, button: Buttons): void;
  /** The buttons for the tick that is played now. */
  take(): Buttons;
  /** The same while a cannon is out of play. It comes back still, unless a key is down. */
  takeWhileAway(): Buttons;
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
  /** Only a cannon has it. */
  autofire?: { isOn(): boolean; toggle(): void };
}

const DIRECTION_BUTTONS = LEFT | RIGHT | UP | DOWN;
/** A real-time game that has fallen further behind the keys than this would feel haunted. */
const MOST_WAITING = { steer: 3, cannon: 3, turns: 64 };
/** Auto-repeat starts sooner than this, so a silent key is not down, whatever was promised. */
const UNPROVEN_HOLD_MS = 1000;

/** Keys that type come as plain text, and the protocol is less firm about their releases. */
type KeyKind = "typing" | "other";
type Trust = "unproven" | "kept" | "broken";

function kindOf(id: string): KeyKind {
  return id === "space" || [...id].length === 1 ? "typing" : "other";
}

/** Only a cannon or a trigger is held. Asking for releases has a price if the line drops. */
export function needsReleases({ controls, actions }: About): boolean {
  return controls === "cannon" || actions.some(({ buttons }) => buttons & FIRE);
}

export function createControls(options: ControlOptions): Controls {
  const { kind, now } = options;
  const autofire = kind === "cannon" ? options.autofire : undefined;
  /** In the order they went down. */
  const down = new Map<string, Buttons>();
  let directionPresses: Buttons[] = [];
  let otherPresses = NONE;
  let cannon = restingCannon();
  const promises: Record<KeyKind, Trust> = { typing: "unproven", other: "unproven" };
  let lastKeyAt = 0;
  let toggleKey = { at: -Infinity, mayBeRepeat: false };

  const releases = (keys: KeyKind): boolean =>
    options.promisesReleases() && promises[keys] !== "broken";

  function tap(button: Buttons): void {
    if (kind !== "turns" && !(button & DIRECTION_BUTTONS)) otherPresses |= button;
    else if (directionPresses.push(button) > MOST_WAITING[kind]) directionPresses.shift();
  }

  /** A release that should have come has not. */
  function doubt(id: string): void {
    const keys = kindOf(id);
    if (promises[keys] !== "unproven") return;
    promises[keys] = "broken";
    for (const each of down.keys()) if (kindOf(each) === keys) down.delete(each);
  }

  function release(id: string): void {
    if (promises[kindOf(id)] === "broken") cannon = restingCannon();
    promises[kindOf(id)] = promises.other = "kept";
    if (down.delete(id) || kindOf(id) === "other") return;
    // A symbol that takes Shift is pressed as itself, and released as the key under it.
    for (const each of down.keys()) if (/^[^a-z]$/u.test(each)) down.delete(each);
  }

  function heldButtons(): Buttons {
    if (down.size > 0 && now() - lastKeyAt > UNPROVEN_HOLD_MS) {
      for (const id of down.keys()) doubt(id);
    }
    const steering = kind === "cannon" ? LEFT | RIGHT : DIRECTION_BUTTONS;
    let direction = cannonDirection(cannon, now());
    let others = autofire?.isOn() ? FIRE : NONE;
    for (const button of down.values()) {
      if (button & steering) direction = button;
      else others |= button & ~DIRECTION_BUTTONS;
    }
    return direction | others;
  }

  function pressAutofire({ id, action }: Key): void {
    const gap = now() - toggleKey.at;
    const isRepeat = action === "repeat" || down.has(id) || gap < REPEAT_GAP_MS;
    // A held key's first repeat looks like a press, and only its second gives that away.
    if (!isRepeat || toggleKey.mayBeRepeat) autofire?.toggle();
    const mayBeRepeat = !isRepeat && gap < UNPROVEN_HOLD_MS && !releases(kindOf(id));
    toggleKey = { at: now(), mayBeRepeat };
    pressCannon(cannon, options.cannonMode(), AUTOFIRE, now());
  }

  function take(): Buttons {
    if (directionPresses.length > 0) startLateMove(cannon, now());
    const held = heldButtons();
    const direction = directionPresses.shift() ?? held & DIRECTION_BUTTONS;
    const buttons = direction | (held & ~DIRECTION_BUTTONS) | otherPresses;
    otherPresses = NONE;
    return buttons;
  }

  return {
    key(key: Key, button: Buttons): void {
      const { id, action } = key;
      lastKeyAt = now();
      if (action === "release") return release(id);
      if (button === AUTOFIRE) pressAutofire(key);
      if (!button || button === AUTOFIRE) {
        // Its release must not be taken for that of another key.
        if (kindOf(id) === "typing" && releases("typing")) down.set(id, NONE);
        // Any key ends the repeats of a held one, a partner's key too.
        if (!button && kind === "cannon") pressCannon(cannon, options.cannonMode(), NONE, now());
        return;
      }
      // Only a key that types repeats as presses.
      if (action === "press" && down.has(id) && kindOf(id) === "other") doubt(id);
      if (kind !== "turns" && releases(kindOf(id))) {
        if (action === "repeat" && down.has(id)) return;
        down.delete(id);
        down.set(id, button);
        cannon = restingCannon();
      } else if (kind === "cannon") pressCannon(cannon, options.cannonMode(), button, now());
      tap(button);
    },
    take,
    takeWhileAway(): Buttons {
      dropStaleMove(cannon, now());
      return take() & ~DIRECTION_BUTTONS;
    },
    hasPresses: () => directionPresses.length > 0 || otherPresses !== NONE,
    hasReleases: () => releases("typing") && releases("other"),
    clear(): void {
      down.clear();
      directionPresses = [];
      otherPresses = NONE;
      cannon = restingCannon();
    },
  };
}
