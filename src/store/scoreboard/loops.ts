// Loops and a sort over many rows, which yield often enough for a server to go on playing.
import type { Work } from "../../engine/work.ts";

/** How many looks at a row, or as much other work, fit between two yields. */
const SLICE = 8192;
/** Beside reading the file, all of this is next to nothing. */
const NEARLY_DONE = 1;

/** Items with the key that each is sorted by. */
interface Keyed {
  items: Int32Array;
  keys: Float64Array;
}

type Before = (item: number, other: number) => boolean;

/** The merging of two sorted runs that lie side by side, and how far it has come. */
interface Merge {
  left: number;
  middle: number;
  right: number;
  end: number;
}

/** Goes on for at most a slice, and returns what that cost. */
function mergeOn(from: Keyed, to: Keyed, merge: Merge, isBefore: Before): number {
  const { items, keys } = from;
  const { middle, end } = merge;
  let { left, right } = merge;
  let cost = 0;
  for (let at = left + right - middle; at < end && cost < SLICE; at++, cost++) {
    let isRight = left === middle;
    if (!isRight && right < end) {
      const lead = (keys[right] ?? 0) - (keys[left] ?? 0);
      isRight = lead === 0 ? isBefore(items[right] ?? 0, items[left] ?? 0) : lead > 0;
    }
    const taken = isRight ? right++ : left++;
    to.items[at] = items[taken] ?? 0;
    to.keys[at] = keys[taken] ?? 0;
  }
  merge.left = left;
  merge.right = right;
  return cost;
}

/** They share one account, so that many short loops yield as often as a long one. */
export class Loops {
  private spent = 0;

  /** From 0 to `count` - 1. `visit` returns what it cost beyond 1. */
  *each(count: number, visit: (at: number) => number | void): Work<void> {
    for (let at = 0; at < count;) {
      at = this.visitFrom(at, count, visit);
      if (this.isDue()) yield NEARLY_DONE;
    }
  }

  /** In place, the highest key first. `isBefore` decides between equal ones. */
  *sort(items: Int32Array, keyOf: (item: number) => number, isBefore: Before): Work<void> {
    const { length } = items;
    const keys = new Float64Array(length);
    yield* this.each(length, (at) => void (keys[at] = keyOf(items[at] ?? 0)));
    let from: Keyed = { items, keys };
    let to: Keyed = { items: new Int32Array(length), keys: new Float64Array(length) };
    for (let width = 1; width < length; width *= 2, [from, to] = [to, from]) {
      for (let left = 0; left < length; left += 2 * width) {
        const middle = Math.min(length, left + width);
        const merge = { left, middle, right: middle, end: Math.min(length, middle + width) };
        while (merge.left < middle || merge.right < merge.end) {
          this.spent += mergeOn(from, to, merge, isBefore);
          if (this.isDue()) yield NEARLY_DONE;
        }
      }
    }
    items.set(from.items);
  }

  private visitFrom(first: number, count: number, visit: (at: number) => number | void): number {
    let at = first;
    while (at < count && this.spent < SLICE) this.spent += 1 + (visit(at++) ?? 0);
    return at;
  }

  private isDue(): boolean {
    if (this.spent < SLICE) return false;
    this.spent = 0;
    return true;
  }
}
