// Visitors press random keys on every screen of the real server, while their windows change.
import { cpSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { fingerprint, parseKey } from "../../src/server/login/keys.ts";
import { folderOfKey } from "../../src/club/folders.ts";
import { findHome } from "../../src/store/home.ts";
import { eventually, ROOT, writeIn } from "../support/command.ts";
import { KEY } from "../support/pty.ts";
import { logIn, openChannel, privateKey } from "../support/ssh-client.ts";
import { SHORT_MAZE, startServe } from "../support/ssh.ts";

const KEYS = [
  ...Object.values(KEY).filter((key) => key !== KEY.ctrlC),
  ...[
    KEY.enter,
    KEY.enter,
    KEY.down,
    KEY.right,
    "\x1b[H",
    "\x1b[F",
    "\x1b[5~",
    "\x1b[3~",
    "\x1b[O",
  ],
  ..." \twasdxpqynru?7{é語",
];
const WINDOWS = [[80, 24], [80, 23], [132, 43], [81, 25], [44, 18], [1, 1], [200, 30]];
const MOVE = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...KEYS) },
  { weight: 1, arbitrary: fc.constantFrom(...WINDOWS) },
);
const MOVES_A_SCREEN = 40;
const PLAYED_HOME = join(ROOT, "test/fixtures/golden/home-1");

const pick = (label) => (visitor) => visitor.choose(label);
const press = (keys) => (visitor) => visitor.channel.write(keys);
const WIN = [
  pick("Custom levels"),
  pick("Short Walk"),
  "Enter starts",
  press("\r"),
  "SCORE",
  press(KEY.right),
  "YOU WIN",
];

/** A command, and then what to do or to wait for on the way to a screen. */
const ROUTES = [
  ["--no-color", "Type your name"],
  ["", "High scores"],
  ["", pick("Settings"), "SETTINGS"],
  ["", pick("Daily"), /DAIL/],
  ["", pick("Play together"), "Quick join"],
  ["", pick("Play together"), pick("Open a room"), "NEW ROOM"],
  ["play pacmaze --players 2", "ROOM"],
  ["play escape --players 2 --bots 1", "SCORE"],
  ["", pick("Custom levels"), "CUSTOM LEVELS"],
  ["", pick("Invaders"), "Enter starts"],
  ["", ...WIN],
  ["", ...WIN, pick("Stop and enter a name"), "Type your name"],
  ["", pick("High scores"), "HIGH SCORES"],
  ["", pick("High scores"), "HIGH SCORES", press("\r"), /replay/i],
  ...GAMES.map(({ about }) => [`play ${about.id} --seed 1`, "SCORE"]),
  ["play pacmaze", "SCORE", press("p"), "PAUSED"],
  ["play invaders", "SCORE", press("?"), "INVADERS"],
  ["", pick("Continue"), /CONTINUE/],
  ["demo", "SCORE"],
];
const WATCHING = [
  ["watch", "PLAYER"],
  ["watch", "PLAYER", press("\r"), "Watching"],
  ["", pick("Who is playing"), "PLAYER", press(`${KEY.down}\r`), "Watching"],
];

async function visit(server, number, key, [command, ...steps]) {
  // An address for each, so that none waits for the others' share of the time.
  const client = await logIn(server.port, { privateKey: key, localAddress: `127.0.0.${number}` });
  onTestFinished(() => client.socket.destroy());
  const channel = await openChannel(client, command, { answers: false });
  const emulator = new xterm.Terminal({
    cols: 80,
    rows: 24,
    allowProposedApi: true,
    logLevel: "off",
  });
  const seen = { output: "", status: undefined };
  emulator.onData((reply) => reply !== "\x1b[0n" && channel.writable && channel.write(reply));
  channel.on("data", (text) => (seen.output += text, emulator.write(text)));
  channel.on("close", (status) => seen.status = status ?? "cut off");
  const line = (y) => emulator.buffer.active.getLine(y).translateToString();
  const text = () => Array.from({ length: 24 }, (_, y) => line(y)).join("\n");
  const until = (check, wanted) => eventually(check, () => `${wanted}\n${text()}`);
  const visitor = {
    channel,
    async choose(label) {
      const selection = () => text().match(/[▸>] [A-Z][^│|\n]{0,20}/)?.[0];
      await until(() => text().includes(label) && selection(), label);
      for (let before; !(before = selection())?.includes(label);) {
        channel.write(KEY.down);
        await until(() => selection() !== before, `a step towards ${label}`);
      }
      channel.write(KEY.enter);
    },
    async fumble() {
      for (const move of fc.sample(MOVE, { seed: number, numRuns: MOVES_A_SCREEN })) {
        if (!channel.writable) break;
        if (typeof move === "string") channel.write(move);
        else channel.setWindow(move[1], move[0], 0, 0);
        // The server takes packets in order, so its answer to this shows that it has got so far.
        await new Promise((resolve) => client.openssh_noMoreSessions(resolve));
        // No key works in a window that is too small.
        if (move[0] < 80 && channel.writable) channel.setWindow(24, 80, 0, 0);
      }
      if (channel.writable) channel.write(KEY.ctrlC);
      await until(() => seen.status !== undefined, "the end");
      client.end();
      expect(seen.output, `${command}, seed ${number}`).not.toMatch(
        /crashed|undefined|NaN|\[object/,
      );
      expect([0, 130], `${command}, seed ${number}\n${server.seen.stderr}`).toContain(seen.status);
    },
  };
  // A key without a name is asked for one.
  for (const step of key && !command ? ["Type your name", press("\r"), ...steps] : steps) {
    if (typeof step === "function") await step(visitor);
    else await until(() => text().match(step), step);
  }
  return visitor;
}

test("random keys and window changes crash no screen", async () => {
  const server = await startServe(["--open", "--input-rate=1000000"]);
  writeIn(server.home, ".arcade/levels/walk.txt", SHORT_MAZE);
  const home = findHome({ ARCADE_HOME: join(server.home, ".arcade") });
  for (const name of ["scores.jsonl", "replays"]) {
    cpSync(join(PLAYED_HOME, name), join(home.folder, name), {
      recursive: true,
    });
  }
  const players = await Promise.all(ROUTES.map((route, index) => {
    const key = privateKey();
    const folder = folderOfKey(home, fingerprint(parseKey(key).getPublicSSH()));
    cpSync(join(PLAYED_HOME, "saved"), join(folder, "saved"), { recursive: true });
    return visit(server, 1 + index, key, route);
  }));
  const watchers = await Promise.all(
    WATCHING.map((route, index) => visit(server, 101 + index, undefined, route)),
  );
  await Promise.all([...players, ...watchers].map((visitor) => visitor.fumble()));
  server.child.kill("SIGTERM");
  expect(await server.exited()).toBe(0);
  expect(server.seen.stderr).not.toMatch(/fault|error=/);
});
