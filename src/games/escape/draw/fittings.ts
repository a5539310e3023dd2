// What the actors walk over: exits, wormholes, footprints and warnings.
import { type Direction, DIRECTIONS } from "../../../engine/grid.ts";
import { cached } from "../../../graphics/cache.ts";
import { BOLD, Color, type Ink, INVERSE } from "../../../graphics/color.ts";
import { fill, put, write } from "../../../graphics/frame.ts";
import type { Rect } from "../../../graphics/geometry.ts";
import { poseAt, recolored } from "../../../graphics/sprite.ts";
import { tileAt } from "../rules/locks.ts";
import { exitTurn, moveAge } from "../rules/moves.ts";
import { beside, type Exit, exitSquare, FLOOR, OUTSIDE, pairOf } from "../rules/room.ts";
import { isOn, turnsToChange } from "../rules/schedule.ts";
import { takeTurn } from "../rules/turn.ts";
import { ownGlyph } from "../settings.ts";
import { areaOf, drawOnTile, figure, middleOf, type Scene, snapped } from "./scene.ts";

const ARROWS: Record<Direction, string> = { up: "^▲", left: "<◄", down: "v▼", right: ">►" };
const TRAIL_LENGTH = 6;
const PAIR_COLORS = [Color.cyan, Color.magenta, Color.gold, Color.lime];

export function arrow({ look }: Scene, direction: Direction): string {
  return ARROWS[direction].charAt(look.unicode ? 1 : 0);
}

export function pairColor(pair: number): Color {
  return poseAt(PAIR_COLORS, pair, 1);
}

/** The way a sliding exit goes next, or else the way out through it. */
function exitDirection({ state: { room } }: Scene, exit: Exit, turn: number): Direction {
  const square = exitSquare(exit, turn);
  const goal = exit.track.length > 1 ? exitSquare(exit, turn + 1) : OUTSIDE;
  return DIRECTIONS.find((way) => beside(room, square, way) === goal) ?? "down";
}

function drawArch({ frame, look }: Scene, { x, y, width, height }: Rect, ink: Ink): void {
  const [left = "", top = "", right = "", side = ""] = look.unicode ? "╭─╮│" : ".-.|";
  write(frame, x, y, left + top.repeat(width - 2) + right, ink);
  for (let row = 1; row < height; row++) {
    write(frame, x, y + row, side + " ".repeat(width - 2) + side, ink);
  }
}

/** It shows the turns until it opens. */
function drawShutExit({ frame, look }: Scene, area: Rect, turns: number | undefined): void {
  fill(frame, area, look.unicode ? "╬" : "=", Color.green, Color.pine);
  const lines = area.height > 1
    ? [area.width >= 4 ? "SHUT" : "E", `${turns ?? ""}`]
    : [`e${turns && turns < 10 ** (area.width - 1) ? turns : ""}`];
  lines.forEach((line, row) => {
    const left = area.x + ((area.width - line.length) >> 1);
    write(frame, left, middleOf(area).y + row, line, Color.white | BOLD);
  });
}

function drawExit(scene: Scene, area: Rect, pointer: string): void {
  const { frame, state, look } = scene;
  const own = ownGlyph(state.glyphs.exit, look.unicode);
  // Without colour, only inverse makes the exit the brightest thing in the room.
  const ink = look.color ? Color.black : Color.lime | INVERSE;
  fill(frame, area, own ?? " ", ink, look.color ? Color.lime : Color.black);
  if (own) return;
  if (area.height === 1) {
    return void write(
      frame,
      area.x,
      area.y,
      area.width === 3 ? `${pointer}E${pointer}` : `E${pointer}`,
      ink,
    );
  }
  if (area.height > 2) drawArch(scene, area, ink);
  const sign = area.width >= 11 ? "E X I T" : area.width >= 4 ? "EXIT" : "OUT";
  const left = area.x + ((area.width - sign.length) >> 1);
  const { y } = middleOf(area);
  write(frame, left, y, sign, ink);
  write(frame, left, y + 1, sign.replace(/\S/g, pointer), ink);
}

/** Where a sliding exit will be after the next step. */
function drawNextStop({ frame, look }: Scene, area: Rect, pointer: string): void {
  const { x, y } = middleOf(area);
  fill(frame, area, look.color ? " " : ":", Color.lime, Color.pine);
  put(frame, x, y, pointer, Color.lime | BOLD);
}

/** `part` is how far, from 0 to 1, the exits have slid since the last turn. */
export function drawExits(scene: Scene, part: number): void {
  const { state } = scene;
  const turn = exitTurn(state);
  const { shut } = state.room.schedule;
  const before = state.move?.from.turn ?? turn;
  for (const exit of state.room.exits) {
    const pointer = arrow(scene, exitDirection(scene, exit, turn));
    if (exit.track.length > 1 && state.position.fate === "inside") {
      drawNextStop(scene, areaOf(scene, exitSquare(exit, turn + 1)), pointer);
    }
    const area = areaOf(scene, exitSquare(exit, before), exitSquare(exit, turn), part);
    if (isOn(shut, turn)) drawShutExit(scene, snapped(area), turnsToChange(shut, turn));
    else drawExit(scene, snapped(area), pointer);
  }
}

export function drawWormholes(scene: Scene): void {
  const { frame, state, figures, sprites, look } = scene;
  const { room, position } = state;
  const isSpinning = look.effects && moveAge(state) < state.tuning.settleTicks / 2;
  const { width, height, kind } = figure(scene, "hole");
  const pose = height > 1 && (position.turn % 2 === 0) === isSpinning ? "swirl" : "hole";
  for (const square of room.wormholes) {
    const pair = pairOf(room, square);
    const area = areaOf(scene, square);
    const color = pairColor(pair);
    const { x, y } = middleOf(area);
    put(frame, x, y, " ", color);
    const ink = kind === "text" ? color | BOLD : color;
    const sprite = cached(sprites, [pose, ink], () => recolored(figures(pose), ink));
    drawOnTile(scene, sprite, area, Color.navy);
    if (room.wormholes.length === 2) continue;
    put(frame, width === 1 ? x + 1 : x, y, `${pair + 1}`, Color.white | BOLD, Color.navy);
  }
}

export function drawFootprints(scene: Scene): void {
  const { frame, state, look } = scene;
  if (!look.effects || state.glyphs.floor !== null) return;
  for (const { player: square } of state.history.slice(state.isReview ? 0 : -TRAIL_LENGTH)) {
    if (state.room.tiles[square] !== FLOOR || square === state.position.player) continue;
    const { x, y } = middleOf(areaOf(scene, square));
    put(frame, x, y, look.unicode ? "•" : ",", Color.tan);
  }
}

/** Marks each step that would end in a monster's jaws. */
export function drawWarnings(scene: Scene): void {
  const { room, position, challenge } = scene.state;
  if (!challenge.warnings || position.fate !== "inside" || !position.monsters.length) return;
  for (const way of DIRECTIONS) {
    if (takeTurn(room, position, way)?.fate !== "caught") continue;
    const square = beside(room, position.player, way);
    const area = areaOf(scene, square);
    const { x, y } = middleOf(area);
    // A key or a door must not be hidden by its warning.
    if (tileAt(room, position.used, square) === FLOOR) {
      fill(scene.frame, area, " ", Color.red, Color.ember);
    }
    put(scene.frame, x, y, scene.look.unicode ? "×" : "x", Color.red | BOLD, Color.ember);
  }
}
