// A boss sways and sinks. Its guns take turns, and its core is shielded until they are all gone.
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { pick } from "../../../engine/rng.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { Level } from "../level.ts";
import type { PartKind } from "../settings.ts";
import { isGun, isVital, middleOf, type Part } from "../ship.ts";
import type { Attack, Attacker, Boss, State } from "../state.ts";
import type { Tuning } from "../tuning.ts";
import { bombSpeed } from "./bombs.ts";
import { nextPrey } from "./crew.ts";
import { BOSS_ROW, CANNON_ROW, FIELD, GROUND, LEFT_WALL, RIGHT_WALL } from "./field.ts";
import { loseLife, touches } from "./harm.ts";
import { scrape } from "./shields.ts";

const ATTACKERS: readonly Attacker[] = ["gun", "laser", "core"];

/** A part where it is on the field. */
export interface Placed extends Part {
  index: number;
}

export function fullHealth({ toughness }: Level, tuning: Tuning, { kind }: Part): number {
  return Math.max(1, Math.round(tuning.boss.parts[kind].hits * toughness));
}

export function newBoss(level: Level, tuning: Tuning): Boss | null {
  if (!level.ship) return null;
  const corner = { x: Math.floor((FIELD.width - level.ship.width) / 2), y: BOSS_ROW };
  return {
    x: corner.x,
    y: corner.y,
    steppedFrom: corner,
    steppedAt: 0,
    heading: 1,
    stride: 0,
    stepsSinceDrop: 0,
    health: level.ship.parts.map((part) => fullHealth(level, tuning, part)),
    attacks: [],
    attackIn: { ...tuning.boss.reload },
  };
}

function placed(boss: Boss, { kind, x, y, width, height }: Part, index: number): Placed {
  return { kind, x: boss.x + x, y: boss.y + y, width, height, index };
}

/** `test` sees each part where it is in the ship. */
export function standingParts({ boss, level }: State, test?: (part: Part) => boolean): Placed[] {
  const parts: Placed[] = [];
  level.ship?.parts.forEach((part, index) => {
    if (boss?.health[index] && (!test || test(part))) parts.push(placed(boss, part, index));
  });
  return parts;
}

export function partsOver(state: State, column: number): Placed[] {
  const x = column - (state.boss?.x ?? 0);
  return standingParts(state, (part) => x >= part.x && x < part.x + part.width);
}

/** It makes no list, since it is asked several times a tick. */
export function countStanding({ boss, level }: State, test: (part: Part) => boolean): number {
  const parts = level.ship?.parts ?? [];
  let count = 0;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    if (part && boss?.health[index] && test(part)) count++;
  }
  return count;
}

export function isCoreShielded(state: State): boolean {
  return countStanding(state, isGun) > 0;
}

export function isBossDown(state: State): boolean {
  return state.boss !== null && countStanding(state, isVital) === 0;
}

/** Each attack that is coming or under way, with the part that makes it. */
export function attacksOf({ boss, level }: State): (Attack & { from: Placed })[] {
  const attacks = [];
  for (const { part, firesAt } of boss?.attacks ?? []) {
    const from = level.ship?.parts[part];
    if (from && boss?.health[part]) attacks.push({ part, firesAt, from: placed(boss, from, part) });
  }
  return attacks;
}

/** It holds still for a laser, so that the beam comes where its warning was. */
export function isBraced({ boss, level }: State): boolean {
  return boss?.attacks.some(({ part }) => level.ship?.parts[part]?.kind === "laser") ?? false;
}

/** Where a ship `width` wide is after one more step. */
export function swayed(
  { x, heading }: Pick<Boss, "x" | "heading">,
  width: number,
  columns: number,
): Pick<Boss, "x" | "heading"> {
  const next = x + heading * columns;
  if (next >= LEFT_WALL && next + width <= RIGHT_WALL) return { x: next, heading };
  return { x: x - heading * columns, heading: heading > 0 ? -1 : 1 };
}

function move(state: State, boss: Boss): void {
  const { aliens, level: { ship }, pace, tuning: { boss: { step } } } = state;
  boss.stride += pace.march / step.ticks;
  if (!ship || boss.stride < 1) return;
  boss.stride--;
  boss.steppedFrom = { x: boss.x, y: boss.y };
  boss.steppedAt = state.tick;
  if (!isBraced(state)) Object.assign(boss, swayed(boss, ship.width, step.columns));
  // It waits for an escort that is in its way, which lands in its own time.
  const isBlocked = (aliens.at(-1)?.y ?? Infinity) <= boss.y + ship.height + 1;
  if (++boss.stepsSinceDrop >= step.perDrop && !isBlocked) {
    boss.stepsSinceDrop = 0;
    boss.y++;
  }
  for (const part of standingParts(state)) {
    scrape(state.shields, middleOf(part), part.width, part.y + part.height);
  }
  if (boss.y + ship.height > CANNON_ROW) enterPhase(state, "landed");
}

function idleParts(state: State, boss: Boss, kind: PartKind): Placed[] {
  return standingParts(state, (part) => part.kind === kind)
    .filter(({ index }) => boss.attacks.every(({ part }) => part !== index));
}

/** Any gun may be next, but of the lasers it is the one nearest the cannon whose turn it is. */
function nextAttacker(state: State, boss: Boss, kind: Attacker): Placed | undefined {
  const idle = kind === "core" && isCoreShielded(state) ? [] : idleParts(state, boss, kind);
  if (kind === "laser") {
    const { x } = nextPrey(state, kind);
    return idle.sort((a, b) => Math.abs(middleOf(a) - x) - Math.abs(middleOf(b) - x))[0];
  }
  return idle.length > 0 ? pick(state.rng, idle) : undefined;
}

function warn(state: State, boss: Boss, kind: Attacker, events: GameEvent[]): void {
  const { reload, warningTicks } = state.tuning.boss;
  boss.attackIn[kind] -= state.pace.fire * state.odds.bossAttack;
  if (boss.attackIn[kind] > 0) return;
  boss.attackIn[kind] = reload[kind];
  const part = nextAttacker(state, boss, kind);
  if (!part) return;
  boss.attacks.push({ part: part.index, firesAt: state.clock + warningTicks[kind] });
  if (kind === "laser") events.push({ kind: "alert", what: "laser" });
}

function fireAtCannon(state: State, part: Placed): void {
  const { bombs, tick, tuning } = state;
  const { scatter, volley } = tuning.boss;
  // A flat shot is the hardest to judge, so on easy there are none.
  const mostSlant = tuning.boss.mostSlant * Math.min(1, state.severity.attack);
  const [x, y] = [Math.floor(middleOf(part)) + 0.5, part.y + part.height];
  if (y > tuning.bombs.lowestRow) return;
  const cannon = nextPrey(state, part.kind === "core" ? "core" : "gun");
  for (const aside of part.kind === "core" ? volley : [pick(state.rng, scatter)]) {
    const slant = (cannon.x + aside - x) / (CANNON_ROW + 1 - y);
    const heading = clamp(slant, -mostSlant, mostSlant);
    bombs.push({ gun: "boss", owner: -1, heading, speed: bombSpeed(state, y), born: tick, x, y });
  }
}

/** The middle of the column down which a laser shines. */
export function beamColumn(laser: Placed): number {
  return Math.floor(middleOf(laser)) + 0.5;
}

function shine(state: State, laser: Placed, events: GameEvent[]): void {
  const { width } = state.tuning.boss.beam;
  scrape(state.shields, beamColumn(laser), width, GROUND);
  const cause = "burnt by a laser";
  const beam = { x: beamColumn(laser), y: CANNON_ROW + 1, reach: (width - 1) / 2, cause };
  for (const cannon of state.cannons) {
    const isSafe = state.tick < cannon.safeUntil;
    if (!isSafe && touches(cannon, beam)) loseLife(state, cannon, cause, events);
  }
}

export function flyBoss(state: State, events: GameEvent[]): void {
  const { boss, clock, tuning } = state;
  if (!boss) return;
  move(state, boss);
  if (state.phase !== "playing" || clock < tuning.boss.graceTicks) return;
  for (const kind of ATTACKERS) warn(state, boss, kind, events);
  const isWaiting = ({ firesAt, part }: Attack): boolean => clock < firesAt && !!boss.health[part];
  if (boss.attacks.every(isWaiting)) return;
  boss.attacks = attacksOf(state).filter(({ firesAt, from }) => {
    if (clock < firesAt) return true;
    if (from.kind === "laser") shine(state, from, events);
    else fireAtCannon(state, from);
    return from.kind === "laser" && clock < firesAt + tuning.boss.beam.ticks;
  }).map(({ part, firesAt }) => ({ part, firesAt }));
}
