import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import process from "node:process";
import { expect, onTestFinished } from "vitest";
import { exists } from "../../src/store/files.ts";
import {
  arcade,
  eventually,
  execute,
  LAUNCHER,
  ROOT,
  scratchFolder,
  writeIn,
} from "../support/command.ts";
import { click, placeOf } from "../support/mouse.ts";
import { KEY, modesOf, openTerminal, RESTORED } from "../support/pty.ts";
import { privateKey } from "../support/ssh-client.ts";
import {
  clientsOf,
  LOOPBACK,
  namelessMenu,
  newKey,
  SHORT_MAZE,
  startServe,
  testWith,
  winShortMaze,
} from "../support/ssh.ts";

const test = testWith("ssh", "ssh-keygen", "ssh-keyscan", "sftp");
const scoreOn = (terminal) => Number(terminal.text().match(/SCORE (\d+)/)?.[1]);

async function scoreSomething(server, options) {
  const player = server.open("play pacmaze", options);
  await player.see("SCORE");
  player.type(KEY.left);
  await player.see(/SCORE [1-9]/);
  return player;
}

test("the host must say who gets in", async () => {
  const neither = await arcade(["serve"]);
  expect(neither.status).toBe(2);
  expect(neither.stderr).toMatch(/--authorized-keys FILE[^]*--open/);
  expect((await arcade(["serve", "--open", "--authorized-keys", "keys"])).status).toBe(2);
  expect(await arcade(["serve", "--port", "0", "--authorized-keys", "keys"])).toMatchObject({
    status: 1,
    stderr: "keys: cannot read the authorized keys: no such file or folder\n",
  });
});

test("it listens on loopback with a private host key that it keeps", async () => {
  const server = await startServe();
  const keyPath = join(server.home, ".arcade/ssh_host_key");
  expect(statSync(keyPath).mode & 0o777).toBe(0o600);
  const scan = await execute("ssh-keyscan", ["-p", `${server.port}`, LOOPBACK]);
  const listing = await execute("ssh-keygen", ["-l", "-f", "-"], { input: scan.stdout });
  const fingerprint = listing.stdout.split(" ")[1];
  expect(server.seen.stdout).toContain(`Host key: ${fingerprint}\n`);
  expect(server.seen.stdout).toContain(`ssh -p ${server.port} 127.0.0.1\n`);
  expect((await startServe(["--open"], server.home)).seen.stdout).toContain(fingerprint);

  const busy = await arcade(["serve", "--open", "--port", `${server.port}`]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringContaining("port is in use") });
});

test("a player wins the host's level, and everyone sees the score", async () => {
  const server = await startServe();
  writeIn(server.home, ".arcade/levels/walk.txt", SHORT_MAZE);
  const key = newKey();
  const player = await namelessMenu(server, key);
  await player.see("Custom levels");
  expect(modesOf(player).mouse).toBe("vt200");
  player.type(click(placeOf(player.text(), "Custom levels")));
  await player.choose("Short Walk");
  await player.see("Enter starts");
  player.type(KEY.enter);
  await winShortMaze(player, "ann");
  player.type("q");
  await player.see("CUSTOM LEVELS");
  player.type("qq");
  expect(await player.exited()).toBe(0);
  expect(modesOf(player)).toEqual(RESTORED);
  await server.logs(`127.0.0.1 ${key.fingerprint.replaceAll("+", "\\+")} .* end="left"`);

  const remote = await server.run("scores --json");
  expect(JSON.parse(remote.stdout)).toMatchObject([{ name: "ANN", rank: 1, level: "Short Walk" }]);
  expect((await arcade(["scores", "--json"], { home: server.home })).stdout).toBe(remote.stdout);
  await server.open("", { key }).see("FireFighter");
  expect(await server.who()).toMatchObject([{ name: "ANN", guest: false, run: null }]);
});

test("only listed keys get in, and the list can change", async () => {
  const keys = ["ed25519", "ecdsa", "rsa"].map(newKey);
  const [stranger, restricted] = [newKey(), newKey()];
  const home = scratchFolder();
  const lines = keys.map(({ line }) => line).join("") + `from="127.0.0.1" ${restricted.line}`;
  const server = await startServe(["--authorized-keys", writeIn(home, "keys", lines)], home);
  await server.logs("keys:4: warning: line skipped: it has options");
  for (const key of keys) expect((await server.run("scores", { key })).status).toBe(0);
  const denied = { status: 255, stdout: "", stderr: expect.stringContaining("Permission denied") };
  for (const key of [stranger, restricted, undefined]) {
    expect(await server.run("scores", { key })).toMatchObject(denied);
  }
  await server.logs("refused: unknown key SHA256:");

  const player = await scoreSomething(server, { key: keys[0] });
  writeIn(home, "keys", stranger.line);
  expect(await player.exited()).toBe(1);
  expect(player.text()).toMatch(/the host has removed your key[^]*Your run is saved/);
  expect((await server.run("scores", { key: stranger })).status).toBe(0);
  expect(await server.run("scores", { key: keys[0] })).toMatchObject(denied);
});

test("a key's run and settings are there after a dropped line", async () => {
  const server = await startServe();
  const key = newKey();
  const first = await scoreSomething(server, { key });
  first.type("p");
  await first.choose("Settings");
  await first.see("SETTINGS");
  first.type(KEY.left);
  await first.see("< ascii >");
  const [{ run }] = await server.who();
  first.signal("SIGKILL");
  await server.logs("play pacmaze");
  await eventually(async () => (await server.who()).length === 0);

  const stranger = await namelessMenu(server, newKey());
  await stranger.see("▸ FireFighter");
  const again = await namelessMenu(server, key);
  await again.see("> Continue");
  again.type(KEY.enter);
  await again.see("PAUSED");
  expect(scoreOn(again)).toBe(run.score);
  expect((await server.who()).at(-1).run).toEqual(run);
  again.type("p");
  await eventually(async () => (await server.who()).at(-1).run.ticks > run.ticks);
});

test("a guest plays, and nothing is kept for them", async () => {
  const server = await startServe();
  const guest = await scoreSomething(server);
  expect(await server.who()).toMatchObject([{ guest: true, run: { game: "pacmaze" } }]);
  guest.type(KEY.ctrlC);
  expect(await guest.exited()).toBe(130);
  expect(guest.text()).not.toContain("saved");
  const files = () => readdirSync(join(server.home, ".arcade"), { recursive: true }).sort().join();
  await eventually(() => files() === "online,players.jsonl,ssh_host_key", files);
  expect(readFileSync(join(server.home, ".arcade/players.jsonl"), "utf8")).toBe("");
});

test("a watcher follows a player live, in a window of their own", async () => {
  const server = await startServe();
  const watcher = server.open("", { cols: 120, rows: 36 });
  await watcher.choose("Who is playing");
  await watcher.see("Nobody else is here");
  const player = server.open("play pacmaze");
  await watcher.see(/Guest #2 +Pac-maze/);
  watcher.type(KEY.enter);
  await watcher.see("Watching Guest #2");
  expect(watcher.lines()[35]).toContain("Watching");
  expect(watcher.lines()[0].trimEnd().length).toBeGreaterThan(110);
  expect((await server.run("who")).stdout).toMatch(/Guest #2 +Pac-maze +1 +normal .* 1\n/);

  player.type(KEY.left);
  await watcher.see(/SCORE [1-9]/);
  // The watcher's keys never reach the game.
  watcher.type("p");
  player.type("p");
  await Promise.all([watcher.see("PAUSED"), player.see("PAUSED")]);
  expect(scoreOn(watcher)).toBe(scoreOn(player));
  player.type(KEY.ctrlC);
  await watcher.see("Guest #2 has left");
  watcher.type("q");
  await watcher.see("Nobody else is here");
});

for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) {
  test(`${signal} saves the runs, restores the terminals and exits`, async () => {
    const server = await startServe();
    const key = newKey();
    const silent = server.open("", { answer: () => "" });
    await silent.see("High scores");
    const player = await scoreSomething(server, { key });
    server.child.kill(signal);
    expect(await server.exited()).toBe(0);
    for (const terminal of [player, silent]) {
      expect(await terminal.exited()).toBe(1);
      expect(modesOf(terminal)).toEqual(RESTORED);
      expect(terminal.text()).toContain("arcade: the server is shutting down.");
    }
    expect(server.seen.stderr.match(/end="the server is shutting down"/g)).toHaveLength(2);
    await (await namelessMenu(await startServe(["--open"], server.home), key)).see("Continue");
  });
}

test("scans, failed handshakes and forbidden requests leave a player alone", async () => {
  const server = await startServe();
  const player = await scoreSomething(server);
  player.type("p");
  await player.see("PAUSED");
  await execute("ssh-keyscan", ["-p", `${server.port}`, LOOPBACK]);
  const mark = join(server.home, "mark");
  const own = `${LOOPBACK}:${server.port}`;
  const cases = [
    ["scores", ["-c", "3des-cbc", "-o", "LogLevel=INFO"], 255, "no matching cipher"],
    ["", ["-T"], 2, 'Connect with "ssh -t"'],
    [`touch ${mark}`, [], 2, 'unknown command "touch"'],
    [`play ${writeIn(server.home, "walk.txt", SHORT_MAZE)}`, [], 2, "unknown game"],
    ["sftp", ["-s"], 255, "subsystem request failed"],
    ["", ["-W", own], 255, "forwarding failed"],
    ["", ["-R", `0:${own}`, "-o", "ExitOnForwardFailure=yes"], 255, "forwarding failed"],
  ];
  for (const [command, flags, status, message] of cases) {
    expect(await server.run(command, { flags })).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  }
  expect(readdirSync(server.home)).not.toContain("mark");
  player.type("p");
  await player.seeNo("PAUSED");
  expect(server.seen.stderr).not.toMatch(/fault|error=/);
});

test("the client's terminal decides the look and the size", async () => {
  const server = await startServe();
  const plain = server.open("play invaders", { env: { LANG: "C", NO_COLOR: "1" } });
  await plain.see("SCORE");
  expect(plain.output()).not.toMatch(/[^\0-\x7f]|38;5/);
  plain.resize(100, 30);
  await plain.until(() => plain.lines()[29].includes("pause"));
  plain.resize(60, 10);
  await plain.see("enlarge the window");

  await server.open("", { env: { LANG: "" } }).see("▸ FireFighter");
  const dumb = server.open("", { env: { TERM: "dumb" } });
  expect(await dumb.exited()).toBe(2);
  expect(dumb.text()).toContain("cannot draw a screen");
});

test("a visitor is told that a score was not saved, but not where", async () => {
  const server = await startServe();
  writeIn(server.home, ".arcade/levels/walk.txt", SHORT_MAZE);
  writeIn(server.home, ".arcade/scores.jsonl/in-the-way", "");
  const player = server.open();
  await player.choose("Custom levels");
  await player.choose("Short Walk");
  await player.see("Enter starts");
  player.type(KEY.enter + KEY.right);
  await player.see("YOU WIN");
  player.type(KEY.ctrlC);
  await player.exited();
  expect(player.text()).toContain("Your score of 30 is not saved yet");
  const listed = await server.run("scores");
  expect(listed.status).toBe(1);
  expect(player.output() + listed.stderr).not.toContain(server.home);
});

test("under nohup it outlives its terminal, and SIGTERM still saves the runs", async () => {
  const home = scratchFolder();
  const shell = openTerminal("bash", ["--norc"], { home });
  shell.type(`nohup '${LAUNCHER}' serve --open --port 0 & echo "pid $!."\r`);
  const pid = Number((await shell.see(/pid (\d+)\./))[1]);
  const output = join(home, "nohup.out");
  const printed = () => exists(output) ? readFileSync(output, "utf8") : "";
  let isRunning = true;
  onTestFinished(() => void (isRunning && process.kill(pid, "SIGKILL")));
  const server = clientsOf(Number((await eventually(() => printed().match(/-p (\d+)/)))[1]));
  shell.signal("SIGHUP");
  await shell.exited();

  const key = newKey();
  const player = await scoreSomething(server, { key });
  isRunning = !process.kill(pid, "SIGTERM");
  expect(await player.exited()).toBe(1);
  await eventually(() => printed().includes("the server is shutting down"));
  await (await namelessMenu(await startServe(["--open"], home), key)).see("Continue");
});

test("the keys may come through a pipe", async () => {
  const key = newKey();
  const piped = ["bash", "-c", 'exec "$@" --authorized-keys <(cat "$0")', `${key.path}.pub`];
  const server = await startServe([], scratchFolder(), piped);
  for (const [each, status] of [[key, 0], [newKey(), 255], [key, 0]]) {
    expect((await server.run("scores", { key: each })).status).toBe(status);
  }
});

test("a host key and a player's folder of the first release still work", async () => {
  const [home, key, hostKey] = [scratchFolder(), newKey(), privateKey()];
  const hostKeyPath = writeIn(home, ".arcade/ssh_host_key", hostKey);
  const digest = Buffer.from(key.fingerprint.slice("SHA256:".length), "base64").toString("hex");
  const folder = join(home, ".arcade/players", digest);
  cpSync(join(ROOT, "test/fixtures/golden/home-1/saved"), join(folder, "saved"), {
    recursive: true,
  });
  cpSync(join(ROOT, "test/fixtures/settings-v1.json"), join(folder, "settings.json"));
  const runs = readdirSync(join(folder, "saved"));

  const server = await startServe(["--open", "--max-keys=1"], home);
  await server.open("", { key: newKey() }).see("remembers no more keys");
  await server.open("", { key }).see("> Continue");
  expect(await server.who()).toMatchObject([{ guest: true }, { guest: false, name: "ABC" }]);
  expect(readdirSync(join(folder, "saved"))).toEqual(runs);
  expect(readFileSync(hostKeyPath, "utf8")).toBe(hostKey);
});

test("a visitor plays an installed set by its title, and no file outside the levels", async () => {
  const server = await startServe();
  writeIn(server.home, ".arcade/levels/walks.txt", `campaign: Two Walks\n${SHORT_MAZE.repeat(2)}`);
  writeIn(server.home, ".arcade/levels/deep/a.txt", SHORT_MAZE);
  writeIn(server.home, ".arcade/secret.txt", SHORT_MAZE);
  await server.open("play 'two walks' --level 2").see("Short Walk");
  const cases = [
    ["play wakls", 'Did you mean "walks"?'],
    ["play walks --level 3", "among 2 levels"],
    ["play deep/../../secret.txt", "unknown game"],
  ];
  for (const [command, message] of cases) {
    expect(await server.run(command))
      .toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
});
