// A line of the score file, boiled down to numbers.

export interface Entry {
  /** See `packId`. */
  id: Int32Array;
  table: number;
  /** What this line calls the level set. */
  level: string;
  /** Stands for its name, its team and whether it is a guest's. */
  player: number;
  points: number;
  /** Milliseconds since 1970, or UNDATED. */
  time: number;
  /** As `Score.order`, or NO_ORDER. */
  order: number;
  ticks: number;
  /** As `editOf` gives it. */
  edit: number;
  /** Two bits for each level, or LONG_MEDALS. */
  medals: number;
}

/** Before any moment that a date can name. */
export const UNDATED = -9e15;
export const NO_ORDER = -1;
/** UNDATED plus this is still no date. */
export const MOST_ORDER = 1e14;
export const NO_TICKS = -1;
export const MOST_TICKS = 2 ** 31 - 1;
export const ID_WORDS = 4;
export const PACKED_LEVELS = 16;
/** Only the line itself has them all. */
export const LONG_MEDALS = -1;
/** From no medal to the best. */
const MEDAL_LETTERS = "-bsg";

export function timeOf(date: string | null): number {
  const time = Date.parse(date ?? "");
  return Number.isNaN(time) ? UNDATED : time;
}

/** 0 for none, and 1 to 3 for bronze, silver and gold. */
export function medalWorth(letter: string): number {
  return Math.max(0, MEDAL_LETTERS.indexOf(letter));
}

export function packedMedals(letters: string): number {
  if (letters.length > PACKED_LEVELS) return LONG_MEDALS;
  return [...letters].reduce((bits, letter, level) => bits | medalWorth(letter) << 2 * level, 0);
}

/** Up to 16 ASCII characters stand as they are. Any other id is hashed, and its first word is -1. */
export function packId(bytes: Uint8Array, from: number, to: number, id: Int32Array): void {
  let isPlain = to - from <= 4 * ID_WORDS;
  for (let word = 0, at = from; word < ID_WORDS; word++) {
    let bits = 0;
    for (let shift = 24; shift >= 0 && at < to; shift -= 8) {
      const byte = bytes[at++] ?? 0;
      if (byte <= 0x20 || byte >= 0x7f) isPlain = false;
      bits |= byte << shift;
    }
    id[word] = bits;
  }
  if (isPlain) return;
  let low = 0x811c9dc5 | 0;
  let high = 0x41c6ce57;
  for (let at = from; at < to; at++) {
    low = Math.imul(low ^ (bytes[at] ?? 0), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ (bytes[at] ?? 0), 0x5f356495);
    high ^= high >>> 13;
  }
  id[0] = -1;
  id[1] = low;
  id[2] = high;
  id[3] = to - from;
}

const utf8 = new TextEncoder();
const scratch = new Uint8Array(256);

export function packedId(text: string): Int32Array {
  const id = new Int32Array(ID_WORDS);
  // A character takes three bytes at the most.
  const bytes = text.length * 3 <= scratch.length ? scratch : new Uint8Array(text.length * 3);
  packId(bytes, 0, utf8.encodeInto(text, bytes).written, id);
  return id;
}

/** Writes out the id that starts at `words[at]`, and returns its length. 0 if it was hashed. */
export function unpackId(words: Int32Array, at: number, into: Uint8Array, from: number): number {
  if (words[at] === -1) return 0;
  let length = 0;
  for (let word = 0; word < ID_WORDS; word++) {
    for (let bits = words[at + word] ?? 0; bits !== 0; bits <<= 8) {
      into[from + length++] = bits >> 24;
    }
  }
  return length;
}
