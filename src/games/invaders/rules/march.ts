// The formation moves one alien at a time, so it ripples, and the fewer there are the faster it goes.
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { formationWidth, type Level } from "../level.ts";
import { KINDS } from "../settings.ts";
import type { Alien, Heading, State } from "../state.ts";
import {
  BOSS_ROW,
  CANNON_ROW,
  columnsPerTick,
  FIELD,
  LEFT_WALL,
  RIGHT_WALL,
  SHIELD_TOP,
  TOP_ROW,
} from "./field.ts";
import { sendFillers } from "./gaps.ts";
import { scrape } from "./shields.ts";

/** From this many aliens up, the ticks between two notes of the march. */
// deno-fmt-ignore
const BEAT_TICKS = [
  [50, 52], [43, 46], [36, 39], [28, 34], [22, 28], [17, 24], [13, 21], [10, 19],
  [8, 16], [7, 14], [6, 13], [5, 12], [4, 11], [3, 9], [2, 7], [1, 5],
] as const;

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
  const highest = level.ship ? BOSS_ROW + level.ship.height + 1 : TOP_ROW;
  const drops = level.drops ?? (level.ship ? CANNON_ROW : dropsForWave(startDrops, wave));
  const top = Math.max(highest, CANNON_ROW - drops - depth);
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
export function marchSpeed({ aliens, boss, odds, pace, tuning }: State, heading: Heading): number {
  const count = Math.max(aliens.length, boss ? tuning.boss.escortPace : 1);
  const rush = count === 1 && heading > 0 ? tuning.march.lastAlienRightward : 1;
  return Math.min(1, columnsPerTick(tuning.march.speed) * pace.march * odds.march * rush / count);
}

/** The columns that the formation can still go before it touches a wall. */
export function roomToMarch({ aliens, level }: State, heading: Heading): number {
  let room = FIELD.width;
  for (const { x } of aliens) room = Math.min(room, heading > 0 ? RIGHT_WALL - x : x - LEFT_WALL);
  return room - level.body.width / 2;
}

export function dropsToLanding({ aliens, boss, level }: State): number {
  const keel = boss && level.ship ? boss.y + level.ship.height - 1 : 0;
  return CANNON_ROW - (aliens[0]?.y ?? keel);
}

/** The row for reinforcements: on top of the formation, or as high as may be if there is none. */
function freeRow({ aliens, boss, level }: State): number | undefined {
  const highest = boss && level.ship ? boss.y + level.ship.height + 1 : BOSS_ROW + 1;
  const row = (aliens.at(-1)?.y ?? highest + level.pitch.y) - level.pitch.y;
  return row >= highest && row < SHIELD_TOP ? row : undefined;
}

/** The next row that a script has sent flies in, from the boss or from the sky. */
function admitReserves(state: State): void {
  const { aliens, boss, level, reserves } = state;
  const [glyphs, y] = [reserves.rows[reserves.come], freeRow(state)];
  if (!glyphs || y === undefined) return;
  reserves.come++;
  const pitch = level.pitch.x;
  const inLine = aliens[0]?.x ?? level.body.width / 2;
  const centred = (FIELD.width - (glyphs.length - 1) * pitch) / 2;
  const left = inLine + Math.round((centred - inLine) / pitch) * pitch;
  [...glyphs].forEach((glyph, place) => {
    const kind = KINDS.find((kind) => kind === glyph);
    if (!kind) return;
    const x = left + place * pitch;
    const from = boss && level.ship ? { x: boss.x + level.ship.width / 2, y: y - 2 } : { x, y: -1 };
    aliens.push({
      id: -(reserves.come * FIELD.width + place),
      kind,
      column: place * level.grid.width / glyphs.length,
      row: -reserves.come,
      x,
      y,
      pose: 0,
      flight: { ...from, phase: "homing", leaves: 0 },
    });
  });
  inStepOrder(aliens, state.march.heading);
}

function startPass(state: State): void {
  const { march } = state;
  // Only between two passes does the formation stand in line.
  admitReserves(state);
  const fillers = sendFillers(state);
  if (fillers.length > 0) {
    state.aliens.push(...fillers);
    inStepOrder(state.aliens, march.heading);
  }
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
  if (aliens.length === 0) return startPass(state);
  march.stride += marchSpeed(state, march.heading) * aliens.length;
  for (; march.stride >= 1; march.stride--) {
    if (march.next >= aliens.length) startPass(state);
    const alien = aliens[march.next++];
    if (alien) stepAlien(state, alien);
  }
}

/** The beat keeps a time of its own, since the last aliens step too fast for a note each. */
export function beatTime(state: State, events: GameEvent[]): void {
  const { aliens, boss, clock, march, tuning } = state;
  if (clock < march.beatAt || aliens.length === 0) return;
  const count = Math.max(aliens.length, boss ? tuning.boss.escortPace : 1);
  march.beatAt = clock + (BEAT_TICKS.find(([least]) => count >= least)?.[1] ?? 0);
  events.push({ kind: "step", nth: march.beats++ });
}

export function removeAlien(state: State, alien: Alien): void {
  const index = state.aliens.indexOf(alien);
  state.aliens.splice(index, 1);
  if (index < state.march.next) state.march.next--;
  state.march.resumeAt = state.tick + 1 + state.tuning.march.killHalt * state.odds.halt;
  state.march.owed += 1 - 1 / state.odds.toughness;
}
