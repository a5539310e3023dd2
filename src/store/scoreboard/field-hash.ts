// A hash of some fields of a line, and the number that it has been found to stand for.

export const UNKNOWN = -1;

/** Only half of the slots are ever used, so that a search soon meets a free one. */
const SLOT_BITS = 17;
/** Most files have few players and tables, and need no megabytes for them. */
const FIRST_SLOT_BITS = 7;

/** The top bit of each byte of `word` that is zero. It is exact up to the first such byte. */
function zeroBytes(word: number): number {
  return (word - 0x01010101) & ~word & 0x80808080;
}

export class FieldHash {
  private low = 0;
  private high = 0;
  private bits = FIRST_SLOT_BITS;
  /** For each slot `low`, `high`, and the meaning plus 1. */
  private slots = new Int32Array(3 << FIRST_SLOT_BITS);
  private known = 0;

  reset(): void {
    this.low = this.high = 0;
  }

  /** Takes in the text up to the next "," or "}", four bytes at a time. Returns its place, or -1. */
  add(words: DataView, from: number, length: number): number {
    let { low, high } = this;
    for (let at = from; at + 4 <= length; at += 4) {
      const word = words.getInt32(at, true);
      const ends = zeroBytes(word ^ 0x2c2c2c2c) | zeroBytes(word ^ 0x7d7d7d7d);
      const first = ends & -ends;
      // The last word keeps the bytes before the end, and a bit that tells how many they are.
      const taken = ends === 0 ? word : word & (first >>> 7) - 1 | first;
      low = Math.imul(low ^ low >>> 13 ^ taken, 0x9e3779b1);
      high = Math.imul((high ^ high >>> 15) + taken | 0, 0x5f356495);
      if (ends === 0) continue;
      this.low = low;
      this.high = high;
      return at + (31 - Math.clz32(first) >> 3);
    }
    return -1;
  }

  get meaning(): number {
    return (this.slots[this.slot() + 2] ?? 0) - 1;
  }

  /** Says whether it was new, and there was room for it. */
  learn(meaning: number): boolean {
    if (this.meaning !== UNKNOWN || this.known === 1 << SLOT_BITS - 1) return false;
    if (this.known === 1 << this.bits - 1) this.grow();
    this.slots.set([this.low, this.high, meaning + 1], this.slot());
    this.known++;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.bits = SLOT_BITS;
    this.slots = new Int32Array(3 << SLOT_BITS);
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2]) this.slots.set(old.subarray(at, at + 3), this.slot(old[at], old[at + 1]));
    }
  }

  private slot(low: number = this.low, high: number = this.high): number {
    const { slots, bits } = this;
    for (let slot = high >>> 32 - bits;; slot++) {
      const at = 3 * (slot & (1 << bits) - 1);
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }
}
