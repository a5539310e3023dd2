// Runs a cabinet on this process's own terminal, and leaves that terminal as it was found.
import { constants } from "node:os";
import process from "node:process";
import type { Command } from "commander";
import { UsageError } from "../commands/errors.ts";
import { lookOverrides, soundOverrides } from "../commands/options.ts";
import { Cabinet, CRASHED, type Ending, type Start } from "../screens/cabinet.ts";
import { type CabinetContext, sharedContext } from "../screens/context.ts";
import { isRemote } from "../sound/players.ts";
import { Speaker } from "../sound/speaker.ts";
import { findHome } from "../store/home.ts";
import type { Port } from "../terminal/terminal.ts";
import { REAL_TIME } from "../terminal/time.ts";
import { warn, writeToTerminal } from "./output.ts";

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

function demandTerminal(): void {
  if (!hasTerminal()) {
    throw new UsageError('this needs a terminal. Over SSH, connect with "ssh -t".');
  }
  if (process.env.TERM === "dumb") {
    throw new UsageError('this terminal cannot draw a screen. Try "arcade play escape --plain".');
  }
}

/** Nothing can be done about a terminal that has gone, and the hang-up is noticed elsewhere. */
function ifStillThere(action: () => void): void {
  try {
    action();
  } catch {
    // See above.
  }
}

function report({ status, error, messages }: Ending, isShared?: boolean): void {
  ifStillThere(() => {
    messages.forEach((message) => warn(message));
    if (error !== undefined) {
      warn(isShared ? CRASHED : `arcade: crashed. ${error instanceof Error ? error.stack : error}`);
    }
  });
  process.exitCode = status;
}

/** Resolves once the terminal is restored and the exit status is set. */
export async function runFullScreen(
  command: Command,
  start: Start,
  extras: Partial<CabinetContext> = {},
): Promise<void> {
  demandTerminal();
  const { stdin, stdout } = process;
  const home = findHome(process.env);
  const shared = sharedContext(home, REAL_TIME);
  const speaker = extras.isShared || isRemote(process.env)
    ? undefined
    : new Speaker(process.env, home.folder, REAL_TIME, explainBell);
  let size = windowSize();
  let isSuspending = false;
  let resumedAt = -Infinity;

  function windowSize(): { width: number; height: number } {
    const [width, height] = stdout.getWindowSize();
    return { width, height };
  }

  function explainBell(reason: string): void {
    // The first screen may ask for sound while the cabinet is still being made.
    queueMicrotask(() => cabinet.notify(`Sound is the bell: ${reason}.`));
  }

  function setRaw(isRaw: boolean): void {
    ifStillThere(() => stdin.setRawMode(isRaw));
  }

  function resume(): void {
    // The shell may have changed the line settings, which only switching off and on undoes.
    setRaw(false);
    setRaw(true);
    ifStillThere(() => size = windowSize());
    speaker?.resume();
    cabinet.resume();
  }

  async function suspend(): Promise<void> {
    if (isSuspending) return;
    isSuspending = true;
    speaker?.stop();
    await cabinet.suspend();
    setRaw(false);
    // The whole group, or under `npm start` the shell would go on waiting for npm. This returns
    // after `fg`, or at once where there is no shell to return to.
    ifStillThere(() => process.kill(0, "SIGTSTP"));
    resume();
    resumedAt = performance.now();
    isSuspending = false;
  }

  function hangUp(): void {
    report(cabinet.close(128 + constants.signals.SIGHUP), extras.isShared);
    speaker?.stop();
    process.exit();
  }

  const port: Port = {
    write: (text) => ifStillThere(() => writeToTerminal(text)),
    size: () => size,
    env: process.env,
  };
  // Before the terminal is touched, so that no signal can end the process with it half set up.
  process.on("SIGHUP", hangUp);
  for (const signal of ["SIGINT", "SIGTERM", "SIGQUIT"] as const) {
    process.on(signal, () => cabinet.close(128 + constants.signals[signal]));
  }
  setRaw(true);
  const cabinet = new Cabinet(port, {
    ...shared,
    playerFolder: home.folder,
    speaker,
    suspend,
    ...extras,
    overrides: { ...extras.overrides ?? lookOverrides(command), ...soundOverrides(command) },
  }, start);

  stdin.on("data", cabinet.terminal.receive).on("end", hangUp).on("error", hangUp);
  stdout.removeAllListeners("error").on("error", hangUp);
  process.on("SIGWINCH", () => {
    ifStillThere(() => size = windowSize());
    cabinet.resized();
  });
  process.on("SIGCONT", () => {
    const isFromOwnStop = isSuspending || performance.now() - resumedAt < 250;
    if (!isFromOwnStop) resume();
  });
  process.on("uncaughtException", (error) => cabinet.close(1, error));
  process.on("unhandledRejection", (error) => cabinet.close(1, error));

  const ending = await cabinet.closed;
  speaker?.stop();
  setRaw(false);
  stdin.pause().unref();
  await shared.background.close();
  report(ending, extras.isShared);
}
