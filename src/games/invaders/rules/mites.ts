// A splitter that is shot becomes two mites, which fall to each side of the cannon that shot it.
import type { GameEvent } from "../../../engine/game.ts";
import { addEffect } from "../../../graphics/effects.ts";
import type { Point } from "../../../graphics/geometry.ts";
import { KIND_COLORS } from "../settings.ts";
import type { Mite, State } from "../state.ts";
import { CANNON_ROW, FIELD, GROUND, rowsPerTick, towards } from "./field.ts";
import { isAtCannonHeight, strikeCannons } from "./harm.ts";
import { scrape } from "./shields.ts";

/** A half that would spring off the field is lost. */
export function split({ mites, pace, tuning }: State, { x, y }: Point): void {
  const slowest = Math.max(1, CANNON_ROW - y) / tuning.bombs.leastFlight;
  const speed = Math.min(rowsPerTick(tuning.mites.speed), slowest) * pace.fall;
  for (const lane of [x - tuning.mites.spring, x + tuning.mites.spring]) {
    if (lane > 1 && lane < FIELD.width - 1) mites.push({ x, y, lane, speed });
  }
}

/** Moves a mite, and says whether it is still in the air. */
function fall(state: State, mite: Mite, events: GameEvent[]): boolean {
  const { springSpeed, width } = state.tuning.mites;
  mite.x = towards(mite.x, mite.lane, springSpeed);
  if (mite.x !== mite.lane) return true;
  mite.y += mite.speed;
  const { x, y } = mite;
  const blow = { x, y: y + 0.5, reach: width / 2 - 1, cause: "bitten by a mite" };
  const hasBitten = isAtCannonHeight(blow.y) && strikeCannons(state, blow, events);
  if (!hasBitten && !scrape(state.shields, x, width, y + 1) && y + 0.5 < GROUND) return true;
  addEffect(state.effects, state.tick, { kind: "splash", x, y: y + 0.5, color: KIND_COLORS.S });
  return false;
}

export function flyMites(state: State, events: GameEvent[]): void {
  if (state.mites.length > 0) state.mites = state.mites.filter((mite) => fall(state, mite, events));
}
