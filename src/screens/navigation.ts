import { FIRE } from "../engine/buttons.ts";
import { type Direction, pressedDirection } from "../engine/grid.ts";
import { wrap } from "../graphics/geometry.ts";
import { buttonOf } from "../terminal/bindings.ts";
import type { Key } from "../terminal/input.ts";
import type { Cabinet } from "./view.ts";

export type Move = Direction | "accept" | "back";

/** What a key means in a menu. */
export function moveOf({ name }: Key, { settings }: Cabinet): Move | undefined {
  const button = buttonOf(name, settings.keys);
  if (name === "enter" || button === FIRE) return "accept";
  return name === "q" || name === "escape" ? "back" : pressedDirection(button);
}

/** The index after Up or Down in a list that wraps round. */
export function stepDown(index: number, move: Move | undefined, length: number): number {
  return wrap(index + (move === "down" ? 1 : move === "up" ? -1 : 0), Math.max(1, length));
}

/** The item after Left or Right among choices that wrap round. */
export function stepAcross<T>(choices: readonly T[], current: T, move: Move | undefined): T {
  const step = move === "right" ? 1 : move === "left" ? -1 : 0;
  return choices[wrap(choices.indexOf(current) + step, choices.length)] ?? current;
}

/** A value that Left and Right change. */
export function picker(value: string, unicode: boolean): string {
  return unicode ? `◂ ${value} ▸` : `< ${value} >`;
}
