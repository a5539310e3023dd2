// Deals rooms until the solver proves that one can be won.
import type { Rng } from "../../../engine/rng.ts";
import { furnish, type Layout } from "./furnish.ts";
import type { Plan } from "./plan.ts";
import { solve, turnsAtLeast } from "./solver.ts";

export interface Deal extends Layout {
  /** Turns in the best way out that the solver found. */
  par: number;
  /** False when the room was too much for the solver to rule out a shorter way. */
  parIsBest: boolean;
}

/** Why nothing was dealt. */
export type Misdeal = "crowded" | "impossible" | "gave-up";

/** The solver's work for one deal, all attempts together. */
const BUDGET = 3_000_000;
/** After this much work, any room whose par is known to be the best will do. */
const CHOOSY_BUDGET = 200_000;
/** After this much, so will one whose par is not. */
const EXACTING_BUDGET = 800_000;
/** The part of the budget that one of many possible layouts may use. */
const SHARE = 1 / 16;
const ATTEMPTS = 80;
/** The work of furnishing one square. */
const SQUARE_WORK = 4;
/** A turn spent on outwitting monsters is as interesting as this many spent walking. */
const DETOUR_WORTH = 3;

/** How many different layouts are worth trying. */
function attemptsFor({ player, toDeal, movingExits, wormholes }: Plan): number {
  if (player === null || Object.values(toDeal).some((count) => count > 0)) return ATTEMPTS;
  return movingExits && wormholes.length > 0 ? 1 / SHARE : 1;
}

function trickiness({ room, start, par }: Deal): number {
  return par + DETOUR_WORTH * (par - turnsAtLeast(room, start));
}

/** The trickiest of up to `choices` rooms that can be won. */
export function deal(plan: Plan, napEvery: number, choices: number, rng: Rng): Deal | Misdeal {
  const attempts = attemptsFor(plan);
  const deals: Deal[] = [];
  let misdeal: Misdeal = "crowded";
  let work = 0;
  for (let attempt = 0; attempt < attempts && work < BUDGET; attempt++) {
    // Once half of the effort is spent, the layouts grow more merciful, and so no trickier.
    const spent = Math.max(attempt / attempts, work / BUDGET);
    const exact = deals.filter(({ parIsBest }) => parIsBest).length;
    if (exact >= (work > CHOOSY_BUDGET ? 1 : choices)) break;
    if (deals.length > 0 && (spent > 0.5 || work > EXACTING_BUDGET)) break;
    const layout = furnish(plan, napEvery, Math.min(1, Math.max(0, 3 * (spent - 0.5))), rng);
    work += SQUARE_WORK * plan.tiles.length;
    if (!layout) continue;
    // A large room needs more than its share merely to be walked.
    const share = attempts === 1 ? BUDGET : BUDGET * SHARE + 8 * plan.tiles.length;
    const { verdict, moves, work: used } = solve(layout.room, layout.start, share);
    work += used;
    if (verdict === "shortest" || verdict === "found") {
      deals.push({ ...layout, par: moves.length, parIsBest: verdict === "shortest" });
    } else if (misdeal !== "gave-up") misdeal = verdict;
  }
  deals.sort((a, b) => Number(b.parIsBest) - Number(a.parIsBest) || trickiness(b) - trickiness(a));
  return deals[0] ?? misdeal;
}
