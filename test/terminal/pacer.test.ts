import { expect, test } from "vitest";
import { createPacer } from "../../src/terminal/pacer.ts";
import { manualTime } from "../support/time.ts";

/** A pacer on a modelled link, which has greeted its terminal and sent a first full picture. */
function connect({ bytesPerSecond, delay, answers = true }) {
  const time = manualTime();
  const pacer = createPacer(time.now);
  const link = { bytesPerSecond, freeAt: 0 };
  /** Returns how long the write takes to appear. */
  function write(bytes, isRepaint = false) {
    const hasProbe = pacer.send(bytes, isRepaint);
    link.freeAt = Math.max(link.freeAt, time.now()) + bytes * 1000 / link.bytesPerSecond;
    const lag = link.freeAt + delay - time.now();
    if (hasProbe && answers) time.after(lag + delay, pacer.answer);
    return lag;
  }
  /** Offers 60 frames a second, and returns the lag of each one that is sent. */
  function play(seconds, bytes) {
    const lags = [];
    for (let frame = 0; frame < seconds * 60; frame++) {
      if (pacer.hasRoom()) lags.push(write(bytes));
      expect(pacer.isStalled()).toBe(false);
      time.pass(1000 / 60);
    }
    return lags;
  }
  write(30);
  time.pass(150);
  write(4000, true);
  return { time, pacer, link, write, play };
}

test("at 9600 bit/s frames are skipped, and the screen stays within half a second", () => {
  const { pacer, play } = connect({ bytesPerSecond: 960, delay: 50 });
  play(6, 60);
  const lags = play(20, 60);
  expect(Math.max(...lags)).toBeLessThan(500);
  expect(lags.length / 20).toBeGreaterThan(10);
  expect([pacer.isSlow(), pacer.isCrawling()]).toEqual([true, true]);
});

test("a link that has recovered is found out by the next large frame", () => {
  const { time, pacer, link, write, play } = connect({ bytesPerSecond: 960, delay: 50 });
  play(10, 60);
  link.bytesPerSecond = 1e6;
  time.pass(1000);
  write(2000, true);
  time.pass(1000);
  expect(pacer.isSlow()).toBe(false);
});

test.each([0, 20, 200])(
  "a fast link with a delay of %i ms gets every frame and all effects",
  (delay) => {
    const { pacer, play } = connect({ bytesPerSecond: 5e6, delay });
    play(5, 400);
    expect(play(5, 400)).toHaveLength(300);
    expect(pacer.isSlow()).toBe(false);
  },
);

test("a repaint that takes seconds holds the clock and is no stall", () => {
  const { time, pacer } = connect({ bytesPerSecond: 960, delay: 10 });
  time.pass(3000);
  expect([pacer.isRepainting(), pacer.isStalled()]).toEqual([true, false]);
  time.pass(2000);
  expect(pacer.isRepainting()).toBe(false);
});

test("a link that stops for a second is stalled", () => {
  const { time, pacer, link, write, play } = connect({ bytesPerSecond: 1e6, delay: 10 });
  play(2, 60);
  link.freeAt = time.now() + 5000;
  time.pass(500);
  write(60);
  time.pass(1100);
  expect([pacer.isStalled(), pacer.hasRoom()]).toEqual([true, false]);
});

test("a terminal that never answers is never waited for", () => {
  const { pacer, play } = connect({ bytesPerSecond: 1e6, delay: 0, answers: false });
  expect(play(3, 500)).toHaveLength(180);
  expect(pacer.isRepainting()).toBe(false);
});

test("when keys arrive long after an answer should have, the answer is given up", () => {
  const { time, pacer, play } = connect({ bytesPerSecond: 1e6, delay: 0 });
  play(1, 60);
  pacer.send(60, true);
  time.pass(11_000);
  expect(pacer.hasRoom()).toBe(false);
  pacer.noteKey();
  expect([pacer.hasRoom(), pacer.isRepainting()]).toEqual([true, false]);
});
