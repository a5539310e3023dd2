// The arcade inside real GNU screen and mosh, which have no alternate screen to leave.
import process from "node:process";
import { expect, onTestFinished } from "vitest";
import { arcade, execute, LAUNCHER, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY, openTerminal } from "../support/pty.ts";
import { LOOPBACK, testWith } from "../support/ssh.ts";

/** Plays a level, and then stands in for a shell. */
function gameThenPrompt(home) {
  const level = writeIn(home, "level.txt", LEVELS.corner);
  return ["sh", "-c", '"$0" play "$1"; echo PROMPT; read line', LAUNCHER, level];
}

async function expectCleanPrompt(terminal) {
  await terminal.see("SCORE");
  terminal.type(KEY.up);
  await terminal.see("SCORE 20");
  terminal.type("q");
  await terminal.see("discard this run");
  terminal.type("y");
  await terminal.see("PROMPT");
  await terminal.until(() => terminal.text().trim() === "PROMPT", "nothing but the prompt");
  terminal.type(KEY.enter);
  expect(await terminal.exited()).toBe(0);
}

testWith("screen")("leaving in GNU screen with its defaults leaves no picture", async () => {
  const home = scratchFolder();
  const env = { SCREENDIR: scratchFolder(), SYSSCREENRC: "/dev/null" };
  onTestFinished(() => execute("screen", ["-S", "arcade", "-X", "quit"], { home, env }));
  const args = ["-S", "arcade", "-c", "/dev/null", ...gameThenPrompt(home)];
  await expectCleanPrompt(openTerminal("screen", args, { home, env }));
});

testWith("mosh-server", "mosh-client")("leaving in mosh leaves no picture", async () => {
  const home = scratchFolder();
  const args = ["new", "-i", LOOPBACK, "-c", "256", "--", ...gameThenPrompt(home)];
  const { stdout, stderr } = await execute("mosh-server", args, { home });
  const [, port, key] = stdout.match(/MOSH CONNECT (\d+) (\S+)/);
  const pid = Number((stdout + stderr).match(/pid = (\d+)/)[1]);
  let hasEnded = false;
  onTestFinished(() => void (hasEnded || process.kill(pid)));
  const env = { MOSH_KEY: key, MOSH_PREDICTION_DISPLAY: "never" };
  await expectCleanPrompt(openTerminal("mosh-client", [LOOPBACK, port], { home, env }));
  hasEnded = true;
});

testWith("asciinema")("a cast clears a larger window, and parks the cursor below", async () => {
  const home = scratchFolder();
  await arcade(["sim", "pacmaze", "--ticks", "30", "--record", "run.replay"], { home });
  await arcade(["replay", "run.replay", "--cast", "run.cast"], { home });
  const script = "seq -f %095gOLD 40; asciinema play -s 20 run.cast; echo PROMPT";
  const terminal = openTerminal("sh", ["-c", script], { home, cols: 100, rows: 30 });
  expect(await terminal.exited()).toBe(0);
  expect(terminal.text()).not.toContain("OLD");
  expect(terminal.lines()[0]).toContain("SCORE");
  expect(terminal.lines()[24]).toBe("PROMPT");
});
