// A landing ends a campaign. In a rush it costs each player a life, and is thrown back.
import type { GameEvent } from "../../../engine/game.ts";
import { enterPhase } from "../../../engine/phases.ts";
import { Color } from "../../../graphics/color.ts";
import { addEffect } from "../../../graphics/effects.ts";
import { clamp } from "../../../graphics/geometry.ts";
import type { State } from "../state.ts";
import { BOSS_ROW, CANNON_ROW, TOP_ROW } from "./field.ts";
import { loseLife } from "./harm.ts";
import { removeAlien } from "./march.ts";
import { proclaim } from "./scoring.ts";

const CAUSE = "overrun by the aliens";

/** The rank that landed is gone, for no points, so that every wave comes to an end. */
function repulse(state: State): void {
  const { aliens, boss, effects, level, tick, tuning } = state;
  for (const alien of aliens.filter(({ y }) => y >= CANNON_ROW - 1)) {
    removeAlien(state, alien);
    addEffect(effects, tick, { kind: "burst", x: alien.x, y: alien.y, color: Color.red });
  }
  if (boss) boss.y = Math.max(BOSS_ROW, boss.y - tuning.rush.repulse);
  const highest = boss && level.ship ? boss.y + level.ship.height + 1 : TOP_ROW;
  const rows = clamp((aliens.at(-1)?.y ?? 0) - highest, 0, tuning.rush.repulse);
  for (const alien of aliens) alien.y -= rows;
  proclaim(state, "THEY LANDED: ONE LIFE LOST", Color.red);
  enterPhase(state, "playing");
}

export function land(state: State, events: GameEvent[]): void {
  const living = state.cannons.filter(({ lives }) => lives > 0);
  if (state.isRush && living.some(({ lives }) => lives > 1)) {
    repulse(state);
    for (const cannon of living) loseLife(state, cannon, CAUSE, events);
    return;
  }
  for (const cannon of living) Object.assign(cannon, { lives: 0, wreckedAt: state.tick });
  state.cause = CAUSE;
  events.push({ kind: "death" });
}
