import { FIRE } from "../engine/buttons.ts";
import { type Direction, pressedDirection } from "../engine/grid.ts";
import { wrap } from "../graphics/geometry.ts";
import { textWidth } from "../graphics/text.ts";
import { type Bindings, buttonOf } from "../terminal/keys/bindings.ts";
import type { Key } from "../terminal/keys/input.ts";
import type { Keypress } from "./blessed.ts";
import { type Line, textOf } from "./line.ts";

export type Move = Direction | "accept" | "back";

/** What a key means in a menu. There `q` goes back, whatever it does in play. */
export function moveOf({ name }: Key, bindings: Bindings): Move | undefined {
  const button = buttonOf(name, bindings);
  if (name === "q" || name === "escape") return "back";
  return name === "enter" || button === FIRE ? "accept" : pressedDirection(button);
}

/** The keys of blessed's lists and scrolling boxes, by move or by key name. */
export const WIDGET_KEYS: Readonly<Record<string, Keypress>> = {
  up: { name: "up" },
  down: { name: "down" },
  accept: { name: "enter" },
  home: { name: "g" },
  end: { name: "g", shift: true },
  pageup: { name: "b", ctrl: true },
  pagedown: { name: "f", ctrl: true },
};

/** The choice `step` places on from `current`, going round. */
export function cycled<T>(choices: readonly T[], current: T, step: number): T {
  return choices[wrap(choices.indexOf(current) + step, choices.length)] ?? current;
}

/** For a screen's `keys`: Left and Right call `change` with -1 and 1. */
export function sideways(change: (step: number) => unknown): Record<string, () => unknown> {
  return { left: () => change(-1), right: () => change(1) };
}

/** A value that Left and Right change. */
export function picker(value: string, unicode: boolean): string {
  return unicode ? `◂ ${value} ▸` : `< ${value} >`;
}

const PICKER = /[◂<] .* [▸>]/;

export function hasPicker(line: Line): boolean {
  return PICKER.test(textOf(line));
}

/** The key that a click on a line's picker stands for: Left on that arrow, and Right on the rest. */
export function pickerKeyAt(line: Line, column: number): "left" | "right" | undefined {
  const found = PICKER.exec(textOf(line));
  if (!found) return undefined;
  const inside = column - textWidth(found.input.slice(0, found.index));
  if (inside < -1 || inside > textWidth(found[0])) return undefined;
  return inside <= 1 ? "left" : "right";
}
