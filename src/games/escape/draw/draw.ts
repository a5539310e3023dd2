// The rules play a move at once. The picture then catches up, as a function of the move's age, so
// a new press never waits and a settled picture is still.
import { STEP } from "../../../engine/grid.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { drawEffects, type Effect } from "../../../graphics/effects.ts";
import { fill, type Frame, put, type Span, write, writeCentred } from "../../../graphics/frame.ts";
import { clamp, type Rect } from "../../../graphics/geometry.ts";
import { type Sprite, textSprite } from "../../../graphics/sprite.ts";
import { shorten } from "../../../graphics/text.ts";
import { beside, pairOf, pointOf } from "../rules/room.ts";
import { moveAge, news, parText, roomPoints } from "../rules/rules.ts";
import { isNapping } from "../rules/turn.ts";
import { ownGlyph } from "../settings.ts";
import type { State } from "../state.ts";
import { drawExits, drawFootprints, drawWarnings, drawWormholes, pairColor } from "./fittings.ts";
import { drawScenery } from "./scenery.ts";
import { facing, figuresFor } from "./sprites.ts";
import { areaOf, drawOnTile, middleOf, type View, viewOf } from "./view.ts";

/** Ticks that a figure takes from one square to the next. */
const STRIDE_TICKS = 6;
/** A stride is drawn in only this many hops, since each costs bytes on the link. */
const STRIDE_HOPS = 3;
/** Monsters set off this much later than the player, so that the order of a turn can be seen. */
const MONSTER_DELAY = 4;
const CAPTURE_TICKS = MONSTER_DELAY + STRIDE_TICKS;
const CHEW_TICKS = 12;
const SNORE = textSprite(["zZ"], Color.white | BOLD);

/** How far, from 0 to 1, a stride that began `delay` ticks after the press has come. */
function stride({ state, look }: View, delay = 0): number {
  const hops = Math.ceil((moveAge(state) - delay + 1) * STRIDE_HOPS / STRIDE_TICKS);
  return look.effects ? clamp(hops / STRIDE_HOPS, 0, 1) : 1;
}

function playerArea(view: View): Rect {
  const { room, position, move } = view.state;
  const part = stride(view);
  const here = areaOf(view, position.player);
  if (!move || part === 1) return here;
  if (move.kind !== "bump") {
    return areaOf(view, move.from.player, beside(room, move.from.player, move.direction), part);
  }
  const { x, y } = STEP[move.direction];
  return { ...here, x: here.x + x, y: here.y + y / 2 };
}

/** A level's own glyph fills the outline of the figure. */
function drawInOwnGlyph(view: View, glyph: string): void {
  const area = playerArea(view);
  const outline = figuresFor(view.tile, { ...view.look, unicode: false }).stand;
  const left = Math.round(area.x) + ((area.width - outline.width) >> 1);
  const top = Math.round(area.y) + ((area.height - outline.height) >> 1);
  outline.rows.forEach((row, y) => {
    for (const { index } of row.matchAll(/\S/g)) {
      put(view.frame, left + index, top + y, glyph, Color.yellow | BOLD);
    }
  });
}

function drawPlayer(view: View): void {
  const { state, figures, look, frame } = view;
  const isMoving = stride(view) < 1;
  const isOut = state.position.fate === "escaped" && !isMoving;
  const area = playerArea(view);
  if (isOut) fill(frame, area, " ", Color.black, Color.pine);
  const own = ownGlyph(state.glyphs.player, look.unicode);
  if (own) return drawInOwnGlyph(view, own);
  const pose = isOut ? figures.cheer : isMoving ? figures.walk : figures.stand;
  drawOnTile(view, facing(pose, state.move?.direction === "left"), area, Color.black);
}

function monsterPose({ state, figures }: View, square: number, isMoving: boolean): Sprite {
  const { room, position } = state;
  if (square === position.player && !isMoving) {
    const bites = Math.floor((moveAge(state) - CAPTURE_TICKS) / CHEW_TICKS);
    return bites >= 2 ? figures.fallen : bites === 1 ? figures.monster : figures.lunge;
  }
  if (isMoving) return figures.lunge;
  return isNapping(room, position.turn) ? figures.asleep : figures.monster;
}

function drawMonsters(view: View): void {
  const { room, position, move } = view.state;
  const part = stride(view, MONSTER_DELAY);
  const playerX = pointOf(room, position.player).x;
  position.monsters.forEach((square, index) => {
    const before = move?.from.monsters[index] ?? square;
    const pose = monsterPose(view, square, before !== square && part < 1);
    const area = areaOf(view, before, square, part);
    drawOnTile(view, facing(pose, playerX < pointOf(room, square).x), area, Color.ember);
    if (pose === view.figures.asleep && pose.height > 1) {
      drawOnTile(view, SNORE, { ...area, height: 1 });
    }
  });
}

/** What the last move set off, with ticks counted from the press. */
function moveEffects(state: State): Effect[] {
  const { room, position, move } = state;
  const at = pointOf(room, position.player);
  if (position.fate === "caught") {
    return [{ ...at, kind: "burst", color: Color.red, born: CAPTURE_TICKS }];
  }
  if (position.fate === "escaped") {
    return [{ ...at, kind: "burst", color: Color.yellow, born: STRIDE_TICKS }];
  }
  if (!move || move.kind === "step" || moveAge(state) >= state.tuning.settleTicks) return [];
  if (move.kind === "warp") {
    return [{ ...at, kind: "burst", color: pairColor(pairOf(room, position.player)), born: 0 }];
  }
  const { x, y } = STEP[move.direction];
  return [{ x: at.x + x * 0.7, y: at.y + y * 0.7, kind: "splash", color: Color.white, born: 0 }];
}

function drawMoveEffects(view: View): void {
  const { frame, state, look, tile, origin } = view;
  const age = moveAge(state);
  drawEffects(frame, moveEffects(state).filter(({ born }) => born <= age), age, {
    toCell: ({ x, y }) =>
      middleOf({ ...tile, x: origin.x + x * tile.width, y: origin.y + y * tile.height }),
    scale: Math.max(1, tile.height * 0.8),
  }, look);
}

/** A tag clear of the player's square, on its own paper so that it reads over any wall. */
function drawVerdict(view: View): void {
  const { state, frame } = view;
  const { fate, player, turn } = state.position;
  if (fate === "inside" || moveAge(state) < CAPTURE_TICKS) return;
  const points = ` ${turn <= state.par ? "PAR! " : ""}+${roomPoints(state)} `;
  const [text, color] = fate === "caught" ? [" CAUGHT! ", Color.red] : [points, Color.yellow];
  const area = areaOf(view, player);
  const x = clamp(middleOf(area).x - (text.length >> 1), 0, frame.width - text.length);
  const y = area.y > 0 ? area.y - 1 : area.y + area.height;
  write(frame, x, y, text, color | BOLD | INVERSE, Color.black);
}

function caption(state: State, isCornered: boolean): Span {
  const { room, position, par } = state;
  const event = news(state);
  if (isCornered) return { text: "Cornered! Every step leads into a monster.", ink: Color.red };
  if (event?.text) {
    const ink = event.kind === "death"
      ? Color.red
      : event.kind === "pickup"
      ? Color.lime
      : Color.white;
    return { text: event.text, ink: ink | BOLD };
  }
  if (position.turn === 0 && state.hint) return { text: state.hint, ink: Color.yellow };
  if (isNapping(room, position.turn)) {
    return { text: "The monsters sleep this turn.", ink: Color.sky };
  }
  const left = par - position.turn;
  const points = roomPoints({ ...state, position: { ...position, turn: position.turn + 1 } });
  if (left <= 0) return { text: `Over par: this room is now worth ${points}.`, ink: Color.orange };
  return {
    text: `Get out in ${left}${position.turn ? " more" : ""} for ${points} points.`,
    ink: Color.gray,
  };
}

export function draw(state: State, frame: Frame, look: Look): void {
  const view = viewOf(state, frame, look);
  drawScenery(view);
  drawFootprints(view);
  const isCornered = drawWarnings(view);
  drawWormholes(view);
  drawExits(view, stride(view, MONSTER_DELAY));
  if (state.position.fate !== "caught" || stride(view, MONSTER_DELAY) < 1) drawPlayer(view);
  drawMonsters(view);
  drawMoveEffects(view);
  drawVerdict(view);
  const { text, ink } = caption(state, isCornered);
  const row = { x: 0, y: view.field.height, width: frame.width, height: 1 };
  fill(frame, row, " ", Color.black, Color.black);
  writeCentred(frame, frame.width / 2, row.y, shorten(text, frame.width), ink);
}

export function gauges(state: State): Span[] {
  const { turn } = state.position;
  return [
    { text: "TURNS ", ink: Color.gray },
    { text: `${turn}`, ink: (turn > state.par ? Color.orange : Color.white) | BOLD },
    { text: "  PAR ", ink: Color.gray },
    { text: parText(state), ink: Color.lime | BOLD },
  ];
}
