// Which way the cannon must go to stand under a column of the screen.
import { type Buttons, LEFT, NONE, RIGHT } from "../../../engine/buttons.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { createViewport } from "../../../graphics/viewport.ts";
import { withinWalls } from "../rules/cannon.ts";
import { cannonOf } from "../rules/crew.ts";
import type { State } from "../state.ts";
import { focusOf, framingOf } from "./scene.ts";

/** Every look has the same columns. */
const ANY_LOOK = { unicode: false, color: false, effects: false };

export function steerTo(state: State, seat: number, column: number, field: Size): Buttons {
  const cannon = cannonOf(state, seat);
  const framing = framingOf(state.level, field, ANY_LOOK);
  const { origin, scale } = createViewport(framing, focusOf(cannon, field));
  const way = withinWalls((column + 0.5 - origin.x) / scale.x) - cannon.x;
  return Math.abs(way) <= 0.5 ? NONE : way < 0 ? LEFT : RIGHT;
}
