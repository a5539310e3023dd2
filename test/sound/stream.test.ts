import { expect, test } from "vitest";
import { LEAD_MS, openStream } from "../../src/sound/stream.ts";
import { SAMPLES_A_MS } from "../../src/sound/synth.ts";
import { manualTime } from "../support/time.ts";
import { samplesOf } from "./support.ts";

const beep = (ms) => [{ wave: "sine", notes: "A4", ms, volume: 0.5 }];

function stream() {
  const time = manualTime();
  const player = { samples: [], isStuck: false };
  const input = {
    writableLength: 0,
    write: (bytes) => player.samples.push(...samplesOf(bytes)),
  };
  const outlet = openStream({ input, end() {} }, time, () => player.isStuck = true);
  return { time, player, input, outlet, sentMs: () => player.samples.length / SAMPLES_A_MS };
}

test("a cue is sent after the tick, a moment ahead of the clock, and then all is still", () => {
  const { time, player, outlet, sentMs } = stream();
  outlet.play(beep(300));
  expect(sentMs()).toBe(0);
  time.pass(150);
  expect(sentMs()).toBe(150 + LEAD_MS);
  time.pass(1000);
  // Enough silence to fill a player's buffer of 40 ms follows it.
  expect(Math.round(player.samples.findLastIndex(Boolean) / SAMPLES_A_MS)).toBe(300);
  expect(sentMs()).toBeGreaterThan(340);
  expect(sentMs()).toBeLessThan(400);
  expect(time.pendingTimers()).toBe(0);
});

test("time that the arcade has lost is not made up in a burst", () => {
  const { time, outlet, sentMs } = stream();
  outlet.play(beep(1000));
  time.pass(0);
  time.stall(5000);
  time.pass(0);
  expect(sentMs()).toBe(2 * LEAD_MS);
});

test("nothing is queued behind a full pipe, or until the player has played it", () => {
  const { time, player, input, outlet, sentMs } = stream();
  input.writableLength = 20_000;
  outlet.play(beep(2000));
  time.pass(1000);
  input.writableLength = 0;
  time.pass(600);
  expect(sentMs()).toBe(0);
  time.pass(200);
  expect(sentMs()).toBeGreaterThan(0);
  expect(player.isStuck).toBe(false);
});

test("a player whose pipe stays full is given up", () => {
  const { time, player, input, outlet } = stream();
  input.writableLength = 20_000;
  for (const isStuck of [false, false, true]) {
    outlet.play(beep(50));
    time.pass(2000);
    expect(player.isStuck).toBe(isStuck);
  }
  expect(time.pendingTimers()).toBe(0);
});
