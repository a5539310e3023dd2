import {
  AUTOFIRE,
  type Buttons,
  DOWN,
  FIRE,
  LEFT,
  NONE,
  RIGHT,
  SPECIAL,
  UP,
} from "../../engine/buttons.ts";
import { latinKey } from "./layouts.ts";

/** The digits are for the keypad, which sends them while Num Lock is on. */
export const ACTIONS = {
  left: { button: LEFT, keys: ["left", "a", "h", "4"] },
  right: { button: RIGHT, keys: ["right", "d", "l", "6"] },
  up: { button: UP, keys: ["up", "w", "k", "8"] },
  down: { button: DOWN, keys: ["down", "s", "j", "2"] },
  fire: { button: FIRE, keys: ["space"] },
  special: { button: SPECIAL, keys: ["x"] },
  autofire: { button: AUTOFIRE, keys: ["f", "tab"] },
};

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** A player's own key for an action. It works beside the usual keys, and in play outranks any. */
export type Bindings = Partial<Record<Action, string>>;

/** These stay as they are, so that there is always a way to pause and to work a menu. */
export function canBind(name: string): boolean {
  const fixed = ["escape", "enter", "left", "right", "up", "down"];
  return !fixed.includes(name) && !name.startsWith("ctrl-");
}

/** A binding may be written in capitals, or as a letter of another alphabet. */
export function boundKey(action: Action, bindings: Bindings): string | undefined {
  const written = bindings[action]?.toLowerCase();
  return written && (latinKey(written) ?? written);
}

export function buttonOf(name: string, bindings: Bindings): Buttons {
  const own = canBind(name)
    ? ACTION_NAMES.find((action) => boundKey(action, bindings) === name)
    : undefined;
  const action = own ?? ACTION_NAMES.find((usual) => ACTIONS[usual].keys.includes(name));
  return action ? ACTIONS[action].button : NONE;
}
