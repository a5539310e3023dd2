import { expect, test } from "vitest";
import { derived } from "../../src/engine/derived.ts";

test("a value is derived once for each source, and an equal source has its own", () => {
  const reversed = derived((items) => items.toReversed());
  const items = [1, 2];
  expect(reversed(items)).toEqual([2, 1]);
  expect(reversed(items)).toBe(reversed(items));
  expect(reversed([1, 2])).not.toBe(reversed(items));
});
