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
  ticks: number;
  /** As `editOf` gives it. */
  edit: number;
  /** Two bits for each level, or LONG_MEDALS. */
  medals: number;
}

/** Before any moment that a date can name. */
export const UNDATED = -9e15;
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

export function packedId(text: string): Int32Array {
  const id = new Int32Array(ID_WORDS);
  const bytes = utf8.encode(text);
  packId(bytes, 0, bytes.length, id);
  return id;
}

/** The id that starts at `words[at]`. Nothing if it was hashed. */
export function unpackedId(words: Int32Array, at: number): string | undefined {
  if (words[at] === -1) return undefined;
  let text = "";
  for (let word = 0; word < ID_WORDS; word++) {
    const bits = words[at + word] ?? 0;
    if (bits === 0) break;
    const four = String.fromCharCode(bits >> 24, bits >> 16 & 255, bits >> 8 & 255, bits & 255);
    text += bits & 255 ? four : four.slice(0, four.indexOf("\0"));
  }
  return text;
}
