import { expect, test, vi } from "vitest";
import { cached, createCache } from "../../src/graphics/cache.ts";

test("a value is built once for the same inputs", () => {
  const cache = createCache(4);
  const level = {};
  const first = cached(cache, [level, 1], () => ({}));
  cached(cache, [level, 2], () => ({}));
  expect(cached(cache, [level, 1], () => ({}))).toBe(first);
});

test.each([[[1, "a"]], [[1]], [["1", undefined]], [[1, undefined, undefined]]])(
  "%j are other inputs than [1, undefined]",
  (inputs) => {
    const cache = createCache(4);
    cached(cache, [1, undefined], () => "old");
    expect(cached(cache, inputs, () => "new")).toBe("new");
  },
);

test("a full cache drops its oldest value, and offers it for use again", () => {
  const cache = createCache(2);
  const offers = ["a", "b", "c", "b", "a"].map((name) => {
    const build = vi.fn(() => name);
    cached(cache, [name], build);
    return build.mock.calls;
  });
  expect(offers).toEqual([[[undefined]], [[undefined]], [["a"]], [], [["b"]]]);
});
