// One turn. Play, the solver and the autopilot all go through here, so they cannot disagree.
import type { Direction } from "../../../engine/grid.ts";
import { bitOf, keysHeld, tileAt } from "./locks.ts";
import {
  beside,
  DOOR,
  FLOOR,
  isExit,
  KEY,
  landing,
  OUTSIDE,
  type Position,
  type Room,
  TRAP,
  WALL,
} from "./room.ts";
import { isOn } from "./schedule.ts";

type Fate = "inside" | "escaped" | "caught";

export interface Turn extends Position {
  fate: Fate;
}

/** Whether the monsters will sleep through the turn that follows `turn`. */
export function isNapping({ napEvery, schedule }: Room, turn: number): boolean {
  return (napEvery > 0 && (turn + 1) % napEvery === 0) || isOn(schedule.asleep, turn);
}

export function isHound({ firstHound }: Room, index: number): boolean {
  return index >= firstHound;
}

/** What a player who is caught shares a square with. */
export function captorOf(room: Room, { player, monsters }: Position): "monster" | "hound" {
  return isHound(room, monsters.indexOf(player)) ? "hound" : "monster";
}

function canEnter(room: Room, { monsters, used }: Position, square: number): boolean {
  const tile = tileAt(room, used, square);
  return (tile === FLOOR || tile === KEY || tile === TRAP) && !monsters.includes(square);
}

/**
 * One step toward the player, or none if both ways are blocked. A monster tries sideways first, and
 * a hound up or down. One that steps on a trap is gone, and fills it.
 */
function lunge(room: Room, next: Turn, index: number): void {
  const { width } = room;
  const from = next.monsters[index] ?? OUTSIDE;
  if (from === OUTSIDE) return;
  const across = Math.sign(next.player % width - from % width);
  const down = Math.sign(Math.floor(next.player / width) - Math.floor(from / width)) * width;
  const first = isHound(room, index) ? down : across;
  const second = across + down - first;
  const way = first && canEnter(room, next, from + first)
    ? first
    : second && canEnter(room, next, from + second)
    ? second
    : 0;
  const falls = tileAt(room, next.used, from + way) === TRAP;
  if (falls) next.used |= bitOf(room, from + way);
  next.monsters[index] = falls ? OUTSIDE : from + way;
}

function chase(room: Room, next: Turn): Turn {
  next.monsters = next.monsters.slice();
  for (let index = 0; index < next.monsters.length; index++) {
    lunge(room, next, index);
    if (isHound(room, index)) lunge(room, next, index);
  }
  if (next.monsters.includes(next.player)) next.fate = "caught";
  return next;
}

/** The player steps, then the exits, then the monsters. Undefined when the way is blocked. */
export function takeTurn(room: Room, from: Position, direction: Direction): Turn | undefined {
  const target = beside(room, from.player, direction);
  if (target === OUTSIDE) return undefined;
  const isOut = isExit(room, target, from.turn);
  const tile = tileAt(room, from.used, target);
  const isLocked = tile === DOOR && keysHeld(room, from.used) === 0;
  if (!isOut && (tile === WALL || tile === TRAP || isLocked)) return undefined;
  const next: Turn = {
    player: landing(room, target),
    monsters: from.monsters,
    used: tile === KEY || tile === DOOR ? from.used | bitOf(room, target) : from.used,
    turn: from.turn + 1,
    fate: "inside",
  };
  if (from.monsters.includes(next.player)) next.fate = "caught";
  // An exit that slides along the floor can also come to the player.
  else if (isOut || isExit(room, next.player, next.turn)) next.fate = "escaped";
  return next.fate === "inside" && !isNapping(room, from.turn) ? chase(room, next) : next;
}
