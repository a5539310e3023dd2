import { expect, test } from "vitest";
import { createClock } from "../../src/terminal/clock.ts";
import { manualTime } from "../support/time.ts";

function counter(onDraw = () => {}) {
  const rider = {
    ticks: 0,
    draws: 0,
    tick: () => rider.ticks++,
    draw: () => (rider.draws++, onDraw()),
  };
  return rider;
}

function ride() {
  const time = manualTime();
  const clock = createClock(time);
  const rider = counter();
  clock.add(rider);
  return { time, clock, rider };
}

test("ten minutes are exactly 36,000 ticks", () => {
  const { time, rider } = ride();
  time.pass(600_005);
  expect(rider.ticks).toBe(36_000);
});

test("late timers cause no drift", () => {
  const { time, rider } = ride();
  for (let round = 0; round < 1000; round++) {
    time.stall(23);
    time.pass(7);
  }
  expect(Math.abs(rider.ticks - 1800)).toBeLessThanOrEqual(1);
});

test("after a long stall a few ticks are caught up and the rest are dropped", () => {
  const { time, rider } = ride();
  time.stall(5005);
  time.pass(0);
  expect(rider).toMatchObject({ ticks: 6, draws: 1 });
  time.pass(1000);
  expect(rider.ticks).toBe(66);
});

test("a press plays the next tick at once, and the clock takes the time back", () => {
  const { time, clock, rider } = ride();
  time.pass(5);
  clock.pull(rider);
  expect(rider.ticks).toBe(1);
  time.pass(15);
  expect(rider.ticks).toBe(1);
  time.pass(15);
  expect(rider.ticks).toBe(2);
});

test("mashing keys never speeds the game", () => {
  const { time, clock, rider } = ride();
  for (let press = 0; press < 2000; press++) {
    clock.pull(rider);
    time.pass(5);
  }
  expect(Math.abs(rider.ticks - 600)).toBeLessThanOrEqual(1);
});

test("a tick that will not be drawn is played with the next, and none is lost", () => {
  const { time, clock, rider } = ride();
  rider.canWait = () => rider.ticks % 3 === 2;
  time.pass(10_020);
  expect(rider).toMatchObject({ ticks: 601, draws: 401 });
  for (let press = 0; press < 1000; press++) {
    clock.pull(rider);
    time.pass(10);
  }
  expect(Math.abs(rider.ticks - 1201)).toBeLessThanOrEqual(1);
});

test("no timer runs once nobody rides, and the rest is not caught up later", () => {
  const { time, clock, rider } = ride();
  clock.remove(rider);
  time.pass(100);
  expect(time.pendingTimers()).toBe(0);
  clock.add(rider);
  time.pass(105);
  expect(rider.ticks).toBe(6);
});

test("under load every rider keeps its ticks and they take turns to draw", () => {
  const time = manualTime();
  const clock = createClock(time);
  const riders = Array.from({ length: 30 }, () => counter(() => time.stall(1)));
  riders.forEach(clock.add);
  time.pass(1005);
  expect(new Set(riders.map(({ ticks }) => ticks))).toEqual(new Set([60]));
  const draws = riders.map((rider) => rider.draws);
  expect(Math.max(...draws)).toBeLessThan(60);
  expect(Math.max(...draws) - Math.min(...draws)).toBeLessThanOrEqual(1);
});
