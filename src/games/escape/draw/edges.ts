// Signs at the edge of a room that scrolls, toward what is out of sight.
import { Color, INVERSE } from "../../../graphics/color.ts";
import { write } from "../../../graphics/frame.ts";
import { clamp, type Rect } from "../../../graphics/geometry.ts";
import { tileAt } from "../rules/locks.ts";
import { exitTurn } from "../rules/moves.ts";
import { exitSquare, gap, KEY, OUTSIDE } from "../rules/room.ts";
import { isHound } from "../rules/turn.ts";
import { arrow } from "./fittings.ts";
import { areaOf, middleOf, type Scene } from "./scene.ts";

/** A sign moves along its edge to one of these, in its own lengths, if another is in its place. */
const SHIFTS = [0, 1, -1, 2, -2];

function pointToward(
  scene: Scene,
  taken: Rect[],
  square: number,
  name: string,
  color: Color,
): void {
  const { x, y } = middleOf(areaOf(scene, square));
  const { width, height } = scene.field;
  const way = x < 0 ? "left" : x >= width ? "right" : y < 0 ? "up" : y >= height ? "down" : null;
  if (!way) return;
  const sign = way === "left" ? arrow(scene, way) + name : name + arrow(scene, way);
  const isAtSide = way === "left" || way === "right";
  const wanted = {
    x: clamp(x - (name.length >> 1), 0, width - sign.length),
    y: clamp(y, 0, height - 1),
  };
  const spot = SHIFTS.map((shift) => ({
    x: clamp(wanted.x + (isAtSide ? 0 : shift * sign.length), 0, width - sign.length),
    y: clamp(wanted.y + (isAtSide ? shift : 0), 0, height - 1),
    width: sign.length,
    height: 1,
  })).find((free) =>
    !taken.some(({ x, y, width }) => y === free.y && x < free.x + free.width && free.x < x + width)
  );
  if (!spot) return;
  taken.push(spot);
  write(scene.frame, spot.x, spot.y, sign, color | INVERSE, Color.black);
}

/** Exits choose their places first, and then the nearest monsters. */
export function drawEdgeSigns(scene: Scene): void {
  const { state, field, tile } = scene;
  const { room, position: { monsters, player, used } } = state;
  if (room.width * tile.width <= field.width && room.height * tile.height <= field.height) return;
  const taken: Rect[] = [];
  for (const exit of room.exits) {
    pointToward(scene, taken, exitSquare(exit, exitTurn(state)), "EXIT", Color.lime);
  }
  const nearest = [...monsters.entries()].filter(([, square]) => square !== OUTSIDE)
    .sort(([, a], [, b]) => gap(room, a, player) - gap(room, b, player));
  for (const [index, square] of nearest) {
    if (isHound(room, index)) pointToward(scene, taken, square, "H", Color.orange);
    else pointToward(scene, taken, square, "M", Color.red);
  }
  for (const square of room.things) {
    if (tileAt(room, used, square) === KEY) pointToward(scene, taken, square, "KEY", Color.gold);
  }
}
