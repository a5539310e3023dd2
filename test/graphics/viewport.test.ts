import { describe, expect, test } from "vitest";
import {
  createViewport,
  inEvenStrides,
  inStrides,
  toArea,
  toCell,
} from "../../src/graphics/viewport.ts";

const window = { width: 44, height: 16 };
const scale = { x: 2, y: 1 };
const SMALL = { window, scale, extent: { width: 20, height: 10 } };
const WIDE = { window, scale, extent: { width: 200, height: 10 } };

test("a world that fits is centred, wherever the focus is", () => {
  const viewport = createViewport(SMALL, { x: 9, y: 9 });
  expect(toCell(viewport, { x: 1, y: 2 })).toEqual({ x: 14, y: 5 });
  expect(toArea(viewport, { x: 1, y: 2 })).toEqual({ x: 14, y: 5, width: 2, height: 1 });
});

test("the window's place and the margin both move the world", () => {
  const framing = { ...SMALL, window: { ...window, x: 40, y: 1 }, margin: { x: 2, y: 0.5 } };
  expect(createViewport(framing)).toMatchObject({
    corner: { x: 52, y: 4 },
    origin: { x: 54, y: 4.5 },
  });
});

test("a game can snap places to its own grid", () => {
  const viewport = createViewport({ ...SMALL, snap: (cell, place) => ({ x: cell.x, y: place.y }) });
  expect(toCell(viewport, { x: 1, y: 2 })).toEqual({ x: 14, y: 2 });
});

test.each([[3, 2, 2], [2, 3, 2], [0.5, 2, 1]])("a scale of %d by %d has zoom %d", (x, y, zoom) => {
  expect(createViewport({ window, scale: { x, y } }).zoom).toBe(zoom);
});

describe.each([
  ["smoothly", undefined, 79],
  ["in strides", inStrides(1 / 4), 16],
  ["in even strides", inEvenStrides(1 / 4), 16],
])("a wide world that scrolls %s", (_how, way, stops) => {
  const framing = { ...WIDE, scroll: way && { x: way, y: way } };
  const viewports = Array.from({ length: 100 }, (_, x) => createViewport(framing, { x, y: 0 }));
  const corners = viewports.map(({ corner }) => corner.x);

  test("keeps the focus in sight", () => {
    const columns = viewports.map((viewport, x) => toCell(viewport, { x, y: 0 }).x);
    expect(columns.filter((x) => x < 0 || x >= window.width)).toEqual([]);
  });

  test("reaches both ends and goes past neither", () => {
    expect([Math.min(...corners), Math.abs(Math.max(...corners))]).toEqual([-156, 0]);
  });

  test(`stops at ${stops} places`, () => {
    expect(new Set(corners).size).toBe(stops);
  });
});
