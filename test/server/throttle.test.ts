import { Buffer } from "node:buffer";
import { expect, onTestFinished, test, vi } from "vitest";
import { createThrottle } from "../../src/server/throttle.ts";
import { REAL_TIME } from "../../src/terminal/time.ts";

/** Each delivery takes `cost` milliseconds. */
function client(cost = 0) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  let worked = 0;
  const seen = { isPaused: false, text: "" };
  const socket = { pause: () => seen.isPaused = true, resume: () => seen.isPaused = false };
  const time = { ...REAL_TIME, now: () => performance.now() + worked };
  const throttle = createThrottle(socket, 1000, time);
  const send = (text, thenWait = 0) => {
    throttle.count(text.length);
    throttle.feed(Buffer.from(text), (bytes) => {
      seen.text += bytes;
      worked += cost;
    });
    return vi.advanceTimersByTimeAsync(thenWait);
  };
  return { seen, send, throttle };
}

test("typing passes at once", async () => {
  const { seen, send } = client(2);
  for (let count = 1; count <= 300; count++) {
    await send("abc");
    expect(seen).toEqual({ isPaused: false, text: "abc".repeat(count) });
    await vi.advanceTimersByTimeAsync(30);
  }
});

test("the socket rests until the bytes past the rate are paid for", async () => {
  const { seen, send } = client();
  await send("x".repeat(3000), 1990);
  expect(seen.isPaused).toBe(true);
  await vi.advanceTimersByTimeAsync(20);
  expect(seen.isPaused).toBe(false);
});

test("input that is dear to handle is spread out, whole and in order", async () => {
  const { seen, send } = client(100);
  const text = Array.from({ length: 300 }, (_, index) => index).join();
  await send(text);
  expect(seen.isPaused).toBe(true);
  expect(seen.text.length).toBeLessThan(text.length / 2);
  await vi.runAllTimersAsync();
  expect(seen).toEqual({ isPaused: false, text });
});

test("a stopped throttle leaves no timer", async () => {
  const { send, throttle } = client(100);
  await send("x".repeat(3000));
  throttle.stop();
  expect(vi.getTimerCount()).toBe(0);
});
