// The server in this process, where a test can hand it a game that crashes, or count its timers.
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readRequest } from "../../src/commands/remote/remote.ts";
import { LEFT } from "../../src/engine/buttons.ts";
import { recordTick } from "../../src/engine/replay.ts";
import { GAMES } from "../../src/games/list.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { listLimits } from "../../src/server/limits.ts";
import { startServer } from "../../src/server/server.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { REAL_TIME } from "../../src/terminal/time.ts";
import { eventually, scratchFolder } from "../support/command.ts";
import { logIn, openChannel, outputOf, privateKey } from "../support/ssh-client.ts";

/** The command "mine" plays `game`, from its first tick, and hands its cabinet to `prepare`. */
async function serve(limits = {}, game = GAMES[0], prepare = () => {}) {
  const home = findHome({ ARCADE_HOME: scratchFolder() });
  const log = [];
  const start = (cabinet) => {
    const attempt = newAttempt({ ...builtInSet(GAMES[0]), game }, { first: 0, difficulty: "easy" });
    // A run in which nothing was pressed is not worth saving.
    while (attempt.recording.run.ready > 0) recordTick(attempt.recording, [LEFT]);
    openPlay(cabinet, attempt);
    prepare(cabinet);
  };
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    home,
    hostKey: privateKey(),
    access: "open",
    limits: {
      ...Object.fromEntries(listLimits().map(([name, { usual }]) => [name, usual])),
      ...limits,
    },
    log: (line) => log.push(line),
    readRequest: (command, ...rest) =>
      command === "mine" ? { start, overrides: {} } : readRequest(command, ...rest),
  });
  onTestFinished(server.close);

  async function visit(command, { key, ...pty } = {}) {
    const client = await logIn(server.port, { privateKey: key });
    const channel = await openChannel(client, command, pty);
    const seen = { text: "", status: undefined };
    channel.on("data", (text) => seen.text += text).on("close", (status) => {
      seen.status = status;
      client.end();
    });
    const see = (text) =>
      eventually(
        () => seen.text.includes(text),
        () => JSON.stringify({ wanted: text, log, ...seen }),
      );
    const ended = () => eventually(() => seen.status !== undefined);
    await see(command === "watch" ? "WHO" : "SCORE");
    return { client, channel, seen, see, ended, quit: () => (channel.write("\x03"), ended()) };
  }

  async function who() {
    const client = await logIn(server.port);
    return JSON.parse(await outputOf(client, "who --json").finally(() => client.end()));
  }

  return { home, log, visit, who, port: server.port };
}

for (const part of ["step", "gauges"]) {
  test(`an exception in one game's ${part} ends only that game`, async () => {
    let isBroken = false;
    const fragile = (...args) => {
      if (isBroken) throw new Error("broken in /secret/path");
      return GAMES[0][part](...args);
    };
    const server = await serve({}, { ...GAMES[0], [part]: fragile });
    const unlucky = await server.visit("mine");
    const watcher = await server.visit("watch");
    watcher.channel.write("\r");
    await watcher.see("Watching");
    await server.visit("play invaders");
    isBroken = true;
    await unlucky.ended();
    expect(unlucky.seen.status).toBe(1);
    expect(unlucky.seen.text).toMatch(/\x1b\[\?1049l.*your game crashed/);
    expect(unlucky.seen.text).not.toContain("secret");
    expect(await eventually(() => server.log[0])).toContain('error="Error: broken in /secret/path');

    const [first, second] = await server.who();
    expect([first.number, second.number]).toEqual([2, 3]);
    await eventually(async () => (await server.who())[1].run.ticks > second.run.ticks);
  });
}

test("no timer is left once players and watchers have dropped", async () => {
  const pending = new Set();
  const { after } = REAL_TIME;
  const spy = vi.spyOn(REAL_TIME, "after").mockImplementation((delay, action) => {
    const cancel = after(delay, () => (pending.delete(cancel), action()));
    pending.add(cancel);
    return () => (pending.delete(cancel), cancel());
  });
  onTestFinished(() => spy.mockRestore());
  const server = await serve();
  const visitors = [];
  for (const command of ["mine", "demo", "watch", "watch"]) {
    visitors.push(await server.visit(command, { answers: false }));
  }
  visitors[3].channel.write("\r");
  await visitors[3].see("Watching");
  expect(pending.size).toBeGreaterThan(visitors.length);
  for (const { client } of visitors) client.socket.destroy();
  // The one that stays is for housekeeping.
  await eventually(() => server.log.length === 4 && pending.size <= 1);
});

test("keys past the limit play as guests, and known keys are still known", async () => {
  const server = await serve({ maxKeys: 1 });
  const key = privateKey();
  const first = await server.visit("mine", { key });
  await (await server.visit("mine", { key: privateKey() })).see("guest.");
  await first.quit();
  await server.visit("mine", { key });
  expect((await server.who()).map(({ guest }) => guest)).toEqual([true, false]);
  expect(readdirSync(join(server.home.folder, "players"))).toHaveLength(1);
});

test("of a key's equal runs the older makes room once its storage is full", async () => {
  const key = privateKey();
  async function playAndLeave({ visit, home }) {
    const player = await visit("mine", { key });
    await player.quit();
    const players = join(home.folder, "players");
    const saved = join(players, readdirSync(players)[0], "saved");
    return { text: player.seen.text, files: readdirSync(saved).map((name) => join(saved, name)) };
  }
  const { size } = statSync((await playAndLeave(await serve())).files[0]);
  const server = await serve({ maxStored: Math.round(size * 1.5) });
  const [first, second] = [await playAndLeave(server), await playAndLeave(server)];
  const third = await playAndLeave(server);
  expect(first.text + second.text).not.toContain("had to go");
  expect(third.text).toContain("had to go");
  expect(second.files.filter((file) => !third.files.includes(file))).toEqual(first.files);
});

test("a connection runs one command at a time", async () => {
  const server = await serve();
  const client = await logIn(server.port);
  const playing = await openChannel(client, "mine");
  await expect(outputOf(client, "who")).rejects.toThrow("Channel open failure");
  playing.write("\x03");
  await once(playing, "close");
  expect(await outputOf(client, "who")).toBe("Nobody is here.\n");
  client.end();
});

test("a client whose packets can hold nothing is closed", async () => {
  const server = await serve();
  const client = await logIn(server.port);
  const protocol = client._protocol;
  const { session } = protocol;
  protocol.session = (id, window) => session.call(protocol, id, window, 0);
  client.exec("scores", () => {});
  expect(await eventually(() => server.log[0])).toContain("packet size is too small");
});

test("timers run between the keys of one write", async () => {
  let [pressed, inARow, most] = [0, 0, 0];
  const server = await serve({}, GAMES[0], ({ screens }) => {
    screens.press = () => {
      for (const end = performance.now() + 16; performance.now() < end;);
      pressed++;
      most = Math.max(most, ++inARow);
    };
  });
  const timer = setInterval(() => inARow = 0);
  onTestFinished(() => clearInterval(timer));
  (await server.visit("mine")).channel.write("p\x1b[B\r".repeat(7));
  await eventually(() => pressed === 21);
  expect(most).toBeLessThanOrEqual(4);
});

test("a storm of window changes costs a few repaints, and ends at the last size", async () => {
  const widths = [];
  const server = await serve({}, GAMES[0], (cabinet) => {
    cabinet.resized = () => widths.push(cabinet.terminal.size().width);
  });
  const { channel } = await server.visit("mine");
  for (let width = 101; width <= 300; width++) channel.setWindow(30, width, 0, 0);
  await eventually(() => widths.at(-1) === 300);
  expect(widths.length).toBeLessThan(100);
});

test("past the budget of cells a window is drawn smaller, until others have left", async () => {
  const cabinets = [];
  const server = await serve({ maxCells: 20_000 }, GAMES[0], (each) => cabinets.push(each));
  const window = { cols: 200, rows: 50 };
  const [first, second] = [await server.visit("mine", window), await server.visit("mine", window)];
  expect(cabinets.map(({ terminal }) => terminal.size().width)).toEqual([200, 125]);
  first.client.socket.destroy();
  await eventually(() => server.log.length);
  second.channel.setWindow(50, 200, 0, 0);
  await eventually(() => cabinets[1].terminal.size().width === 200);
});

test("an address's new keys past the hour's share play as guests, and are told", async () => {
  const server = await serve({ maxPerAddress: 2 }, GAMES[0], (cabinet) => {
    cabinet.changeSettings({ bell: "on" });
  });
  for (const count of [1, 2]) {
    await (await server.visit("mine", { key: privateKey() })).quit();
    await eventually(() => server.log.length === count);
  }
  await (await server.visit("mine", { key: privateKey() })).see("hour");
  expect(readdirSync(join(server.home.folder, "players"))).toHaveLength(2);
});
