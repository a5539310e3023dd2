// The formation moves one alien at a time, so it ripples, and the fewer there are the faster it goes.
import { enterPhase } from "../../../engine/phases.ts";
import { formationWidth, type Level } from "../level.ts";
import type { Alien, Heading, State } from "../state.ts";
import { CANNON_ROW, columnsPerTick, FIELD, LEFT_WALL, RIGHT_WALL, TOP_ROW } from "./field.ts";
import { scrape } from "./shields.ts";

/** Bottom row first, and the leader of each row first, so that no alien steps onto another. */
function inStepOrder(aliens: Alien[], heading: Heading): Alien[] {
  return aliens.sort((a, b) => b.row - a.row || (b.column - a.column) * heading);
}

function dropsForWave(table: readonly number[], wave: number): number {
  return table[wave === 1 ? 0 : 1 + (wave - 2) % (table.length - 1)] ?? 0;
}

/** The formation in the middle of the field, as low as its wave starts, or lower if it is tall. */
export function formUp(level: Level, startDrops: readonly number[], wave: number): Alien[] {
  const depth = (level.grid.height - 1) * level.pitch.y;
  const top = Math.max(TOP_ROW, CANNON_ROW - dropsForWave(startDrops, wave) - depth);
  const left = Math.floor((FIELD.width - formationWidth(level)) / 2);
  const aliens = level.aliens.map(({ x, y, kind }, id) => ({
    id,
    kind,
    column: x,
    row: y,
    x: left + x * level.pitch.x + level.body.width / 2,
    y: top + y * level.pitch.y,
    pose: 0,
    flight: null,
  }));
  return inStepOrder(aliens, 1);
}

/** Columns a tick. Never over one, so that no alien can hop over a shot. */
export function marchSpeed({ aliens, pace, tuning }: State, heading: Heading): number {
  const rush = aliens.length === 1 && heading > 0 ? tuning.march.lastAlienRightward : 1;
  return Math.min(1, columnsPerTick(tuning.march.speed) * pace.march * rush / aliens.length);
}

/** The columns that the formation can still go before it touches a wall. */
export function roomToMarch({ aliens, level }: State, heading: Heading): number {
  let room = FIELD.width;
  for (const { x } of aliens) room = Math.min(room, heading > 0 ? RIGHT_WALL - x : x - LEFT_WALL);
  return room - level.body.width / 2;
}

export function dropsToLanding({ aliens }: State): number {
  return CANNON_ROW - (aliens[0]?.y ?? 0);
}

function startPass(state: State): void {
  const { march } = state;
  march.next = 0;
  march.dropping = false;
  if (roomToMarch(state, march.heading) > 0) return;
  march.heading = march.heading > 0 ? -1 : 1;
  inStepOrder(state.aliens, march.heading);
  if (state.tick < march.dropAt) return;
  march.dropping = true;
  march.dropAt = state.tick + state.tuning.march.dropGap;
}

function stepAlien(state: State, alien: Alien): void {
  alien.x += state.march.heading;
  alien.pose ^= 1;
  if (state.march.dropping) alien.y++;
  if (alien.flight) return;
  scrape(state.shields, alien.x, state.level.body.width, alien.y + 1);
  if (alien.y >= CANNON_ROW) enterPhase(state, "landed");
}

export function marchFormation(state: State): void {
  const { march, aliens } = state;
  if (state.tick < march.resumeAt) return;
  march.stride += marchSpeed(state, march.heading) * aliens.length;
  for (; march.stride >= 1; march.stride--) {
    if (march.next >= aliens.length) startPass(state);
    const alien = aliens[march.next++];
    if (alien) stepAlien(state, alien);
  }
}

export function removeAlien(state: State, alien: Alien): void {
  const index = state.aliens.indexOf(alien);
  state.aliens.splice(index, 1);
  if (index < state.march.next) state.march.next--;
  state.march.resumeAt = state.tick + 1 + state.tuning.march.killHalt;
}
