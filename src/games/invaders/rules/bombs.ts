// The aliens' shots. Three guns take turns, and each borrows an alien to fire from.
import type { GameEvent } from "../../../engine/game.ts";
import { pick } from "../../../engine/rng.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import type { Alien, Bomb, Cannon, Gun, Heading, State } from "../state.ts";
import { isCoop, nextPrey } from "./crew.ts";
import { CANNON_ROW, FIELD, GROUND, rowsPerTick } from "./field.ts";
import { strikeCannons } from "./harm.ts";
import { firstLayerHit, layerMiddle, splinter } from "./shields.ts";

const GUNS: readonly Gun[] = ["aimed", "plunger", "squiggly"];
/** The width of the formation that the guns' column tables are written for. */
const TABLE_COLUMNS = 11;

/** Rows a tick, for a bomb that starts at `y`. */
export function bombSpeed(
  { aliens, boss, level, pace, tuning: { bombs } }: State,
  y: number,
): number {
  const isFast = !boss && aliens.length <= bombs.fastAliens;
  const usual = rowsPerTick(isFast ? bombs.fastSpeed : bombs.speed) * level.bombSpeed;
  return Math.min(usual, (CANNON_ROW - y) / bombs.leastFlight) * pace.fall;
}

function fireRate({ odds, pace }: State): number {
  return pace.fire * odds.attack;
}

function reloadTicks(state: State): number {
  const { cannons, level, tuning } = state;
  if (level.hasMultiplier) return tuning.bombs.steadyReload / fireRate(state);
  const best = cannons.reduce((most, { score }) => Math.max(most, score), 0);
  return (tuning.bombs.reload.findLast(({ score }) => best >= score)?.ticks ?? 0) / fireRate(state);
}

function isReloading({ bombs, tick }: State, reload: number): boolean {
  for (const { born, gun } of bombs) {
    if (tick - born <= reload && gun !== "boss" && gun !== "stray") return true;
  }
  return false;
}

function isGunFree({ aliens, bombs, level, odds, saucer }: State, gun: Gun): boolean {
  if (gun === "plunger" && aliens.length === 1) return false;
  if (gun === "squiggly" && saucer) return false;
  const share = Math.ceil((level.bombs + odds.more - GUNS.indexOf(gun)) / GUNS.length);
  return bombs.filter((bomb) => bomb.gun === gun).length < share;
}

function aliensOver({ aliens, level }: State, cannon: Cannon): Alien[] {
  return aliens.filter(({ x }) => Math.abs(x - cannon.x) <= level.pitch.x / 2);
}

/** The aliens in the next column of a gun's table. In a wide formation that is a band of columns. */
function aliensInTurn(state: State, gun: Gun): Alien[] {
  const { aliens, guns, level, tuning } = state;
  const table = gun === "plunger" ? tuning.bombs.plungerColumns : tuning.bombs.squigglyColumns;
  const listed = table[guns.tries[gun]++ % table.length] ?? 1;
  // The tables favour the left, which would be unfair on whoever holds that side.
  const entry = isCoop(state) && guns.tries[gun] % 2 ? TABLE_COLUMNS + 1 - listed : listed;
  const band = level.grid.width / TABLE_COLUMNS;
  const first = Math.floor((entry - 1) * band);
  return aliens.filter(({ column }) => column >= first && column < entry * band);
}

/** The lowest alien that can shoot. The squiggly gun prefers a C, even from behind others. */
function gunnerFor(state: State, gun: Gun): Alien | undefined {
  const column = gun === "aimed"
    ? aliensOver(state, nextPrey(state, "bomber"))
    : aliensInTurn(state, gun);
  const gunners = column.filter(({ flight, kind, y }) =>
    kind !== "B" && !flight && y <= state.tuning.bombs.lowestRow
  );
  const slanter = gun === "squiggly" ? gunners.find(({ kind }) => kind === "C") : undefined;
  return slanter ?? gunners[0];
}

export function dropBomb(state: State): void {
  const { bombs, guns, tick } = state;
  const gun = GUNS[tick % GUNS.length];
  if (!gun || tick < guns.readyAt) return;
  const reload = reloadTicks(state);
  if (isReloading(state, reload) || !isGunFree(state, gun)) return;
  const alien = gunnerFor(state, gun);
  if (!alien || bombs.some(({ owner }) => owner === alien.id)) return;
  const heading = alien.kind === "C" ? pick<Heading>(state.rng, [-1, 1]) : 0;
  const x = Math.floor(alien.x) + 0.5;
  const y = alien.y + 1;
  bombs.push({ gun, owner: alien.id, heading, speed: bombSpeed(state, y), born: tick, x, y });
  // An empty sky needs no reload, so a low fire rate has to add a wait of its own.
  guns.readyAt = tick + Math.max(0, reload * (1 - fireRate(state)));
}

/** A bomb that no gun has fired, and that none waits for. From too low there would be no dodging it. */
export function dropStray(state: State, { x, y }: Point): void {
  if (y > state.tuning.bombs.lowestRow) return;
  const [speed, born] = [bombSpeed(state, y), state.tick];
  state.bombs.push({ gun: "stray", owner: -1, heading: 0, speed, born, x: Math.floor(x) + 0.5, y });
}

/** Moves a bomb, and says whether it is still in the air. */
function fall(state: State, bomb: Bomb, events: GameEvent[]): boolean {
  const { effects, shields, tick, tuning } = state;
  const from = bomb.y;
  bomb.y += bomb.speed;
  bomb.x += bomb.heading * tuning.bombs.slant * bomb.speed;
  if (bomb.x < 0.5) bomb.heading = Math.abs(bomb.heading);
  if (bomb.x > FIELD.width - 0.5) bomb.heading = -Math.abs(bomb.heading);
  const { x } = bomb;
  const layer = firstLayerHit(shields, x, from, bomb.y);
  if (layer !== undefined) {
    splinter(shields, x, layer, tuning.bombs.splinter, state.rng);
    addEffect(effects, tick, { kind: "splash", x, y: layerMiddle(layer), color: Color.green });
    return false;
  }
  const { y } = bomb;
  if (y < CANNON_ROW) return true;
  if (strikeCannons(state, { x, y, reach: 0, cause: "hit by a bomb" }, events)) return false;
  if (y < GROUND) return true;
  addEffect(effects, tick, { kind: "splash", x, y: GROUND - 0.25, color: Color.tan });
  return false;
}

export function flyBombs(state: State, events: GameEvent[]): void {
  if (state.bombs.length > 0) state.bombs = state.bombs.filter((bomb) => fall(state, bomb, events));
}
