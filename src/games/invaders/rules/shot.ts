// The player's shots. Each tick one sweeps the whole stretch it covers, and meets the nearest thing.
import type { GameEvent } from "../../../engine/game.ts";
import { pick } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point, Size } from "../../../graphics/geometry.ts";
import { FLYER, KIND_COLORS, PART_COLORS } from "../settings.ts";
import { middleOf } from "../ship.ts";
import {
  type Alien,
  type Bomb,
  type Flyer,
  type Mite,
  positionOf,
  type Saucer,
  type Shot,
  type State,
} from "../state.ts";
import { isCoreShielded, partsOver, type Placed } from "./boss.ts";
import { FIELD, rowsPerTick, SAUCER_HEIGHT } from "./field.ts";
import { placeOf } from "./flyers.ts";
import { removeAlien } from "./march.ts";
import { split } from "./mites.ts";
import { announce, award, countHit, countMiss } from "./scoring.ts";
import { breakCell, firstLayerHit, layerMiddle } from "./shields.ts";
import { dropCapsule } from "./weapons.ts";

/** Something in the shot's way, at the y of its underside. A strike with no event is no hit. */
interface Contact {
  y: number;
  strike(): GameEvent[];
}

/** How tall a figure in flight is, as a target. */
const FLYING_HEIGHT = 1.5;

function blowUp(
  state: State,
  { x, y }: Point,
  width: number,
  points: number,
  color: Color,
): GameEvent[] {
  state.blast = { x, y, width, born: state.tick };
  award(state, points, { x, y: y + 0.5 }, color);
  return [{ kind: "kill" }];
}

function hitAlien(state: State, alien: Alien, shot: Shot): GameEvent[] {
  const { kind, flight } = alien;
  const at = positionOf(alien);
  const points = state.tuning.points[flight?.phase === "diving" ? "charging" : kind];
  if (kind === "D") {
    alien.kind = "A";
    award(state, points, { x: at.x, y: at.y + 0.5 }, KIND_COLORS.D);
    return [{ kind: "hit" }];
  }
  removeAlien(state, alien);
  // A lance would only run into the halves as they part.
  if (kind === "S" && shot.weapon !== "lance") {
    split(state, { x: Math.floor(shot.x) + 0.5, y: at.y });
  }
  return blowUp(state, at, state.level.body.width, points, KIND_COLORS[kind]);
}

function killMite(state: State, mite: Mite): GameEvent[] {
  state.mites.splice(state.mites.indexOf(mite), 1);
  return blowUp(state, mite, state.tuning.mites.width, state.tuning.points.mite, KIND_COLORS.S);
}

function killFlyer(state: State, flyer: Flyer, at: Point): GameEvent[] {
  state.flyers.splice(state.flyers.indexOf(flyer), 1);
  state.flyersShot++;
  return blowUp(state, at, state.tuning.flyers.width, state.tuning.points.flyer, FLYER.color);
}

function downSaucer(state: State, { kind, x }: Saucer): GameEvent[] {
  const { level: { weapons }, rng, tuning } = state;
  const { points, width } = tuning.saucer.kinds[kind];
  state.saucer = null;
  state.blast = { x, y: SAUCER_HEIGHT - 1, width, born: state.tick };
  award(state, points, { x, y: SAUCER_HEIGHT }, Color.red);
  if (weapons.length > 0) dropCapsule(state, pick(rng, weapons), x);
  return [{ kind: "kill" }];
}

function meetBomb(state: State, bomb: Bomb): GameEvent[] {
  state.bombs.splice(state.bombs.indexOf(bomb), 1);
  const { mostAWave, points } = state.tuning;
  award(state, ++state.bombsShot <= mostAWave.paidBombs ? points.bomb : 0, bomb, Color.white);
  return [{ kind: "hit" }];
}

/** The shot ends without a hit. */
function waste(state: State, shot: Shot, y: number, color: Color): GameEvent[] {
  const { cannon, tick } = state;
  if (!shot.weapon) cannon.readyAt = Math.max(cannon.readyAt, tick + state.tuning.cannon.missDelay);
  shot.power = 0;
  addEffect(state.effects, tick, { kind: "splash", x: shot.x, y, color });
  return [];
}

function chipShield(state: State, shot: Shot, layer: number): GameEvent[] {
  breakCell(state.shields, shot.x, layer);
  return waste(state, shot, layerMiddle(layer), Color.green);
}

function miss(state: State, shot: Shot): GameEvent[] {
  countMiss(state, shot);
  return waste(state, shot, 0.5, Color.gray);
}

function hitPart(state: State, part: Placed, shot: Shot): GameEvent[] {
  const { boss, tuning } = state;
  const { index, kind } = part;
  const [y, wasShielded] = [part.y + part.height, isCoreShielded(state)];
  if (!boss || kind === "hull") return waste(state, shot, y + 0.5, Color.gray);
  if (kind === "core" && wasShielded) return waste(state, shot, y + 0.5, Color.sky);
  const health = boss.health[index] = Math.max(0, (boss.health[index] ?? 0) - shot.power);
  shot.power = 0;
  if (health > 0) {
    // Its points are not shown, since they would hide the damage.
    state.score += tuning.boss.hitPoints * state.cannon.multiplier;
    addEffect(state.effects, state.tick, {
      kind: "burst",
      x: shot.x,
      y: y + 0.5,
      color: PART_COLORS[kind],
    });
    return [{ kind: "hit" }];
  }
  if (wasShielded && !isCoreShielded(state)) announce(state, "THE CORE IS OPEN", Color.red);
  const at = { x: middleOf(part), y: y - 1 };
  return blowUp(state, at, part.width, tuning.boss.parts[kind].points, PART_COLORS[kind]);
}

function contactsOf(state: State, shot: Shot, to: number): Contact[] {
  const { level: { body }, saucer, tuning } = state;
  const { x, y: from } = shot;
  const contacts: Contact[] = [];
  const crosses = (at: Point, { width, height }: Size): boolean =>
    Math.abs(at.x - x) <= width / 2 && to < at.y + 1 && from >= at.y + 1 - height;
  for (const alien of state.aliens) {
    const at = positionOf(alien);
    if (crosses(at, body)) {
      contacts.push({
        y: at.y + 1,
        strike: () => hitAlien(state, alien, shot),
      });
    }
  }
  for (const bomb of state.bombs) {
    // The bomb has already fallen this tick, perhaps past the place that the shot starts from.
    const isCrossed = to <= bomb.y && bomb.y - bomb.speed <= from;
    if (!isCrossed || Math.abs(bomb.x - x) > tuning.bombs.meetingWidth) continue;
    contacts.push({ y: bomb.y, strike: () => meetBomb(state, bomb) });
  }
  for (const mite of state.mites) {
    if (!crosses(mite, { width: tuning.mites.width, height: FLYING_HEIGHT })) continue;
    contacts.push({ y: mite.y + 1, strike: () => killMite(state, mite) });
  }
  for (const flyer of state.flyers) {
    const at = placeOf(flyer);
    if (!at || !crosses(at, { width: tuning.flyers.width, height: FLYING_HEIGHT })) continue;
    contacts.push({ y: at.y + 1, strike: () => killFlyer(state, flyer, at) });
  }
  for (const part of partsOver(state, x)) {
    const y = part.y + part.height;
    if (to >= y || from < part.y) continue;
    contacts.push({ y, strike: () => hitPart(state, part, shot) });
  }
  const layer = firstLayerHit(state.shields, x, from, to);
  if (layer !== undefined) {
    contacts.push({ y: layerMiddle(layer), strike: () => chipShield(state, shot, layer) });
  }
  const reach = saucer ? tuning.saucer.kinds[saucer.kind].width / 2 : 0;
  if (saucer && to < SAUCER_HEIGHT && Math.abs(saucer.x - x) <= reach) {
    contacts.push({ y: SAUCER_HEIGHT, strike: () => downSaucer(state, saucer) });
  }
  if (to <= 0) contacts.push({ y: 0, strike: () => miss(state, shot) });
  return contacts;
}

/** Moves a shot, and says whether it flies on. */
function fly(state: State, shot: Shot, events: GameEvent[]): boolean {
  const rise = rowsPerTick(state.tuning.cannon.shotSpeed);
  shot.x += shot.lean * rise;
  const [nearest] = contactsOf(state, shot, shot.y - rise).sort((a, b) => b.y - a.y);
  shot.y -= rise;
  const hits = nearest?.strike() ?? [];
  if (hits.length > 0) {
    shot.power--;
    countHit(state, shot);
    events.push(...hits);
  }
  return shot.power > 0 && shot.x >= 0 && shot.x < FIELD.width;
}

export function flyShots(state: State, events: GameEvent[]): void {
  state.cannon.shots = state.cannon.shots.filter((shot) => fly(state, shot, events));
}
