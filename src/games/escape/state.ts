import type { Direction } from "../../engine/grid.ts";
import type { Rng } from "../../engine/rng.ts";
import type { Position, Room } from "./rules/room.ts";
import type { Turn } from "./rules/turn.ts";
import type { Glyphs } from "./settings.ts";
import type { Challenge, Tuning } from "./tuning.ts";

/** The last press. The rules have already played it; the picture catches up. */
export interface Move {
  kind: "step" | "warp" | "bump";
  direction: Direction;
  tick: number;
  from: Position;
}

export interface State {
  rng: Rng;
  tuning: Tuning;
  challenge: Challenge;
  stage: number;
  glyphs: Glyphs;
  hint: string;
  room: Room;
  par: number;
  parIsBest: boolean;
  position: Turn;
  move: Move | null;
  /** The last few squares that the player left, newest last. */
  trail: number[];
  score: number;
  tick: number;
}
