// The arcade inside real tmux, on a socket of its own, with the settings that the manual gives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { arcade, execute, LAUNCHER, ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { openTerminal } from "../support/pty.ts";
import { SHORT_MAZE, testWith, winShortMaze } from "../support/ssh.ts";

testWith("tmux")("in tmux at 80x24, a game is won and outlives its connection", async () => {
  const home = scratchFolder();
  const [settings] = readFileSync(join(ROOT, "docs/ssh.md"), "utf8").match(/(^set -s .*\n)+/m);
  const server = ["-S", join(home, "socket"), "-f", writeIn(home, "tmux.conf", settings)];
  onTestFinished(() => execute("tmux", [...server, "kill-server"], { home }));
  const game = [LAUNCHER, "play", writeIn(home, "walk.txt", SHORT_MAZE)];
  const attach = () => openTerminal("tmux", [...server, "new", "-As", "arcade", ...game], { home });

  const first = attach();
  await winShortMaze(first, "tmx");
  await first.until(() => first.lines()[23].includes("[arcade]"), "tmux's status line");
  first.hangUp();
  await first.exited();

  const second = attach();
  await second.see(/1\. +TMX/);
  second.type("q");
  expect(await second.exited()).toBe(0);
  expect((await arcade(["scores"], { home })).stdout).toMatch(/Short Walk[^]*1 +TMX/);
});
