// One turn. Play, the solver and the autopilot all go through here, so they cannot disagree.
import type { Direction } from "../../../engine/grid.ts";
import { beside, FLOOR, isExit, landing, OUTSIDE, type Position, type Room, WALL } from "./room.ts";

export type Fate = "inside" | "escaped" | "caught";

export interface Turn extends Position {
  fate: Fate;
}

/** Whether the monsters will sleep through the turn that follows `turn`. */
export function isNapping({ napEvery }: Room, turn: number): boolean {
  return napEvery > 0 && (turn + 1) % napEvery === 0;
}

/** Each monster steps toward the player: sideways if it can, else up or down, else not at all. */
function chase({ width, tiles }: Room, before: readonly number[], player: number): number[] {
  const monsters = before.slice();
  const isFree = (square: number): boolean => tiles[square] === FLOOR && !monsters.includes(square);
  before.forEach((monster, index) => {
    const across = Math.sign(player % width - monster % width);
    const down = Math.sign(Math.floor(player / width) - Math.floor(monster / width)) * width;
    if (across && isFree(monster + across)) monsters[index] = monster + across;
    else if (down && isFree(monster + down)) monsters[index] = monster + down;
  });
  return monsters;
}

/** The player steps, then the exits, then the monsters. Undefined when a wall is in the way. */
export function takeTurn(room: Room, from: Position, direction: Direction): Turn | undefined {
  const target = beside(room, from.player, direction);
  if (target === OUTSIDE) return undefined;
  const isOut = isExit(room, target, from.turn);
  if (!isOut && room.tiles[target] === WALL) return undefined;
  const player = landing(room, target);
  const turn = from.turn + 1;
  const still = from.monsters;
  if (still.includes(player)) return { player, monsters: still, turn, fate: "caught" };
  // An exit that slides along the floor can also come to the player.
  if (isOut || isExit(room, player, turn)) {
    return { player, monsters: still, turn, fate: "escaped" };
  }
  const monsters = isNapping(room, from.turn) ? still : chase(room, still, player);
  return { player, monsters, turn, fate: monsters.includes(player) ? "caught" : "inside" };
}
