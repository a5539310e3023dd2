// Deals rooms until the solver proves that one can be won.
import type { Direction } from "../../../engine/grid.ts";
import type { Rng } from "../../../engine/rng.ts";
import { furnish, type Layout, type Terms } from "./furnish.ts";
import { countOf, type Plan } from "./plan.ts";
import { DOOR } from "./room.ts";
import { SMALL_ROOM, solve, turnsAtLeast, unhindered } from "./solver.ts";

export interface Deal extends Layout {
  /** The best way out that the solver found. Its length is par. */
  route: Direction[];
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
/** A room with doors is crossed several times, and gets this many of those parts. */
const DOOR_SHARES = 3;
const ATTEMPTS = 80;
/** The work of furnishing one square. */
const SQUARE_WORK = 4;
/** A turn spent on outwitting monsters is as interesting as this many spent walking. */
const DETOUR_WORTH = 3;

/** How many different layouts are worth trying. */
function attemptsFor({ player, toDeal, movingExits, wormholes, tricky }: Plan): number {
  if (player === null || Object.values(toDeal).some((count) => count > 0)) return ATTEMPTS * tricky;
  return movingExits && wormholes.length > 0 ? 1 / SHARE : 1;
}

/** Fetching a key is only walking, so a room with doors is measured against itself without monsters. */
function trickiness({ room, start, route: { length: par } }: Deal): number {
  const alone = room.tiles.includes(DOOR)
    ? solve(room, unhindered(room, start), CHOOSY_BUDGET).moves.length
    : 0;
  return par + DETOUR_WORTH * (par - (alone || turnsAtLeast(room, start)));
}

function bestDeal(plan: Plan, terms: Terms, rng: Rng): Deal | Misdeal {
  const { leastPar, mostPar = Infinity } = terms;
  const misfit = ({ route: { length: par } }: Deal): number =>
    Math.max(0, leastPar - par, par - mostPar);
  const attempts = attemptsFor(plan);
  const choices = terms.choices * plan.tricky;
  const deals: Deal[] = [];
  let misdeal: Misdeal = "crowded";
  let work = 0;
  for (let attempt = 0; attempt < attempts && work < BUDGET; attempt++) {
    // Once half of the effort is spent, the layouts grow more merciful, and so no trickier.
    const spent = Math.max(attempt / attempts, work / BUDGET);
    const exact = deals.filter((each) => each.parIsBest && misfit(each) === 0).length;
    if (exact >= (work > CHOOSY_BUDGET * plan.tricky ? 1 : choices)) break;
    if (deals.length > 0 && (spent > 0.5 || work > EXACTING_BUDGET)) break;
    const layout = furnish(plan, terms, Math.min(1, Math.max(0, 3 * (spent - 0.5))), rng);
    work += SQUARE_WORK * plan.tiles.length;
    if (!layout) continue;
    // A large room needs more than its share merely to be walked.
    const part = BUDGET * SHARE + 8 * plan.tiles.length;
    const share = attempts === 1
      ? BUDGET
      : part * (layout.room.tiles.includes(DOOR) ? DOOR_SHARES : 1);
    const { verdict, moves, work: used } = solve(layout.room, layout.start, share);
    work += used;
    if (verdict === "shortest" || verdict === "found") {
      deals.push({ ...layout, route: moves, parIsBest: verdict === "shortest" });
    } else if (misdeal !== "gave-up") misdeal = verdict;
  }
  const ranked = deals.map((each) => ({ ...each, merit: trickiness(each) })).sort((a, b) =>
    misfit(a) - misfit(b) || Number(b.parIsBest) - Number(a.parIsBest) || b.merit - a.merit
  );
  return ranked[0] ?? misdeal;
}

/** The first room that can be won. */
export const ANY_ROOM: Terms = { napEvery: 0, choices: 1, leastPar: 0 };

/** Where no start far enough from the exits can be won, one half as far will do. */
export function deal(plan: Plan, terms: Terms, rng: Rng): Deal | Misdeal {
  const dealt = bestDeal(plan, terms, rng);
  const isStartFree = plan.player === null && countOf(plan, "doors") === 0;
  if (typeof dealt !== "string" || terms.leastPar === 0 || !isStartFree) return dealt;
  return deal(plan, { ...terms, leastPar: terms.leastPar >> 1 }, rng);
}

/** A small room that had only a share of the budget gets all of it, to settle its par. */
export function withSurePar(dealt: Deal): Deal {
  if (dealt.parIsBest || dealt.room.tiles.length > SMALL_ROOM) return dealt;
  const { verdict, moves } = solve(dealt.room, dealt.start, BUDGET);
  return verdict === "shortest" ? { ...dealt, route: moves, parIsBest: true } : dealt;
}
