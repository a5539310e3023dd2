import type { Direction } from "../../engine/grid.ts";
import type { Rng } from "../../engine/rng.ts";
import type { Position, Room } from "./rules/room.ts";
import type { Turn } from "./rules/turn.ts";
import type { Glyphs, Theme } from "./settings.ts";
import type { Challenge, Tuning } from "./tuning.ts";

/** The last press. The rules have already played it; the picture catches up. */
export interface Move {
  /** "refused" is a step back that could not be taken, and "again" a new start. */
  kind: "step" | "warp" | "bump" | "back" | "refused" | "again";
  direction: Direction;
  tick: number;
  from: Position;
}

/** How a room ended, once nothing can be taken back. */
export interface Ending {
  kind: "escaped" | "caught" | "trapped" | "late";
  tick: number;
  /** The tick at which the room closes. */
  until: number;
}

export interface Tally {
  roomsAtPar: number;
  /** Rooms at par in a row, up to the last one. */
  streak: number;
  bestStreak: number;
  stepsBack: number;
}

export interface State {
  rng: Rng;
  tuning: Tuning;
  challenge: Challenge;
  stage: number;
  isLast: boolean;
  isRush: boolean;
  isRace: boolean;
  glyphs: Glyphs;
  theme: Theme | "any";
  hint: string;
  room: Room;
  start: Position;
  /** The best way out that the solver found, which takes `par` turns. */
  route: Direction[];
  par: number;
  parIsBest: boolean;
  /** The room is lost at this turn. 0 is never. */
  limit: number;
  position: Turn;
  /** The positions that led here, newest last. */
  history: Turn[];
  stepsBack: number;
  /** How often this room of a rush has been started again. */
  newStarts: number;
  /** In a race, the fewest turns to the way out from here. */
  toGo: number;
  /** The player is caught, or is proved to have no way out. */
  isStuck: boolean;
  move: Move | null;
  ending: Ending | null;
  /** The room before this one as it was dealt, whose par route can still be shown. */
  before: State | null;
  /** A room that is playing its par route, and is shown in place of this one. */
  review: State | null;
  isReview: boolean;
  score: number;
  /** Of the rooms before this one. */
  tally: Tally;
  tick: number;
}
