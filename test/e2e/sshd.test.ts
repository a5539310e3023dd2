import { existsSync, readFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect } from "vitest";
import { arcade, eventually, LAUNCHER, ROOT, writeIn } from "../support/command.ts";
import { KEY, modesOf, RESTORED } from "../support/pty.ts";
import { namelessMenu, newKey, SHORT_MAZE, testWith, winShortMaze } from "../support/ssh.ts";
import { startSshd } from "../support/sshd.ts";

const test = testWith("sshd", "ssh", "ssh-keygen", "sftp");

/** The very lines that the manual gives. */
function forceCommand() {
  const [, block] = readFileSync(join(ROOT, "docs/ssh.md"), "utf8").match(
    /```sshd_config(.*?)```/s,
  );
  return block.replace("User arcade", `User ${userInfo().username}`)
    .replace("/usr/local/bin/arcade", `'${LAUNCHER}'`);
}

test("ssh -t plays a level file to the end, and the score is listed", async () => {
  const key = newKey();
  const sshd = await startSshd([key]);
  const level = writeIn(sshd.home, "walk.txt", SHORT_MAZE);
  const player = sshd.open(`'${LAUNCHER}' play '${level}'`, { key });
  await winShortMaze(player, "ssh");
  player.type("q");
  expect(await player.exited()).toBe(0);
  expect(modesOf(player)).toEqual(RESTORED);

  const listed = await sshd.run(`'${LAUNCHER}' scores`, { key });
  expect(listed.stdout).toMatch(/Short Walk[^]*1 +SSH +[1-9]/);
  expect((await arcade(["scores"], { home: sshd.home })).stdout).toBe(listed.stdout);
  expect(await sshd.run(`'${LAUNCHER}'`, { key })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("ssh -t"),
  });
});

test("ForceCommand offers the menu with the host's levels, and the scores", async () => {
  const key = newKey();
  const sshd = await startSshd([key], forceCommand());
  writeIn(sshd.home, ".arcade/levels/walk.txt", SHORT_MAZE);
  const player = await namelessMenu(sshd, key);
  await player.see("High scores");
  // Nobody could continue a suspended game.
  player.type(KEY.ctrlZ);
  await player.choose("Custom levels");
  await player.choose("Short Walk");
  await player.see("Enter starts");
  player.type(KEY.enter);
  await winShortMaze(player, "fc");
  expect(player.output()).not.toContain(sshd.home);
  const { stdout } = await sshd.run("scores --json", { key });
  expect(JSON.parse(stdout)).toMatchObject([{ name: "FC", level: "Short Walk" }]);
});

test("ForceCommand keeps each key's unfinished run apart", async () => {
  const [key, otherKey] = [newKey(), newKey()];
  const sshd = await startSshd([key, otherKey], forceCommand());
  const first = sshd.open("play pacmaze", { key });
  await first.see("SCORE");
  first.type(KEY.left);
  await first.see(/SCORE [1-9]/);
  first.signal("SIGKILL");
  await eventually(() => existsSync(join(sshd.home, ".arcade/players")));

  const other = await namelessMenu(sshd, otherKey);
  await other.see("High scores");
  expect(other.text()).not.toContain("Continue");
  const again = await namelessMenu(sshd, key);
  await again.choose("Continue");
  await again.see(/SCORE [1-9][^]*PAUSED/);
});

test("under ForceCommand a name is its key's too, and the host can kick and ban", async () => {
  const [key, otherKey] = [newKey(), newKey()];
  const sshd = await startSshd([key, otherKey], forceCommand());
  const host = (...words) => arcade(["players", ...words], { home: sshd.home });
  expect(await sshd.run("name ann", { key })).toMatchObject({ status: 0, stdout: "ANN\n" });
  expect((await sshd.run("name ann", { key: otherKey })).status).toBe(1);
  const player = sshd.open("play pacmaze", { key });
  await player.see("SCORE");
  player.type(KEY.left);
  await player.see(/SCORE [1-9]/);
  expect(JSON.parse((await host("--json")).stdout))
    .toMatchObject([{ name: "ANN", fingerprint: key.fingerprint, online: true, banned: false }]);
  expect((await host("kick", "ann")).status).toBe(0);
  expect([await player.exited(), modesOf(player)]).toEqual([1, RESTORED]);
  expect(player.text()).toMatch(/the host has ended your visit[^]*Your run is saved/);
  await host("ban", "127.0.0.1");
  expect(await sshd.run("scores", { key: otherKey }))
    .toMatchObject({ status: 1, stderr: "arcade: the host has banned you.\n" });
});

test("ForceCommand runs nothing else", async () => {
  const key = newKey();
  const sshd = await startSshd([key], `Subsystem sftp internal-sftp\n${forceCommand()}`);
  const level = writeIn(sshd.home, "walk.txt", SHORT_MAZE);
  const mark = join(sshd.home, "mark");
  const refusals = {
    [`touch ${mark}`]: "unknown command",
    [`scores; touch ${mark}`]: "unknown command",
    [`sim invaders --record ${mark}`]: "unknown command",
    [`play ${level}`]: "unknown game",
    "play invaders": "ssh -t",
  };
  for (const [command, message] of Object.entries(refusals)) {
    expect(await sshd.run(command, { key })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  }
  expect((await sshd.sftp(key)).status).not.toBe(0);
  expect(existsSync(mark)).toBe(false);
});
