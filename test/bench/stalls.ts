// Does each costly thing that a visitor can do, beside a player, and times that player's keys.
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import ssh2 from "ssh2";
import { fingerprint } from "../../src/server/login/keys.ts";
import { claimName } from "../../src/club/claims.ts";
import { folderOfKey } from "../../src/club/folders.ts";
import { eventually } from "../support/command.ts";
import { KEY } from "../support/pty.ts";
import { logIn, openChannel, outputOf, privateKey } from "../support/ssh-client.ts";
import { furnishLargeHome, LARGE_MAZES, LEVEL_FILES } from "./large-home.ts";
import { megabytes, row } from "./measure.ts";
import { withServer } from "./serving.ts";

const MOST_DELAY_MS = 50;
const MOST_SHUTDOWN_MS = 2000;
const KEY_GAP_MS = 5;
const END = "\x1b[F";
const OWNER = privateKey();

async function visit(port, command, { key, cols = 80, rows = 24 } = {}) {
  const client = await logIn(port, { privateKey: key });
  const channel = await openChannel(client, command, { cols, rows });
  const emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  // Emulating a huge window would hold up this process, which does the timing.
  if (cols === 80) channel.on("data", (text) => emulator.write(text));
  const text = () =>
    Array.from({ length: rows }, (_, y) => emulator.buffer.active.getLine(y).translateToString())
      .join("\n");
  const see = (wanted) => eventually(() => text().match(wanted), () => `${wanted}\n${text()}`);
  const press = (keys, wanted) => (channel.write(keys), wanted && see(wanted));
  return { channel, see, press, leave: () => client.socket.destroy() };
}

async function inMenu(port, label, key) {
  const visitor = await visit(port, "", { key });
  await visitor.see("Custom levels");
  // From the end: Quit, Settings, Who is playing, Custom levels, High scores.
  await visitor.press({ levels: `${END}kkk\r`, scores: `${END}kkkk\r`, continue: "\r" }[label]);
  return visitor;
}

const times = async (count, action) => {
  for (let done = 0; done < count; done++) await action(done);
};

const ACTIONS = {
  // It comes first, since the server starts to read the file as soon as it listens.
  async "reading a million scores"(port) {
    const client = await logIn(port);
    await outputOf(client, "scores --top 1");
    client.end();
  },
  async "four guests ask for scores"(port) {
    const ask = async (round) => {
      const client = await logIn(port);
      const output = await outputOf(
        client,
        round % 2 ? "scores --name ABC --top 100" : "scores pacmaze --json",
      );
      if (!output.includes("ABC")) throw new Error(`no scores in ${output}`);
      client.end();
    };
    await Promise.all([1, 2, 3, 4].map(() => times(10, ask)));
  },
  async "380 restarts of a hard room"(port) {
    const guest = await visit(port, "play escape --level 8 --difficulty hard");
    await guest.see("SCORE");
    // In writes that are too short to pass for a paste.
    await times(38, () => (guest.press("pj\ry".repeat(10)), sleep(100)));
    guest.press(`p${KEY.down}\ry`.repeat(380));
    await sleep(2000);
    guest.leave();
  },
  async "the menu's previews, in turn"(port) {
    const guest = await visit(port, "");
    await guest.see("Escape");
    await times(100, (step) => (guest.press(step % 6 < 3 ? "j" : "k"), sleep(30)));
    guest.leave();
  },
  async [`${LEVEL_FILES} custom levels`](port) {
    const guest = await inMenu(port, "levels");
    await guest.see(`${LARGE_MAZES} levels`);
    await times(40, () => (guest.press("\x1b[6~"), sleep(50)));
    await times(
      3,
      async () => (await guest.press("q", "High scores"), guest.press("\r", "CUSTOM")),
    );
    guest.leave();
  },
  async "playing a 250x250 maze"(port) {
    const guest = await inMenu(port, "levels");
    await guest.see(`${LARGE_MAZES} levels`);
    await guest.press("\r", "Enter starts");
    await guest.press("\r", "SCORE");
    await times(3, () => (guest.press("apj\ry"), sleep(1500)));
    guest.leave();
  },
  async "a six-hour replay, with seeking"(port) {
    const guest = await inMenu(port, "scores");
    await guest.see("SIX");
    await times(3, async () => {
      await guest.press("\r", "REPLAY");
      await guest.press(END, "END OF THE REPLAY");
      await guest.press(KEY.left.repeat(5), "REPLAY 5:58");
      await guest.press("q", "HIGH SCORES");
    });
    await times(15, () => (guest.press(`\r${END}q`), sleep(50)));
    guest.leave();
  },
  async "continuing a six-hour run"(port) {
    const owner = await inMenu(port, "continue", OWNER);
    await times(2, async () => {
      await owner.see("Resume");
      await owner.press("p");
      await sleep(500);
      await owner.press("pjjjj\r", "Continue");
      owner.press("\x1b[H\r");
    });
    owner.leave();
  },
  async "a 500x200 window, redrawn"(port) {
    const guest = await visit(port, "play firefighter", { cols: 500, rows: 200 });
    await times(10, async (step) => {
      await sleep(300);
      if (step % 2) guest.press(KEY.ctrlL);
      else guest.channel.setWindow(200 - step, 500 - step, 0, 0);
    });
    guest.leave();
  },
};

/**
 * Beside a game that is running, a player steps through their pause menu without a break. Every step
 * is answered at once, so the longest wait is the longest that the server's loop was held.
 */
async function worstDelayDuring(port, action) {
  const [running, paused] = [
    await visit(port, "demo firefighter"),
    await visit(port, "play invaders"),
  ];
  await paused.see("SCORE");
  await paused.press("p", "Resume");
  await sleep(500);
  let [worst, isOver] = [0, false];
  const done = action(port).finally(() => isOver = true);
  done.catch(() => {});
  while (!isOver) {
    const start = performance.now();
    await new Promise((resolve) => paused.channel.once("data", resolve).write(KEY.down));
    worst = Math.max(worst, performance.now() - start);
    await sleep(KEY_GAP_MS);
  }
  running.leave();
  paused.leave();
  await done;
  return worst;
}

async function shutdown({ port, pid, closed }) {
  const busy = [await inMenu(port, "continue", OWNER), await inMenu(port, "levels")];
  await sleep(200);
  const start = performance.now();
  process.kill(pid, "SIGTERM");
  await closed;
  const ms = performance.now() - start;
  busy.forEach(({ leave }) => leave());
  return row(
    "SIGTERM, with jobs under way",
    `${ms.toFixed(0)} ms`,
    "at most 2 s",
    ms <= MOST_SHUTDOWN_MS,
  );
}

export function benchStalls() {
  const key = fingerprint(ssh2.utils.parseKey(OWNER).getPublicSSH());
  return withServer(async (server) => {
    const lines = [];
    for (const [name, action] of [...Object.entries(ACTIONS), ["nothing", () => sleep(3000)]]) {
      const ms = await worstDelayDuring(server.port, action);
      lines.push(
        row(name, `worst delay ${ms.toFixed(1)} ms`, "at most 50 ms", ms <= MOST_DELAY_MS),
      );
    }
    lines.push(row("memory at its peak", `${megabytes(server.pid, "VmHWM").toFixed(0)} MB`));
    return [...lines, await shutdown(server)];
  }, (home) => {
    furnishLargeHome(home, folderOfKey(home, key));
    claimName(home, key, "SIX");
  });
}
