// Tab in real interactive shells.
import { dirname } from "node:path";
import process from "node:process";
import { expect } from "vitest";
import { arcade, LAUNCHER, scratchFolder, writeIn } from "../support/command.ts";
import { openTerminal } from "../support/pty.ts";
import { testWith } from "../support/ssh.ts";

/** What is typed before Tab, and the line that it becomes. */
const COMPLETIONS = [
  ["pl", "play"],
  ["lev", "levels"],
  ["--uni", "--unicode"],
  ["--ascii pl", "--ascii play"],
  ["help se", "help serve"],
  ["play fi", "play firefighter"],
  ["play my", "play my\\ maze.txt"],
  ["play my\\ m", "play my\\ maze.txt"],
  ["play lev\tin", "play levels/inner.txt"],
  ["play sa", "play saga\\ one"],
  ["sim tr", "sim trilogy"],
  ["levels edit sa", "levels edit saga\\ one"],
  ["levels check a tr", "levels check a trilogy"],
  ["levels check inv", "levels check invaders"],
  ["levels install tr", "levels install tr"],
  ["levels solve es", "levels solve escape"],
  ["levels solve inv", "levels solve inv"],
  ["scores --level bu", "scores --level built-in"],
  ["play invaders --mode r", "play invaders --mode rush"],
  ["play pacmaze --together v", "play pacmaze --together versus"],
  ["play invaders --no-s", "play invaders --no-sound"],
  ["sim invaders --cannon g", "sim invaders --cannon glide"],
  ["play --level 2 pa", "play --level 2 pacmaze"],
  ["play --level=2 pa", "play --level=2 pacmaze"],
  ["play pacmaze --di\th", "play pacmaze --difficulty hard"],
  ["play pacmaze --difficulty=e", "play pacmaze --difficulty=easy"],
  ["play pacmaze --seed my", "play pacmaze --seed my"],
  ["play pacmaze fi", "play pacmaze fi"],
  ["scores my", "scores my"],
  ["scores --so\td", "scores --sort date"],
  ["scores --mode co", "scores --mode competition"],
  ["players un", "players unban"],
  ["scores rem", "scores remove"],
  ["sta\tpa", "stats pacmaze"],
  ["scores im\t--game es", "scores import --game escape"],
  ["levels ge\tinv\tmy", "levels generate invaders my\\ maze.txt"],
  ["levels check a b my", "levels check a b my\\ maze.txt"],
  ["sim escape --player r", "sim escape --player random"],
  ["serve --max-k", "serve --max-keys"],
  ["serve --authorized-keys my", "serve --authorized-keys my\\ maze.txt"],
  ["completion z", "completion zsh"],
];

async function expectCompletions(shell, flags, setup, home = scratchFolder()) {
  writeIn(home, "my maze.txt", "");
  writeIn(home, "levels/inner.txt", "");
  writeIn(home, ".arcade/levels/saga one.txt", "");
  writeIn(home, ".arcade/levels/saga.tmp", "");
  writeIn(home, ".arcade/levels/trilogy/1.txt", "");
  const env = { PATH: `${dirname(LAUNCHER)}:${process.env.PATH}` };
  const terminal = openTerminal(shell, flags, { home, env, cols: 120, rows: 50 });
  terminal.type(`PS1='$ '; ${setup}; echo loaded $?\r`);
  await terminal.see("loaded 0");
  const lineEndingIn = (mark) => terminal.lines().find((line) => line.trimEnd().endsWith(mark));
  // Until its prompt is up the shell is not editing a line, and a Tab is only echoed.
  await terminal.until(() => terminal.lines().findLast((line) => line.trim())?.trim() === "$");
  for (const [index, [typed, completed]] of COMPLETIONS.entries()) {
    const mark = `@${index}`;
    terminal.type(`arcade ${typed}\t${mark}`);
    const line = await terminal.until(() => lineEndingIn(mark));
    expect(line.split(mark)[0].trimEnd()).toBe(`$ arcade ${completed}`);
    terminal.type("\x15");
  }
}

testWith("bash")("bash completes commands, flags, games, difficulties and files", async () => {
  await expectCompletions("bash", ["--norc"], 'eval "$(arcade completion bash)"');
});

testWith("zsh")("zsh completes the same through eval", async () => {
  await expectCompletions("zsh", ["-f"], 'bindkey -e; eval "$(arcade completion zsh)"');
});

testWith("zsh")("zsh completes the same from a file in fpath", async () => {
  const home = scratchFolder();
  writeIn(home, "functions/_arcade", (await arcade(["completion", "zsh"])).stdout);
  const setup = "bindkey -e; fpath=(~/functions $fpath); autoload -Uz compinit; compinit -u";
  await expectCompletions("zsh", ["-f"], setup, home);
});

testWith()("another shell is refused, with the choices", async () => {
  expect(await arcade(["completion", "fish"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("bash, zsh"),
  });
});
