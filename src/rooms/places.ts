// The seats of a room, and who has a claim to which.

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

export interface Place {
  readonly isBot: boolean;
  member?: Member;
  /** The key whose line dropped in this round. Nobody else gets the seat until the round is over. */
  heldFor?: string;
  name: string;
  isGuest: boolean;
  /** Races or versus rounds won in this room. */
  wins: number;
  wantsRematch: boolean;
}

export function emptyPlace(use: SeatUse): Place {
  return { isBot: use === "bot", name: "", isGuest: false, wins: 0, wantsRematch: false };
}

export function isVacant({ isBot, member, heldFor }: Place): boolean {
  return !isBot && !member && heldFor === undefined;
}

/** Whether the seat is this key's, and its player is not at it. */
export function isWaitingFor({ member, heldFor }: Place, key: string | undefined): boolean {
  if (key === undefined) return false;
  return member ? member.key === key && member.isFrozen() : heldFor === key;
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
  return places.find((place) => isWaitingFor(place, key)) ?? places.find(isVacant) ??
    places.find(({ member }) => isPlaying && key !== undefined && member?.key === key);
}

export function isHeld({ heldFor }: Place): boolean {
  return heldFor !== undefined;
}

/** `person` is which of the member's people sits down. */
export function takeSeat(place: Place, member: Member, person: number): void {
  const name = member.names[person] ?? "";
  Object.assign(place, { member, name, isGuest: member.isGuest, heldFor: undefined });
}
