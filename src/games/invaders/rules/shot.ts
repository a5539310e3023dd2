// The cannons' shots. Each tick one sweeps the whole stretch it covers, and meets the nearest thing.
import type { GameEvent } from "../../../engine/game.ts";
import { pick } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { FLYER, KIND_COLORS, PART_COLORS } from "../settings.ts";
import { middleOf } from "../ship.ts";
import {
  type Alien,
  type Bomb,
  type Cannon,
  type Flyer,
  type Mite,
  positionOf,
  type Saucer,
  type Shot,
  type State,
} from "../state.ts";
import { dropStray } from "./bombs.ts";
import { isCoreShielded, partsOver, type Placed } from "./boss.ts";
import { cannonOf } from "./crew.ts";
import { FIELD, rowsPerTick, SAUCER_HEIGHT, TOP_ROW } from "./field.ts";
import { placeOf } from "./flyers.ts";
import { removeAlien } from "./march.ts";
import { split } from "./mites.ts";
import { announce, award, countHit, countMiss } from "./scoring.ts";
import { breakCell, firstLayerHit, layerMiddle } from "./shields.ts";
import { dropCapsule } from "./weapons.ts";

/** Something in the shot's way, at the y of its underside. A strike with no event is no hit. */
interface Contact {
  y: number;
  strike(state: State, cannon: Cannon, shot: Shot): GameEvent[];
}

/** How tall a figure in flight is, as a target. */
const FLYING_HEIGHT = 1.5;

function blowUp(
  state: State,
  cannon: Cannon,
  { x, y }: Point,
  width: number,
  points: number,
  color: Color,
): GameEvent[] {
  state.blast = { x, y, width, born: state.tick };
  award(state, cannon, points, { x, y: y + 0.5 }, color);
  return [{ kind: "kill" }];
}

function killAlien(state: State, cannon: Cannon, alien: Alien, shot: Shot): GameEvent[] {
  const { kind, flight } = alien;
  const { level, tuning: { coop, points, twists } } = state;
  const at = positionOf(alien);
  const isDiving = flight?.phase === "diving";
  const isSave = isDiving && (flight.prey ?? cannon.seat) !== cannon.seat;
  if (isSave) {
    state.saves++;
    announce(state, cannon, "SAVE", Color.lime);
  }
  removeAlien(state, alien);
  // A lance would only run into the halves as they part.
  if (kind === "S" && shot.weapon !== "lance") {
    split(state, { x: Math.floor(shot.x) + 0.5, y: at.y });
  }
  if (twists.hasLastWords) dropStray(state, at);
  const worth = isSave ? coop.savePoints : points[isDiving ? "charging" : kind];
  return blowUp(state, cannon, at, level.body.width, worth, KIND_COLORS[kind]);
}

/** The aliens of its kind that touch it in the formation, those that touch them, and so on. */
function chainOf({ aliens, level: { pitch } }: State, first: Alien): Alien[] {
  const chain = new Set([first]);
  for (const { flight, kind, x, y } of chain) {
    for (const other of flight ? [] : aliens) {
      // In mid-step, neighbours are a column or a row out of line.
      const apart = Math.round(Math.abs(other.x - x) / pitch.x) +
        Math.floor(Math.abs(other.y - y) / pitch.y);
      if (apart <= 1 && other.kind === kind && !other.flight) chain.add(other);
    }
  }
  return [...chain];
}

function hitAlien(state: State, cannon: Cannon, alien: Alien, shot: Shot): GameEvent[] {
  const { points, twists } = state.tuning;
  if (alien.kind === "D") {
    const { x, y } = positionOf(alien);
    alien.kind = "A";
    award(state, cannon, points.D, { x, y: y + 0.5 }, KIND_COLORS.D);
    return [{ kind: "hit" }];
  }
  const victims = twists.hasChains ? chainOf(state, alien) : [alien];
  return victims.flatMap((victim) => killAlien(state, cannon, victim, shot));
}

function killMite(state: State, cannon: Cannon, mite: Mite): GameEvent[] {
  state.mites.splice(state.mites.indexOf(mite), 1);
  return blowUp(
    state,
    cannon,
    mite,
    state.tuning.mites.width,
    state.tuning.points.mite,
    KIND_COLORS.S,
  );
}

function killFlyer(
  state: State,
  cannon: Cannon,
  { flyer, at }: { flyer: Flyer; at: Point },
): GameEvent[] {
  state.flyers.splice(state.flyers.indexOf(flyer), 1);
  state.flyersShot++;
  return blowUp(
    state,
    cannon,
    at,
    state.tuning.flyers.width,
    state.tuning.points.flyer,
    FLYER.color,
  );
}

function downSaucer(state: State, cannon: Cannon, { kind, x }: Saucer): GameEvent[] {
  const { level: { weapons }, rng, tuning } = state;
  const { points, width } = tuning.saucer.kinds[kind];
  state.saucer = null;
  state.blast = { x, y: SAUCER_HEIGHT - 1, width, born: state.tick };
  award(state, cannon, points, { x, y: SAUCER_HEIGHT }, Color.red);
  if (weapons.length > 0) dropCapsule(state, pick(rng, weapons), x);
  return [{ kind: "kill", what: "saucer" }];
}

function meetBomb(state: State, cannon: Cannon, bomb: Bomb): GameEvent[] {
  state.bombs.splice(state.bombs.indexOf(bomb), 1);
  const { mostAWave, points } = state.tuning;
  award(
    state,
    cannon,
    ++state.bombsShot <= mostAWave.paidBombs ? points.bomb : 0,
    bomb,
    Color.white,
  );
  return [{ kind: "hit" }];
}

/** The shot ends without a hit. */
function waste(state: State, cannon: Cannon, shot: Shot, y: number, color: Color): GameEvent[] {
  const { tick } = state;
  if (!shot.weapon) cannon.readyAt = Math.max(cannon.readyAt, tick + state.tuning.cannon.missDelay);
  shot.power = 0;
  addEffect(state.effects, tick, { kind: "splash", x: shot.x, y, color });
  return [];
}

function chipShield(state: State, cannon: Cannon, layer: number, shot: Shot): GameEvent[] {
  breakCell(state.shields, shot.x, layer);
  return waste(state, cannon, shot, layerMiddle(layer), Color.green);
}

function miss(state: State, cannon: Cannon, shot: Shot): GameEvent[] {
  countMiss(cannon, shot);
  if (state.tuning.twists.hasRicochet && shot.counts) dropStray(state, { x: shot.x, y: TOP_ROW });
  return waste(state, cannon, shot, 0.5, Color.gray);
}

function hitPart(state: State, cannon: Cannon, part: Placed, shot: Shot): GameEvent[] {
  const { boss, tuning } = state;
  const { index, kind } = part;
  const [y, wasShielded] = [part.y + part.height, isCoreShielded(state)];
  if (!boss || kind === "hull") return waste(state, cannon, shot, y + 0.5, Color.gray);
  if (kind === "core" && wasShielded) return waste(state, cannon, shot, y + 0.5, Color.sky);
  const damage = shot.power / state.odds.toughness;
  const health = boss.health[index] = Math.max(0, (boss.health[index] ?? 0) - damage);
  shot.power = 0;
  if (health > 0) {
    // Its points are not shown, since they would hide the damage.
    cannon.score += tuning.boss.hitPoints * cannon.multiplier;
    addEffect(state.effects, state.tick, {
      kind: "burst",
      x: shot.x,
      y: y + 0.5,
      color: PART_COLORS[kind],
    });
    return [{ kind: "hit" }];
  }
  if (wasShielded && !isCoreShielded(state)) announce(state, cannon, "THE CORE IS OPEN", Color.red);
  const at = { x: middleOf(part), y: y - 1 };
  blowUp(state, cannon, at, part.width, tuning.boss.parts[kind].points, PART_COLORS[kind]);
  return [{ kind: "kill", what: "boss" }];
}

/** Whether a shot that flies up as far as `to` passes through a target that stands in row `at.y`. */
function crosses(shot: Shot, to: number, at: Point, width: number, height: number): boolean {
  return Math.abs(at.x - shot.x) <= width / 2 && to < at.y + 1 && shot.y >= at.y + 1 - height;
}

/** A contact that deals its blow with `hit`. */
function contact<Target>(
  y: number,
  hit: (state: State, cannon: Cannon, target: Target, shot: Shot) => GameEvent[],
  target: Target,
): Contact {
  return { y, strike: (state, cannon, shot) => hit(state, cannon, target, shot) };
}

function contactsOf(state: State, shot: Shot, to: number): Contact[] {
  const { boss, level: { body }, saucer, tuning } = state;
  const { x, y: from } = shot;
  const contacts: Contact[] = [];
  for (const alien of state.aliens) {
    const at = positionOf(alien);
    if (crosses(shot, to, at, body.width, body.height)) {
      contacts.push(contact(at.y + 1, hitAlien, alien));
    }
  }
  for (const bomb of state.bombs) {
    // The bomb has already fallen this tick, perhaps past the place that the shot starts from.
    const isCrossed = to <= bomb.y && bomb.y - bomb.speed <= from;
    if (!isCrossed || Math.abs(bomb.x - x) > tuning.bombs.meetingWidth) continue;
    contacts.push(contact(bomb.y, meetBomb, bomb));
  }
  for (const mite of state.mites) {
    if (!crosses(shot, to, mite, tuning.mites.width, FLYING_HEIGHT)) continue;
    contacts.push(contact(mite.y + 1, killMite, mite));
  }
  for (const flyer of state.flyers) {
    const at = placeOf(flyer);
    if (!at || !crosses(shot, to, at, tuning.flyers.width, FLYING_HEIGHT)) continue;
    contacts.push(contact(at.y + 1, killFlyer, { flyer, at }));
  }
  if (boss && to < boss.y + (state.level.ship?.height ?? 0)) {
    for (const part of partsOver(state, x)) {
      const y = part.y + part.height;
      if (to < y && from >= part.y) contacts.push(contact(y, hitPart, part));
    }
  }
  const layer = firstLayerHit(state.shields, x, from, to);
  if (layer !== undefined) contacts.push(contact(layerMiddle(layer), chipShield, layer));
  const reach = saucer ? tuning.saucer.kinds[saucer.kind].width / 2 : 0;
  if (saucer && to < SAUCER_HEIGHT && Math.abs(saucer.x - x) <= reach) {
    contacts.push(contact(SAUCER_HEIGHT, downSaucer, saucer));
  }
  if (to <= 0) contacts.push({ y: 0, strike: miss });
  return contacts;
}

/** Moves a shot, and says whether it flies on. */
function fly(state: State, cannon: Cannon, shot: Shot, events: GameEvent[]): boolean {
  const rise = rowsPerTick(state.tuning.cannon.shotSpeed);
  shot.x += shot.lean * rise;
  if (state.tuning.twists.hasGuidedShots && shot.lean === 0) shot.x = cannon.x;
  const contacts = contactsOf(state, shot, shot.y - rise);
  shot.y -= rise;
  const nearest = contacts.length > 1 ? contacts.sort((a, b) => b.y - a.y)[0] : contacts[0];
  const hits = nearest?.strike(state, cannon, shot);
  if (hits && hits.length > 0) {
    shot.power--;
    countHit(state, cannon, shot);
    for (const hit of hits) events.push({ ...hit, seat: cannon.seat });
  }
  return shot.power > 0 && shot.x >= 0 && shot.x < FIELD.width;
}

/** The seats take turns to go first, since of two shots at one alien only the first scores. */
export function flyShots(state: State, events: GameEvent[]): void {
  const { cannons, tick } = state;
  for (let turn = 0; turn < cannons.length; turn++) {
    const cannon = cannonOf(state, (tick + turn) % cannons.length);
    if (cannon.shots.length === 0) continue;
    cannon.shots = cannon.shots.filter((shot) => fly(state, cannon, shot, events));
  }
}
