// Watches a program from outside, through a pseudo-terminal. Reads /proc, so it needs Linux.
import { Buffer } from "node:buffer";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { environment } from "../support/command.ts";

export function percentile(values, share) {
  return values.toSorted((a, b) =>
    a - b
  )[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** One line of the report. `met` says whether the target holds. */
export function row(subject, figure, target = "", met = true) {
  return `  ${`${subject} `.padEnd(34)}${figure.padEnd(39)} ${
    target && `${met ? "ok  " : "MISS"} ${target}`
  }`.trimEnd();
}

export async function inScratchHome(use) {
  const home = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  try {
    return await use(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export function cpuMilliseconds(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .reduce(
      (sum, task) =>
        sum + parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8")) / 1e6,
      0,
    );
}

/** `field` is VmRSS for the present, or VmHWM for the peak. */
export function megabytes(pid, field = "VmRSS") {
  return Number(
    readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`${field}:\\s+(\\d+)`))?.[1],
  ) / 1024;
}

const DIRECT = { down: (text, deliver) => deliver(text), up: (text, deliver) => deliver(text) };

/** Runs `command` 80 columns wide for as long as `use` takes. `link` carries the bytes both ways. */
export function watching([program, ...args], use, { link = DIRECT, rows = 24 } = {}) {
  return inScratchHome(async (home) => {
    const emulator = new xterm.Terminal({
      cols: 80,
      rows,
      allowProposedApi: true,
      logLevel: "off",
    });
    const startedAt = performance.now();
    const child = spawn(program, args, {
      name: "xterm-256color",
      cols: 80,
      rows,
      cwd: home,
      env: environment(home),
    });
    let isRunning = true;
    const exited = new Promise((resolve) => child.onExit(() => resolve(isRunning = false)));
    let onDrawn = () => {};
    const type = (text) => link.up(text, (arrived) => isRunning && child.write(arrived));
    const line = (y) => emulator.buffer.active.getLine(y).translateToString();
    const terminal = {
      home,
      pid: child.pid,
      startedAt,
      bytes: 0,
      exited,
      type,
      line,
      text: () => Array.from({ length: rows }, (_, y) => line(y)).join("\n"),
      /** A for up, B down, C right, D left. */
      arrow: (letter) =>
        type(`\x1b${emulator.modes.applicationCursorKeysMode ? "O" : "["}${letter}`),
      /** When the bytes arrived that made `check` true, or undefined after `limit` milliseconds. */
      when: (check, limit) =>
        new Promise((resolve) => {
          const timer = setTimeout(resolve, limit);
          onDrawn = (arrivedAt) => {
            if (!check()) return;
            clearTimeout(timer);
            onDrawn = () => {};
            resolve(arrivedAt);
          };
        }),
      firstFrame: () =>
        terminal.when(() => terminal.text().replace(/\s/g, "").length >= 20, 30_000),
    };
    emulator.onData(type);
    child.onData((sent) =>
      link.down(sent, (text) => {
        const arrivedAt = performance.now();
        terminal.bytes += Buffer.byteLength(text);
        emulator.write(text, () => onDrawn(arrivedAt));
      })
    );
    try {
      return await use(terminal);
    } finally {
      if (isRunning) child.kill("SIGKILL");
      await exited;
    }
  });
}

/** Bytes a second and percent of a core, while `activity` runs. */
export async function usage(terminal, activity) {
  const before = {
    at: performance.now(),
    bytes: terminal.bytes,
    cpu: cpuMilliseconds(terminal.pid),
  };
  await activity();
  const elapsed = performance.now() - before.at;
  return {
    bytes: (terminal.bytes - before.bytes) / elapsed * 1000,
    cpu: (cpuMilliseconds(terminal.pid) - before.cpu) / elapsed * 100,
    memory: megabytes(terminal.pid),
  };
}

/** Presses an arrow and Space in turn, about three keys a second, as a busy player does. */
export async function playFor(terminal, seconds) {
  const arrows = ["D", "A", "C", "B", "C", "A", "D", "B"];
  for (let turn = 0; turn < seconds * 1.5; turn++) {
    terminal.arrow(arrows[turn % arrows.length]);
    await sleep(333);
    terminal.type(" ");
    await sleep(333);
  }
}
