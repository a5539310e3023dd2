// The keys of two people at one keyboard. Each has exactly one key for each action.
import { type Buttons, NONE } from "../../engine/buttons.ts";
import { type Action, ACTION_NAMES, ACTIONS, type Bindings, boundKey } from "./bindings.ts";

/** 0 sits at the arrows, and 1 at WASD. */
export type Side = 0 | 1;
export const SIDES: readonly Side[] = [0, 1];

/** What differs from the usual keys, by `slotOf`. */
export type SharedBindings = Record<string, string>;

/** Letters, since every layout has them without Shift. */
const USUAL: Record<Side, Required<Bindings>> = {
  0: {
    left: "left",
    right: "right",
    up: "up",
    down: "down",
    fire: "m",
    special: "n",
    autofire: "b",
  },
  1: { left: "a", right: "d", up: "w", down: "s", fire: "space", special: "e", autofire: "f" },
};

function slotOf(side: Side, action: Action): string {
  return `${side + 1} ${action}`;
}

export function keyOf(side: Side, action: Action, bindings: SharedBindings): string {
  return boundKey(action, { [action]: bindings[slotOf(side, action)] }) || USUAL[side][action];
}

export function sharedButtonOf(name: string, side: Side, bindings: SharedBindings): Buttons {
  const action = ACTION_NAMES.find((each) => keyOf(side, each, bindings) === name);
  return action && canShare(name) ? ACTIONS[action].button : NONE;
}

/** Esc always pauses, and not every terminal that reports releases has one for Enter. */
export function canShare(name: string): boolean {
  return name !== "escape" && name !== "enter" && !name.startsWith("ctrl-");
}

/** Whatever had the key before gets this action's in exchange, so that nothing is left without. */
export function rebound(
  bindings: SharedBindings,
  side: Side,
  action: Action,
  name = USUAL[side][action],
): SharedBindings {
  const freed = keyOf(side, action, bindings);
  return Object.fromEntries(SIDES.flatMap((each) =>
    ACTION_NAMES.flatMap((other) => {
      const old = keyOf(each, other, bindings);
      const key = each === side && other === action ? name : old === name ? freed : old;
      return key === USUAL[each][other] ? [] : [[slotOf(each, other), key]];
    })
  ));
}
