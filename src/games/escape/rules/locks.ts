// Keys, doors and traps. Each serves once, and is plain floor from then on.
import { UNREACHED } from "../../../engine/grid.ts";
import { around, DOOR, FLOOR, KEY, landing, type Room, WALL } from "./room.ts";

/** The bit of `Position.used` that stands for the key, door or trap on a square, or else 0. */
export function bitOf({ things }: Room, square: number): number {
  const index = things.indexOf(square);
  return index < 0 ? 0 : 1 << index;
}

/** What is on a square once the things in `used` are gone. */
export function tileAt(room: Room, used: number, square: number): string | undefined {
  const tile = room.tiles[square];
  return used && tile !== FLOOR && tile !== WALL && used & bitOf(room, square) ? FLOOR : tile;
}

export function thingsOf({ things, tiles }: Room, tile: string): number[] {
  return things.filter((square) => tiles[square] === tile);
}

/** The squares of the things in `used`. */
export function squaresIn({ things }: Room, used: number): number[] {
  return things.filter((_, index) => used & 1 << index);
}

export function keysHeld(room: Room, used: number): number {
  const tiles = squaresIn(room, used).map((square) => room.tiles[square]);
  return tiles.filter((tile) => tile === KEY).length - tiles.filter((tile) => tile === DOOR).length;
}

/** For each square, the fewest doors between it and one of `starts`, or UNREACHED. */
export function doorsFrom(room: Room, starts: readonly number[]): number[] {
  const doors = new Array<number>(room.tiles.length).fill(UNREACHED);
  for (const start of starts) doors[start] = 0;
  for (let count = 0, queue = [...starts]; queue.length > 0; count++) {
    const beyond: number[] = [];
    for (const from of queue) {
      for (const next of around(room, from)) {
        const to = landing(room, next);
        if (doors[to] !== UNREACHED) continue;
        const isDoor = room.tiles[to] === DOOR;
        doors[to] = isDoor ? count + 1 : count;
        if (room.tiles[to] !== WALL) (isDoor ? beyond : queue).push(to);
      }
    }
    queue = beyond;
  }
  return doors;
}
