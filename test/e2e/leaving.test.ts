import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { expect, test } from "vitest";
import {
  arcade,
  DENO,
  eventually,
  LAUNCHER,
  ROOT,
  scratchFolder,
  writeIn,
} from "../support/command.ts";
import { LEVELS, playLevel } from "../support/levels.ts";
import { KEY, modesOf, openTerminal, RESTORED } from "../support/pty.ts";

/** Types `command` at an interactive shell, and waits for the game. */
async function startInShell(command, options) {
  const shell = await typeInShell(command, options);
  await shell.see("SCORE");
  await shell.until(() => shell.keyboardStack.length > 0 && modesOf(shell).mouse === "vt200");
  return shell;
}

async function typeInShell(command, options) {
  const home = scratchFolder();
  writeIn(home, "range.txt", LEVELS.range);
  const env = { PS1: "ready> ", npm_config_update_notifier: "false" };
  const shell = openTerminal("bash", ["--norc", "--noprofile", "--noediting"], {
    home,
    env,
    keyboardFlags: 31,
    ...options,
  });
  await shell.see("ready>");
  shell.type(
    `before=$(stty -g); same() { [ "$(stty -g)" = "$before" ] && echo "line" "intact"; }\r${command}\r`,
  );
  return shell;
}

const PLAY = `'${LAUNCHER}' play range.txt`;

function childOf({ pid }) {
  return Number(execFileSync("pgrep", ["-P", `${pid}`], { encoding: "utf8" }));
}

function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each([
  ["quitting", 0, (shell) => shell.type("qy")],
  ["Ctrl-C", 130, (shell) => shell.type(KEY.ctrlC)],
  ["SIGINT", 130, (shell) => process.kill(childOf(shell), "SIGINT")],
  ["SIGTERM", 143, (shell) => process.kill(childOf(shell), "SIGTERM")],
])("%s restores the terminal", async (_way, status, leave) => {
  const shell = await startInShell(`(${PLAY}); echo "status" $?; same`);
  leave(shell);
  await shell.see(`status ${status}\nline intact`);
  expect(modesOf(shell)).toEqual(RESTORED);
  const promptRow = shell.lines().findIndex((line) => line.includes("line intact"));
  expect(shell.cell(0, promptRow).isAttributeDefault()).toBe(true);
});

test("an exception in a tick restores the terminal, is printed afterwards, and keeps the run", async () => {
  const script = join(ROOT, "test/e2e/crashing-game.ts");
  const shell = await typeInShell(
    `'${DENO}' run -A --unstable-unsafe-proto '${script}' 2>&1; echo "status" $?; same`,
    { rows: 60 },
  );
  await shell.see(/crashed.*a gremlin[^]*status 1\nline intact/);
  expect(shell.output()).toContain("\x1b[?1000h");
  expect(modesOf(shell)).toEqual(RESTORED);
  const [saved] = readdirSync(join(shell.home, ".arcade/saved"));
  expect((await arcade(["replay", join(".arcade/saved", saved), "--verify"], shell)).status).toBe(
    0,
  );
});

test.each([
  ["directly", PLAY],
  ["under npm start", `npm --prefix '${ROOT}' start -- play range.txt`],
])(
  "Ctrl-Z %s gives a working shell, and fg returns raw, redrawn and paused",
  async (_way, command) => {
    const shell = await startInShell(command);
    shell.type("\x1b[122;5u");
    await shell.see("Stopped");
    expect(modesOf(shell)).toEqual(RESTORED);
    shell.type("same\r");
    await shell.see("line intact");
    shell.type("fg\r");
    await shell.see(/SCORE[^]*PAUSED/);
    expect(modesOf(shell).mouse).toBe("vt200");
    shell.type("p");
    await shell.seeNo("PAUSED");
    shell.type("qy");
    await shell.until(() => modesOf(shell).screen === "normal");
    await shell.see(/fg\n[^]*ready> $/m);
    expect(modesOf(shell)).toEqual(RESTORED);
  },
);

test("after SIGSTOP the shell works, and the game comes back raw, redrawn and paused", async () => {
  const shell = await startInShell(PLAY);
  process.kill(childOf(shell), "SIGSTOP");
  await shell.until(() => shell.output().includes("Stopped"));
  shell.type("\x15echo $((6 * 7))x; fg\r");
  await shell.see(/SCORE[^]*PAUSED/);
  expect(shell.output()).toContain("42x");
  expect(shell.text()).not.toContain("Stopped");
  shell.type("p");
  await shell.seeNo("PAUSED");
  expect(shell.keyboardStack).toEqual([7]);
});

test("Ctrl-Z with no shell to return to only pauses", async () => {
  const terminal = await playLevel("corner");
  terminal.type(KEY.ctrlZ);
  await terminal.see("PAUSED");
});

test("a release that is still on its way at the exit never reaches the prompt", async () => {
  let isLeaving = false;
  let withheld;
  const answer = (text) => isLeaving && text.endsWith("c") ? void (withheld = text) : text;
  const shell = await startInShell(`${PLAY}; read -r line; echo "got:[$line]"`, { answer });
  const game = childOf(shell);
  isLeaving = true;
  shell.type("\x1b[99;5u");
  await shell.until(() => withheld);
  shell.type("\x1b[99;5:3u" + withheld);
  await eventually(() => !isAlive(game));
  shell.type("\r");
  await shell.see("got:[]");
});

test("when the terminal vanishes, the process ends", async () => {
  const terminal = await playLevel("corner");
  terminal.hangUp();
  await eventually(() => !isAlive(terminal.pid));
});

test("it also ends when the terminal vanishes and no hang-up signal is passed on", async () => {
  const home = scratchFolder();
  const file = writeIn(home, "corner.txt", LEVELS.corner);
  const terminal = openTerminal("sh", ["-c", `trap '' HUP; '${LAUNCHER}' play '${file}'; exit`], {
    home,
  });
  await terminal.see("SCORE");
  const game = childOf(terminal);
  terminal.hangUp();
  await eventually(() => !isAlive(game));
});
