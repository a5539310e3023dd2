import { Buffer } from "node:buffer";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { eventually, scratchFolder } from "../support/command.ts";
import { KEY, modesOf, RESTORED } from "../support/pty.ts";
import { logIn, openChannel } from "../support/ssh-client.ts";
import { LOOPBACK, namelessMenu, newKey, startServe, testWith } from "../support/ssh.ts";

const test = testWith("ssh", "ssh-keygen");

/** A key file with the public half of `key`, and a secret that is one bit off. */
function forgeryOf(key) {
  const [begin, ...body] = readFileSync(key.path, "utf8").trim().split("\n");
  const end = body.pop();
  const bytes = Buffer.from(body.join(""), "base64");
  const publicHalf = Buffer.from(key.line.split(" ")[1], "base64").subarray(-32);
  bytes[bytes.lastIndexOf(publicHalf) - 1] ^= 1;
  const path = join(scratchFolder(), "forgery");
  writeFileSync(path, [begin, bytes.toString("base64"), end, ""].join("\n"), { mode: 0o600 });
  return { path };
}

test("the right public key with a wrong signature proves nothing", async () => {
  const key = newKey();
  const forged = { key: forgeryOf(key) };
  const closed = await startServe(["--authorized-keys", `${key.path}.pub`]);
  expect((await closed.run("scores", { key })).status).toBe(0);
  expect(await closed.run("scores", forged)).toMatchObject({ status: 255, stdout: "" });
  await closed.logs("refused: wrong signature");

  const open = await startServe();
  await open.open("", forged).see("High scores");
  expect(await open.who()).toMatchObject([{ guest: true }]);
});

test("a client whose right key comes too late is told why, and what gets it in", async () => {
  const key = newKey();
  const server = await startServe(["--authorized-keys", `${key.path}.pub`]);
  const wrong = Array.from({ length: 10 }, () => ["-i", newKey().path]);
  expect((await server.run("scores", { key, flags: wrong.slice(1).flat() })).status).toBe(0);
  expect(await server.run("scores", { key, flags: wrong.flat() })).toMatchObject({
    status: 255,
    stderr: expect.stringMatching(/too many login attempts.*IdentitiesOnly=yes -i FILE/),
  });
  await server.logs("too many login attempts");
});

for (
  const [flag, reason] of [
    ["--max-connections", "the arcade is full"],
    ["--max-per-address", "too many connections from this address"],
  ]
) {
  test(`${flag} refuses with the reason until a place is free`, async () => {
    const server = await startServe(["--open", flag, "1"]);
    const first = await logIn(server.port);
    const refused = await server.run("scores");
    expect(refused).toMatchObject({ status: 255, stderr: expect.stringContaining(reason) });
    first.end();
    await server.logs("guest");
    expect((await server.run("scores")).status).toBe(0);
  });
}

test("sockets that stay silent or never log in are closed, and free their places", async () => {
  const server = await startServe(["--open", "--login-time=2", "--max-connections=2"]);
  for (const greeting of ["", "SSH-2.0-shy\r\n"]) {
    const socket = connect({ port: server.port, host: LOOPBACK, allowHalfOpen: true });
    onTestFinished(() => socket.destroy());
    socket.on("error", () => {}).resume().write(greeting);
  }
  await server.until(() => server.seen.stderr.match(/no login in time/g)?.length === 2);
  // On a busy machine an honest login may take too long as well.
  await eventually(async () => (await server.run("scores")).status === 0);
});

test("a player who presses nothing is sent home, and one who does stays", async () => {
  const server = await startServe(["--open", "--idle-time=3"]);
  const busy = server.open();
  const typing = setInterval(() => busy.type(KEY.down), 200);
  onTestFinished(() => clearInterval(typing));
  await busy.see("High scores");
  // The menu's preview keeps this terminal answering, which is no sign of a person.
  const idle = server.open("", { isTimed: true });
  expect(await idle.exited()).toBe(1);
  expect(idle.text()).toContain("no key was pressed for 3 seconds");
  expect(modesOf(idle)).toEqual(RESTORED);
  expect(await server.who()).toMatchObject([{ number: 1 }]);
});

test("a watcher that stops reading is closed, and the player plays on", async () => {
  const server = await startServe(["--open", "--stall-time=3"]);
  await openChannel(await logIn(server.port), "play firefighter --difficulty easy");
  let isReading = true;
  const watcher = server.open("watch", { isTimed: true, answer: (text) => isReading ? text : "" });
  await watcher.choose("Guest #1");
  await watcher.see("Watching");
  const [before] = await server.who();
  isReading = false;
  await server.logs('command="watch" end="the terminal stopped reading"');
  const [after] = await server.who();
  expect([before.watchers, after.watchers]).toEqual([1, 0]);
  expect(after.run.ticks).toBeGreaterThan(before.run.ticks);
});

test("a line that has gone dead is closed", async () => {
  const server = await startServe(["--open", "--stall-time=1"]);
  const client = await logIn(server.port);
  client.socket.pause();
  onTestFinished(() => client.socket.destroy());
  expect(await server.logs("guest")).toContain("Keepalive timeout");
});

test("coming back takes the run from a line that died unnoticed", async () => {
  const server = await startServe();
  const key = newKey();
  const first = server.open("play pacmaze", { key, isTimed: true });
  await first.see("SCORE");
  first.type(KEY.left);
  await first.see(/SCORE [1-9]/);
  first.signal("SIGSTOP");
  let last;
  await eventually(async () => {
    const [before, now] = [last, last = (await server.who())[0].run.ticks];
    return before === now;
  });
  await (await namelessMenu(server, key)).see("Continue");
});

test("a window of 0x0 is 80x24, and a huge one is cut down", async () => {
  const server = await startServe(["--open", "--max-columns=100", "--max-rows=30"]);
  for (const [size, rows] of [[0, 24], [65535, 30], [2 ** 32 - 1, 30]]) {
    const channel = await openChannel(await logIn(server.port), "demo", { cols: size, rows: size });
    let output = "";
    channel.on("data", (text) => output += text);
    await eventually(() => output.includes("main menu"));
    const places = [...output.matchAll(/\x1b\[(\d+)(?:;\d+)?H/g)].map(([, row]) => Number(row));
    expect(Math.max(...places)).toBe(rows);
  }
});

test("a large paste is dropped, and the keys after it work", async () => {
  const server = await startServe();
  const player = server.open();
  await player.see("▸ FireFighter");
  player.type(`\x1b[200~${"q\r".repeat(12_000)}\x1b[201~${KEY.down}`);
  await player.see("▸ Invaders");
});

test("fifty players dropped in mid-game leave nobody behind, and one log line each", async () => {
  const server = await startServe(["--open", "--max-per-address=60"]);
  const clients = await Promise.all(Array.from({ length: 50 }, () => logIn(server.port)));
  await Promise.all(clients.map((client) => openChannel(client, "play invaders")));
  expect((await server.who()).filter(({ run }) => run)).toHaveLength(50);
  clients.forEach(({ socket }, index) => index % 2 ? socket.destroy() : socket.resetAndDestroy());
  await server.until(() => server.seen.stderr.match(/play invaders/g)?.length === 50);
  expect(await server.who()).toEqual([]);
  expect(server.seen.stderr).not.toMatch(/fault|error=/);
});

test("what a client calls itself cannot forge or disturb the log", async () => {
  const server = await startServe();
  const client = await logIn(server.port, { username: 'a"\n\x1b[2J\u009b' });
  await once(await openChannel(client, "x\ny"), "close");
  client.end();
  await server.logs("guest");
  expect(server.seen.stderr).toMatch(/^[ -~]+\n$/);
  expect(server.seen.stderr).toContain(String.raw`user="a\"\n\u001b[2J\u009b" command="x\ny"`);
});
