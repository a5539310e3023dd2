// Deals a stage's room, and makes its first state.
import type { StageSetup } from "../../engine/game.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import type { Level } from "./level.ts";
import { deal, withSurePar } from "./rules/deal.ts";
import type { Terms } from "./rules/furnish.ts";
import { countOf } from "./rules/plan.ts";
import { rewound } from "./rules/review.ts";
import { NEVER } from "./rules/room.ts";
import { NO_TALLY, tallyOf } from "./rules/score.ts";
import type { State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** A rush starts with short rooms, and asks for a longer way in each. */
function parsInRush(
  { rush: { pars } }: Tuning,
  stage: number,
): Pick<Terms, "leastPar" | "mostPar"> {
  const leastPar = Math.min(pars.last, pars.first + stage - 1);
  return { leastPar, mostPar: leastPar + pars.spread };
}

/** Where the difficulty would make a room impossible, the room is played as its level has it. */
export function dealRoom(
  { level, tuning, difficulty, rng, stage, isRush }: StageSetup<Level, never, Tuning>,
): Level {
  const { plan } = level;
  const challenge = tuning.challenges[difficulty];
  const monsters = countOf(plan, "monsters") + countOf(plan, "hounds");
  const extra = monsters > 0 ? Math.min(challenge.extraMonsters, MAX_CHASERS - monsters) : 0;
  const toDeal = { ...plan.toDeal, monsters: plan.toDeal.monsters + extra };
  const { share, most } = tuning.leastPar;
  const terms = {
    napEvery: monsters > 0 ? challenge.napEvery : 0,
    choices: monsters > 0 ? challenge.deals : 1,
    leastPar: Math.min(most, Math.floor(share * (plan.width + plan.height))),
    ...isRush && parsInRush(tuning, stage),
  };
  let dealt = deal({ ...plan, toDeal }, terms, rng);
  if (typeof dealt === "string" && extra > 0 && tuning.triesAgain) dealt = deal(plan, terms, rng);
  if (typeof dealt === "string") return level;
  return { ...level, proven: tuning.triesAgain ? withSurePar(dealt) : dealt };
}

export function start(setup: StageSetup<Level, State, Tuning>): State {
  const { level, stage, rng, tuning, previous } = setup;
  const { room, start, route, parIsBest } = level.proven;
  const usualLimit = tuning.spareTurns && route.length + tuning.spareTurns;
  return {
    rng,
    tuning,
    challenge: tuning.challenges[setup.difficulty],
    stage,
    isLast: setup.isLast ?? false,
    isRush: setup.isRush ?? false,
    isRace: setup.isRace ?? false,
    glyphs: level.glyphs,
    theme: level.theme,
    hint: level.hint,
    room,
    start,
    route,
    par: route.length,
    parIsBest,
    limit: room.limit < NEVER ? room.limit : usualLimit,
    position: { ...start, fate: "inside" },
    history: [],
    stepsBack: 0,
    newStarts: 0,
    toGo: route.length,
    isStuck: false,
    move: null,
    ending: null,
    before: previous && previous.position.turn > previous.par ? rewound(previous) : null,
    review: null,
    isReview: false,
    score: previous?.score ?? 0,
    tally: previous ? tallyOf(previous) : NO_TALLY,
    tick: 0,
  };
}
