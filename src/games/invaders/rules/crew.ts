// The cannons as a team: who is left, how the wave answers their number, and whom it aims at next.
import type { Cannon, Hunter, State } from "../state.ts";
import type { Odds, Tuning } from "../tuning.ts";

export function isStanding({ wreckedAt }: Cannon): boolean {
  return wreckedAt === null;
}

export function isCoop({ cannons }: State): boolean {
  return cannons.length > 1;
}

export function cannonOf({ cannons }: State, seat: number): Cannon {
  const cannon = cannons[seat];
  if (!cannon) throw new Error(`there is no cannon in seat ${seat + 1}`);
  return cannon;
}

/** Those who have fallen do not count, so the last one left fights a wave made for one. */
export function oddsFor({ coop }: Tuning, cannons: readonly Cannon[]): Odds {
  const players = Math.max(1, cannons.filter(({ lives }) => lives > 0).length);
  const odds = coop.odds[players - 1];
  if (!odds) throw new Error(`a wave takes at most ${coop.odds.length} cannons`);
  return odds;
}

/** Each kind of attack goes round the cannons that stand. */
export function nextPrey(state: State, hunter: Hunter): Cannon {
  const standing = state.cannons.filter(isStanding);
  return standing[state.turns[hunter]++ % standing.length] ?? cannonOf(state, 0);
}

/** Of those that stand. Two that are as near take turns by the tick. */
export function nearestCannon({ cannons, tick }: State, x: number): Cannon | undefined {
  let nearest: Cannon | undefined;
  for (let turn = 0; turn < cannons.length; turn++) {
    const cannon = cannons[(tick + turn) % cannons.length];
    if (!cannon || !isStanding(cannon)) continue;
    if (!nearest || Math.abs(cannon.x - x) < Math.abs(nearest.x - x)) nearest = cannon;
  }
  return nearest;
}
