// The player's shot. Each tick it sweeps the whole stretch it covers, and stops at the nearest thing.
import type { GameEvent } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { KIND_COLORS } from "../settings.ts";
import { type Alien, type Bomb, positionOf, type Saucer, type State } from "../state.ts";
import { rowsPerTick, SAUCER_HEIGHT } from "./field.ts";
import { removeAlien } from "./march.ts";
import { breakCell, firstLayerHit, layerMiddle } from "./shields.ts";

/** Something in the shot's way, at the y of its underside. */
interface Contact {
  y: number;
  strike(): GameEvent[];
}

function award(state: State, points: number, { x, y }: Point, color: Color): void {
  state.score += points;
  state.shotsHit++;
  const text = points > 0 ? `+${points}` : "";
  addEffect(state.effects, state.tick, { kind: "burst", x, y, color, text });
}

function killAlien(state: State, alien: Alien): GameEvent[] {
  const { x, y } = positionOf(alien);
  const points = state.tuning.points[alien.flight?.phase === "diving" ? "charging" : alien.kind];
  removeAlien(state, alien);
  state.blast = { x, y, width: state.level.body.width, born: state.tick };
  award(state, points, { x, y: y + 0.5 }, KIND_COLORS[alien.kind]);
  return [{ kind: "kill" }];
}

function downSaucer(state: State, { kind, x }: Saucer): GameEvent[] {
  const { points, width } = state.tuning.saucer.kinds[kind];
  state.saucer = null;
  state.blast = { x, y: SAUCER_HEIGHT - 1, width, born: state.tick };
  award(state, points, { x, y: SAUCER_HEIGHT }, Color.red);
  return [{ kind: "kill" }];
}

function meetBomb(state: State, bomb: Bomb): GameEvent[] {
  state.bombs.splice(state.bombs.indexOf(bomb), 1);
  const { mostAWave, points } = state.tuning;
  award(state, ++state.bombsShot <= mostAWave.paidBombs ? points.bomb : 0, bomb, Color.white);
  return [{ kind: "hit" }];
}

function miss(state: State, at: Point, color: Color): GameEvent[] {
  const { cannon, tick } = state;
  cannon.readyAt = Math.max(cannon.readyAt, tick + state.tuning.cannon.missDelay);
  addEffect(state.effects, tick, { kind: "splash", ...at, color });
  return [];
}

function chipShield(state: State, x: number, layer: number): GameEvent[] {
  breakCell(state.shields, x, layer);
  return miss(state, { x, y: layerMiddle(layer) }, Color.green);
}

function contactsOf(state: State, { x, y: from }: Point, to: number): Contact[] {
  const { level: { body }, saucer } = state;
  const contacts: Contact[] = [];
  for (const alien of state.aliens) {
    const at = positionOf(alien);
    const y = at.y + 1;
    if (Math.abs(at.x - x) > body.width / 2 || to >= y || from < y - body.height) continue;
    contacts.push({ y, strike: () => killAlien(state, alien) });
  }
  for (const bomb of state.bombs) {
    // The bomb has already fallen this tick, perhaps past the place that the shot starts from.
    const isCrossed = to <= bomb.y && bomb.y - bomb.speed <= from;
    if (!isCrossed || Math.abs(bomb.x - x) > state.tuning.bombs.meetingWidth) continue;
    contacts.push({ y: bomb.y, strike: () => meetBomb(state, bomb) });
  }
  const layer = firstLayerHit(state.shields, x, from, to);
  if (layer !== undefined) {
    contacts.push({ y: layerMiddle(layer), strike: () => chipShield(state, x, layer) });
  }
  const reach = saucer ? state.tuning.saucer.kinds[saucer.kind].width / 2 : 0;
  if (saucer && to < SAUCER_HEIGHT && Math.abs(saucer.x - x) <= reach) {
    contacts.push({ y: SAUCER_HEIGHT, strike: () => downSaucer(state, saucer) });
  }
  if (to <= 0) contacts.push({ y: 0, strike: () => miss(state, { x, y: 0.5 }, Color.gray) });
  return contacts;
}

export function flyShot(state: State, events: GameEvent[]): void {
  const { shot } = state;
  if (!shot) return;
  const to = shot.y - rowsPerTick(state.tuning.cannon.shotSpeed);
  const [nearest] = contactsOf(state, shot, to).sort((a, b) => b.y - a.y);
  shot.y = to;
  if (!nearest) return;
  state.shot = null;
  events.push(...nearest.strike());
}
