import { expect, test, vi } from "vitest";
import { fit } from "../../src/graphics/fit.ts";

const art = (width, height, merit) => ({
  width,
  height,
  merit,
  build: vi.fn(() => `${width}x${height}`),
});

test.each([
  [20, 9, "7x3"],
  [7, 3, "7x3"],
  [7, 2, "5x2"],
  [4, 9, "3x1"],
  [1, 1, "3x1"],
])("a room of %ix%i gets the art of %s", (width, height, chosen) => {
  expect(fit({ width, height }, [art(5, 2), art(7, 3), art(3, 1)])).toBe(chosen);
});

test("good art beats poor art that is a little larger, but not much larger", () => {
  const room = { width: 20, height: 9 };
  expect(fit(room, [art(6, 2, 0.5), art(5, 2)])).toBe("5x2");
  expect(fit(room, [art(10, 4, 0.5), art(5, 2)])).toBe("10x4");
});

test("only the first of the best is built", () => {
  const candidates = [art(3, 1), art(5, 2), art(5, 2)];
  fit({ width: 5, height: 2 }, candidates);
  expect(candidates.map(({ build }) => build.mock.calls.length)).toEqual([0, 1, 0]);
});
