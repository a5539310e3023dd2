// Keys, doors and traps.
import { BOLD, Color } from "../../../graphics/color.ts";
import { fill, write } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { tileAt } from "../rules/locks.ts";
import { DOOR, FLOOR, KEY } from "../rules/room.ts";
import { areaOf, drawOnTile, figure, middleOf, type Scene } from "./scene.ts";

export function spike(unicode: boolean): string {
  return unicode ? "▲" : "^";
}

function drawLabel({ frame }: Scene, area: Rect, y: number, text: string, ink: number): void {
  write(frame, area.x + ((area.width - text.length) >> 1), y, text, ink);
}

function drawDoor(scene: Scene, area: Rect): void {
  const { frame, look } = scene;
  const ink = look.color ? Color.black : Color.white | BOLD;
  const { y } = middleOf(area);
  fill(frame, area, look.unicode ? "║" : "|", ink, look.color ? Color.gold : Color.black);
  if (area.height === 1) return drawLabel(scene, area, y, "D", ink);
  drawLabel(scene, area, y, area.width >= 8 ? " DOOR " : area.width >= 4 ? "DOOR" : "D", ink);
  drawLabel(scene, area, y + 1, area.width >= 8 ? "  ()  " : "o", ink);
}

function drawTrap(scene: Scene, area: Rect): void {
  const { frame, look } = scene;
  fill(frame, area, spike(look.unicode), Color.silver, Color.black);
  if (area.width < 4 || area.height === 1) return;
  const top = { ...area, height: area.height >> 1 };
  fill(frame, top, " ", Color.black, Color.black);
  drawLabel(scene, area, top.y + top.height - 1, "TRAP", Color.white | BOLD);
}

/** `used` is that of the position on show, which is the last one until a stride has landed. */
export function drawThings(scene: Scene, used: number): void {
  const { frame, look, state: { room } } = scene;
  for (const square of room.things) {
    const area = areaOf(scene, square);
    const [tile, isGone] = [room.tiles[square], tileAt(room, used, square) === FLOOR];
    if (tile === KEY) {
      if (!isGone) drawOnTile(scene, figure(scene, "key"), area, Color.black);
    } else if (tile === DOOR) {
      if (!isGone) drawDoor(scene, area);
    } else if (isGone) fill(frame, area, look.unicode ? "─" : "-", Color.slate, Color.night);
    else drawTrap(scene, area);
  }
}
