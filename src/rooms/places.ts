// The seats of a room, and who has a claim to which.
import { BOT_NAME } from "../store/scores.ts";

/** One terminal in a room. It has one seat, or two where people share its keyboard. */
export interface Member {
  /** Tells who it is when they come back. A guest has none. */
  key?: string;
  isGuest: boolean;
  /** For each of its people, or "" where they have given none. */
  names: readonly string[];
  /** Whether its line seems dead, although it has not closed. */
  isFrozen(): boolean;
  /** Anything about the room may be different. Must not throw. */
  changed(): void;
  /** It is no longer in the room. Must not throw. */
  dismissed(why: string): void;
}

/** What a seat is for when the room opens. */
export type SeatUse = "own" | "open" | "bot";

/** Somebody who has sat down. A score stays theirs, whoever takes the seat after them. */
export interface Player {
  readonly key?: string;
  readonly isGuest: boolean;
  name: string;
}

export interface Place {
  readonly isBot: boolean;
  member?: Member;
  /** Who sits here, or did last in this round. */
  player?: Player;
  /** The player's line has dropped in this round. */
  hasDropped: boolean;
  /** Races or versus rounds won in this room. */
  wins: number;
  wantsRematch: boolean;
}

export function emptyPlace(use: SeatUse): Place {
  return { isBot: use === "bot", hasDropped: false, wins: 0, wantsRematch: false };
}

/** Nobody else gets the seat until the round is over. A guest has no key to keep it under. */
export function isHeld({ hasDropped, player }: Place): boolean {
  return hasDropped && player?.key !== undefined;
}

export function isVacant(place: Place): boolean {
  return !place.isBot && !place.member && !isHeld(place);
}

/** Whether the seat is this key's, and its player is not at it. */
export function isWaitingFor(place: Place, key: string | undefined): boolean {
  if (key === undefined || place.player?.key !== key) return false;
  return place.member?.isFrozen() ?? place.hasDropped;
}

/** A guest who comes after a guest's line has dropped is taken to be the same. */
function wasTakenBy({ player, hasDropped }: Place, key: string | undefined): boolean {
  return !!player && player.key === key && (key !== undefined || hasDropped);
}

/**
 * One key may have several seats, as when two friends share an account. So it takes a seat over from
 * itself only in play, and when there is no other: its first line has then most likely died unnoticed.
 */
export function placeFor(
  places: readonly Place[],
  key: string | undefined,
  isPlaying: boolean,
): Place | undefined {
  const vacant = places.filter(isVacant);
  return places.find((place) => isWaitingFor(place, key)) ??
    vacant.find((place) => wasTakenBy(place, key)) ??
    // One who has left may still come back.
    vacant.find(({ player }) => !player) ?? vacant[0] ??
    places.find((place) => isPlaying && wasTakenBy(place, key));
}

/** `person` is which of the member's people sits down. */
export function takeSeat(place: Place, member: Member, person: number): void {
  const { key, isGuest, names } = member;
  if (!wasTakenBy(place, key)) forgetPlayer(place);
  place.player ??= { key, isGuest, name: "" };
  place.player.name = names[person] || place.player.name;
  Object.assign(place, { member, hasDropped: false });
}

export function forgetPlayer(place: Place): void {
  Object.assign(place, { player: undefined, hasDropped: false, wins: 0 });
}

/** What a seat is called while `player` has it, or without one a bot. */
export function seatName(seat: number, player: Player | undefined): string {
  return player ? player.name || `P${seat + 1}` : BOT_NAME;
}
