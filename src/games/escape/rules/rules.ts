import { type Buttons, FIRE, NONE, SPECIAL } from "../../../engine/buttons.ts";
import type { GameEvent, Status } from "../../../engine/game.ts";
import { pressedDirection } from "../../../engine/grid.ts";
import type { Ending, State } from "../state.ts";
import { canStepBack, isSettled, startAgain, stepBack, stepForward } from "./moves.ts";
import { news } from "./news.ts";
import { offersRoute, playReview, rewound, roomToReview } from "./review.ts";
import { roomPoints } from "./score.ts";
import { hasNoWayOut, turnsToGo } from "./solver.ts";
import { captorOf } from "./turn.ts";

/** A room that ends the run stays open a little longer, since no next room can offer its route. */
function end(state: State, kind: Ending["kind"]): void {
  const { tick, tuning, position, par, isLast, isRush } = state;
  const lingers = offersRoute(state) && (kind !== "escaped" || (isLast && position.turn > par));
  const closing = isRush && kind === "escaped" ? tuning.rush.closingTicks : tuning.closingTicks;
  state.ending = { kind, tick, until: tick + (lingers ? tuning.offerTicks : closing) };
  if (kind === "escaped") state.score += roomPoints(state);
}

function giveUp(state: State): void {
  if (state.isRush) startAgain(state);
  else end(state, state.position.fate === "caught" ? "caught" : "trapped");
}

function judgePosition(state: State): void {
  const { room, position, limit, tuning } = state;
  state.isStuck = position.fate === "caught" ||
    (position.fate === "inside" && tuning.seesDeadEnds && hasNoWayOut(room, position));
  if (state.isRace) state.toGo = state.isStuck ? state.par : turnsToGo(room, position);
  if (position.fate === "escaped") end(state, "escaped");
  else if (limit && position.turn >= limit) {
    end(state, position.fate === "caught" ? "caught" : "late");
  } else if (state.isStuck && !canStepBack(state) && !state.isRush) giveUp(state);
}

function play(state: State, buttons: Buttons): GameEvent[] {
  const direction = pressedDirection(buttons);
  if (direction && state.position.fate === "inside") {
    if (stepForward(state, direction)) judgePosition(state);
  } else if (buttons & SPECIAL) {
    if (!stepBack(state)) return [];
    judgePosition(state);
  } else if (buttons & FIRE && state.isStuck) giveUp(state);
  else return [];
  return [news(state) ?? { kind: "step", nth: state.position.turn }];
}

export function step(state: State, [buttons = NONE]: readonly Buttons[]): GameEvent[] {
  state.tick++;
  const { review, ending, tick, tuning } = state;
  if (review) {
    if (!playReview(review, buttons)) state.review = null;
    return [];
  }
  if (!buttons) return [];
  const shown = buttons & FIRE && !pressedDirection(buttons) ? roomToReview(state) : null;
  if (shown) state.review = rewound(shown);
  else if (!ending) return play(state, buttons);
  // Any other key declines the route. One that is still held from the last step does not.
  else if (tick >= ending.tick + tuning.closingTicks) ending.until = tick;
  return [];
}

function causeOf({ ending, room, position }: State): string | undefined {
  if (ending?.kind === "caught") return `caught by a ${captorOf(room, position)}`;
  if (ending?.kind === "trapped") return "left with no way out";
  return ending?.kind === "late" ? "ran out of turns" : undefined;
}

export function status(state: State): Status {
  const { score, position, ending, review, tick, limit } = state;
  const isEscaped = position.fate === "escaped";
  const isOver = !!ending && !review && tick >= ending.until;
  return {
    seats: [{ score, lives: ending && !isEscaped ? 0 : 1 }],
    outcome: !isOver ? "playing" : isEscaped ? "cleared" : "lost",
    cause: causeOf(state),
    clock: position.turn,
    limit,
    left: state.isRace ? state.toGo : undefined,
    unused: state.challenge.stepsBack === 0 ? SPECIAL : NONE,
    isEnding: isEscaped,
    waiting: !ending && !review && isSettled(state),
  };
}
