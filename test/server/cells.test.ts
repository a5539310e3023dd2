import fc from "fast-check";
import { expect, test } from "vitest";
import { ASSURED_WINDOW, createCellBudget } from "../../src/server/fairness/cells.ts";

const HUGE = { width: 500, height: 200 };
const cellsOf = ({ width, height }) => width * height;

test("large windows get less as the cells run out, and all of it once others have left", () => {
  const budget = createCellBudget(400_000);
  const shares = Array.from({ length: 12 }, () => budget.open());
  const sizes = shares.map((share) => share.fit(HUGE));
  expect([sizes[0], sizes[3], sizes[11]]).toEqual([
    HUGE,
    { width: 354, height: 141 },
    ASSURED_WINDOW,
  ]);
  expect(shares[0].fit(HUGE)).toEqual(HUGE);
  for (const share of shares.slice(0, 4)) share.release();
  expect(shares[11].fit(HUGE)).toEqual(HUGE);
});

test("however windows change, their largest sizes stay within the bound", () => {
  const window = fc.record({ width: fc.nat(500), height: fc.nat(200) });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(7), window), { maxLength: 30, size: "max" }),
      (changes) => {
        const budget = createCellBudget(100_000);
        const visitors = Array.from({ length: 8 }, () => ({ share: budget.open(), most: 0 }));
        for (const [index, wanted] of changes) {
          const size = visitors[index].share.fit(wanted);
          visitors[index].most = Math.max(visitors[index].most, cellsOf(size));
          for (const side of ["width", "height"]) {
            expect(size[side]).toBeLessThanOrEqual(wanted[side]);
            expect(size[side]).toBeGreaterThanOrEqual(Math.min(wanted[side], ASSURED_WINDOW[side]));
          }
        }
        expect(visitors.reduce((sum, { most }) => sum + most, 0))
          .toBeLessThanOrEqual(100_000 + 8 * cellsOf(ASSURED_WINDOW));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
