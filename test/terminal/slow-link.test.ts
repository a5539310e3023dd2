// Whole games over a modelled 9600 bit/s link.
import { expect, test } from "vitest";
import { gameWithId } from "../../src/games/list.ts";
import { playOverModem } from "../support/modem.ts";

const CLEAR_IN_BLACK = /\x1b\[0;40m\x1b\[1H\x1b\[J/;

test("the first picture is already the plain one, and play begins within five seconds", async () => {
  const { output, startMs } = await playOverModem(gameWithId("invaders"), 0, { ticks: 150 });
  expect(output).toContain("SCORE");
  expect(output).not.toMatch(/38;5;|[▀▄█]/);
  expect(output).toMatch(CLEAR_IN_BLACK);
  expect(startMs).toBeLessThan(5000);
});

test("under GNU screen, which may erase in white, the blanks are spelled out", async () => {
  const options = { ticks: 150, TERM: "screen-256color" };
  const { output } = await playOverModem(gameWithId("invaders"), 0, options);
  expect(output).toContain("SCORE");
  expect(output).not.toMatch(CLEAR_IN_BLACK);
});

test("a level that changes more than the link carries waits for its screen", async () => {
  const { lags, held } = await playOverModem(gameWithId("invaders"), 14, { ticks: 1200 });
  expect(Math.max(...lags)).toBeLessThan(500);
  expect(held).toBeGreaterThan(0);
  expect(held).toBeLessThan(0.5);
});
