import { expect, test } from "vitest";
import { createClock } from "../../src/terminal/clock.ts";
import { manualTime } from "../support/time.ts";

function counter(clock, onDraw = () => {}) {
  const draw = () => (ticker.draws++, onDraw());
  const ticker = { ticks: 0, draws: 0, tick: () => (ticker.ticks++, clock.drawLater(draw)) };
  clock.add(ticker);
  return ticker;
}

function ticking() {
  const time = manualTime();
  const clock = createClock(time);
  return { time, clock, ticker: counter(clock) };
}

test("ten minutes are exactly 36,000 ticks", () => {
  const { time, ticker } = ticking();
  time.pass(600_005);
  expect(ticker.ticks).toBe(36_000);
});

test("late timers cause no drift", () => {
  const { time, ticker } = ticking();
  for (let round = 0; round < 1000; round++) {
    time.stall(23);
    time.pass(7);
  }
  expect(Math.abs(ticker.ticks - 1800)).toBeLessThanOrEqual(1);
});

test("after a long stall a few ticks are caught up and the rest are dropped", () => {
  const { time, ticker } = ticking();
  time.stall(5005);
  time.pass(0);
  expect(ticker).toMatchObject({ ticks: 6, draws: 1 });
  time.pass(1000);
  expect(ticker.ticks).toBe(66);
});

test("a press plays the next tick at once, and the clock takes the time back", () => {
  const { time, clock, ticker } = ticking();
  time.pass(5);
  clock.pull(ticker);
  expect(ticker.ticks).toBe(1);
  time.pass(15);
  expect(ticker.ticks).toBe(1);
  time.pass(15);
  expect(ticker.ticks).toBe(2);
});

test("mashing keys never speeds the game", () => {
  const { time, clock, ticker } = ticking();
  for (let press = 0; press < 2000; press++) {
    clock.pull(ticker);
    time.pass(5);
  }
  expect(Math.abs(ticker.ticks - 600)).toBeLessThanOrEqual(1);
});

test("a tick that will not be drawn is played with the next, and none is lost", () => {
  const { time, clock, ticker } = ticking();
  ticker.canWait = () => ticker.ticks % 3 === 2;
  time.pass(10_020);
  expect(ticker).toMatchObject({ ticks: 601, draws: 401 });
  for (let press = 0; press < 1000; press++) {
    clock.pull(ticker);
    time.pass(10);
  }
  expect(Math.abs(ticker.ticks - 1201)).toBeLessThanOrEqual(1);
});

test("no timer runs once nothing ticks, and the rest is not caught up later", () => {
  const { time, clock, ticker } = ticking();
  clock.remove(ticker);
  time.pass(100);
  expect(time.pendingTimers()).toBe(0);
  clock.add(ticker);
  time.pass(105);
  expect(ticker.ticks).toBe(6);
});

test("under load every ticker keeps its ticks and they take turns to draw", () => {
  const time = manualTime();
  const clock = createClock(time);
  const tickers = Array.from({ length: 30 }, () => counter(clock, () => time.stall(1)));
  time.pass(1005);
  expect(new Set(tickers.map(({ ticks }) => ticks))).toEqual(new Set([60]));
  const draws = tickers.map((ticker) => ticker.draws);
  expect(Math.max(...draws)).toBeLessThan(60);
  // Nine draw in a beat, so four beats are enough for everyone to have a turn.
  expect(Math.min(...draws)).toBeGreaterThanOrEqual(60 / 4);
});
