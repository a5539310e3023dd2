// A room that is over can play its par route, as a state of its own.
import type { Buttons } from "../../../engine/buttons.ts";
import type { State } from "../state.ts";
import { isSettled, stepForward } from "./moves.ts";

const TICKS_A_STEP = 20;
const FIRST_STEP_TICK = 2 * TICKS_A_STEP;

/** The room as it was dealt. */
export function rewound(state: State): State {
  return {
    ...state,
    position: { ...state.start, fate: "inside" },
    history: [],
    isStuck: false,
    move: null,
    ending: null,
    before: null,
    review: null,
    isReview: true,
    tick: 0,
  };
}

/** A racer who saw the route could start the room again and copy it. */
export function offersRoute({ tuning, isRace }: State): boolean {
  return tuning.showsRoute && !isRace;
}

/** This room once it is over, or the one before it until the first step. */
export function roomToReview(state: State): State | null {
  if (!offersRoute(state)) return null;
  return state.ending ? state : state.position.turn === 0 ? state.before : null;
}

/** Plays one tick of a review, and says whether it goes on. Any button ends it. */
export function playReview(review: State, buttons: Buttons): boolean {
  const direction = review.route[review.position.turn];
  review.tick++;
  if (direction && review.tick >= FIRST_STEP_TICK && review.tick % TICKS_A_STEP === 0) {
    stepForward(review, direction);
  }
  return !buttons && (direction !== undefined || !isSettled(review));
}
