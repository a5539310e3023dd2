import { type Buttons, DOWN, FIRE, LEFT, NONE, RIGHT, SPECIAL, UP } from "../engine/buttons.ts";

export const ACTIONS = {
  left: { button: LEFT, keys: ["left", "a", "h"] },
  right: { button: RIGHT, keys: ["right", "d", "l"] },
  up: { button: UP, keys: ["up", "w", "k"] },
  down: { button: DOWN, keys: ["down", "s", "j"] },
  fire: { button: FIRE, keys: ["space"] },
  special: { button: SPECIAL, keys: ["x"] },
};

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/** A player's own key for an action. It works beside the usual keys, and outranks them. */
export type Bindings = Partial<Record<Action, string>>;

/** The keys that pause, confirm and steer the menus must stay as they are. */
export function canBind(name: string): boolean {
  const fixed = ["p", "q", "?", "escape", "enter", "left", "right", "up", "down"];
  return !fixed.includes(name) && !name.startsWith("ctrl-");
}

export function buttonOf(name: string, bindings: Bindings): Buttons {
  const own = canBind(name) ? ACTION_NAMES.find((action) => bindings[action] === name) : undefined;
  const action = own ?? ACTION_NAMES.find((usual) => ACTIONS[usual].keys.includes(name));
  return action ? ACTIONS[action].button : NONE;
}
