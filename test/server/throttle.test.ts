import { expect, test } from "vitest";
import { createThrottle } from "../../src/server/fairness/throttle.ts";
import { manualTime } from "../support/time.ts";

const RATE = 16_384;

function setUp(maxPerAddress = 10) {
  const time = manualTime();
  const throttle = createThrottle({ inputRate: RATE, maxPerAddress }, time);
  const settle = () => new Promise((resolve) => setImmediate(resolve));

  function connect(origin) {
    const seen = { unread: 0, busyMs: 0, waits: [] };
    const lane = throttle.open(origin, () => {
      const count = Math.min(seen.unread, 128);
      seen.unread -= count;
      return count;
    });
    return {
      seen,
      close: () => lane.close(() => {}),
      send: (bytes) => (seen.unread += bytes, lane.wake()),
      /** Queues something that takes `ms`. */
      work(ms, then = () => {}) {
        const queuedAt = time.now();
        lane.queue(() => {
          seen.waits.push(time.now() - queuedAt);
          seen.busyMs += ms;
          time.stall(ms);
          then();
        });
      },
    };
  }

  /** Runs the loop for `ms`, and returns the longest time for which the timers were kept waiting. */
  async function run(ms, everyTurn = () => {}) {
    let longest = 0;
    let cancel;
    const beat = (last) =>
      cancel = time.after(1, () => {
        longest = Math.max(longest, time.now() - last);
        beat(time.now());
      });
    beat(time.now());
    for (const end = time.now() + ms; time.now() < end;) {
      everyTurn();
      await settle();
      time.pass(1);
    }
    cancel();
    return longest;
  }

  return { time, connect, run, settle };
}

function flood(client, cost, count = 2000) {
  for (let index = 0; index < count; index++) client.work(cost);
  return client;
}

test("typing passes without waiting for a timer", async () => {
  const { connect, run, settle } = setUp();
  const player = connect("a");
  for (let count = 1; count <= 60; count++) {
    player.send(64);
    player.work(0.5);
    await settle();
    expect([player.seen.unread, player.seen.waits.length]).toEqual([0, count]);
    await run(30);
  }
});

test.each([0.1, 2, 40, 700])("timers run between steps that take %d ms", async (cost) => {
  const { connect, run } = setUp();
  for (const origin of "aabc") flood(connect(origin), cost);
  expect(await run(3000)).toBeLessThanOrEqual(cost + 6);
});

test("work that waits is done whole and in order", async () => {
  const { connect, run } = setUp();
  const client = connect("a");
  const done = [];
  const all = Array.from({ length: 50 }, (_, index) => index);
  for (const index of all) client.work(20, () => done.push(index));
  await run(1000);
  expect(done.length).toBeLessThan(30);
  await run(3000);
  expect(done).toEqual(all);
});

test("an address's connections share its time and its bytes", async () => {
  const { connect, run } = setUp();
  const workers = Array.from({ length: 4 }, () => flood(connect("a"), 5));
  const senders = Array.from({ length: 4 }, () => connect("b"));
  for (const sender of senders) sender.send(1e6);
  await run(10_000);
  const busy = workers.reduce((sum, { seen }) => sum + seen.busyMs, 0);
  const bytes = senders.reduce((sum, { seen }) => sum + 1e6 - seen.unread, 0);
  expect(busy / 10_000).toSatisfy((share) => share > 0.25 && share < 0.4);
  expect(bytes / 10 / RATE).toSatisfy((share) => share > 1 && share < 2.3);
});

test.each([1, 10])("connecting again gains nothing, %i at a time", async (count) => {
  const { connect, run } = setUp();
  let busy = 0;
  const clients = Array(count).fill(undefined);
  await run(20_000, () =>
    clients.forEach((client, index) => {
      if (client?.seen.busyMs === 0) return;
      client?.close();
      clients[index] = connect("a");
      clients[index].work(30, () => busy += 30);
    }));
  expect(busy / 20_000).toSatisfy((share) => share > 0.2 && share < 0.4);
});

test.each([9, 300])("%i players are unharmed by a flood from their address", async (count) => {
  const { time, connect, run } = setUp(count + 1);
  const players = Array.from({ length: count }, () => connect("a"));
  await run(1000);
  flood(connect("a"), 10).send(1e6);
  const start = time.now();
  let pressed = 0;
  await run(3000, () => {
    // Five keys a second each.
    while (pressed < (time.now() - start) * count / 200) {
      const player = players[pressed++ % count];
      player.send(64);
      player.work(0.2);
    }
  });
  const waits = players.flatMap(({ seen }) => seen.waits);
  expect(waits.length).toBeGreaterThan(count * 14);
  expect(Math.max(...waits)).toBeLessThan(30);
});

test("an address that may bring a crowd has time for it, but no one connection has", async () => {
  const { connect, run } = setUp(1000);
  const crowd = Array.from({ length: 100 }, () => flood(connect("a"), 10, 2));
  await run(2500);
  expect(crowd.filter(({ seen }) => seen.busyMs < 20)).toEqual([]);
  const greedy = flood(connect("a"), 10);
  await run(5000);
  expect(greedy.seen.busyMs / 5000).toBeLessThan(0.35);
});

test("a newcomer gets in while a neighbour floods", async () => {
  const { connect, run } = setUp();
  flood(connect("a"), 10);
  await run(2000);
  const newcomer = flood(connect("a"), 2, 10);
  await run(1000);
  expect(newcomer.seen.waits).toHaveLength(10);
});

test("a closed lane does no more, and leaves no timer", async () => {
  const { time, connect, run } = setUp();
  const client = flood(connect("a"), 100);
  await run(1000);
  const { busyMs } = client.seen;
  client.close();
  client.work(1);
  await run(5);
  expect([client.seen.busyMs, time.pendingTimers()]).toEqual([busyMs, 0]);
});
