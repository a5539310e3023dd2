// The real program beside Debian's ninvaders and pacman4console.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readReplay } from "../../src/store/replays.ts";
import { DENO, LAUNCHER } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { inScratchHome, median, megabytes, playFor, row, usage, watching } from "./measure.ts";
import { RELEASE, withRelease } from "./release.ts";

export const REAL_TIME_GAMES = ["firefighter", "invaders", "pacmaze"];
const NINVADERS = "/usr/games/ninvaders";
const PACMAN = "/usr/games/pacman4console";
/** It refuses a shorter window. */
const PACMAN_ROWS = 32;
const PLAY_SECONDS = 12;
const STARTS = 15;
const CANNON_ROW = 22;

const MOST = { output: 0.08, cpu: 1.5, key: 0.15, start: 3.5, megabytes: 80 };

const play = (game, launcher = LAUNCHER) => [launcher, "play", game, "--seed", "1"];

function inPlay(command, use) {
  return watching(command, async (terminal) => {
    await terminal.firstFrame();
    terminal.type(" ");
    await sleep(command[0] === NINVADERS ? 500 : 2500);
    return await use(terminal);
  }, { rows: command[0] === PACMAN ? PACMAN_ROWS : 24 });
}

const inUse = (command) =>
  inPlay(command, (terminal) => usage(terminal, () => playFor(terminal, PLAY_SECONDS)));

/** In bytes a second. */
export const peerOutput = async () => (await inUse([NINVADERS])).bytes;

/** The median for each command. They take turns, since the machine's speed drifts. */
async function firstFrames(commands) {
  const times = commands.map(() => []);
  const timed = async (terminal) => await terminal.firstFrame() - terminal.startedAt;
  for (let run = 0; run < STARTS; run++) {
    for (const [index, command] of commands.entries()) {
      // Deno's own cache holds code for one set of V8 flags, and a change of program spoils it.
      if (command[0] !== commands.at(index - 1)[0]) await watching(command, timed);
      times[index].push(await watching(command, timed));
    }
  }
  return times.map(median);
}

/** From a press of Left or Right until `sight` of the cannon changes. Down ends each move. */
export async function keyDelays(terminal, sight, presses) {
  const delays = [];
  for (let turn = 0; turn < presses; turn++) {
    const before = sight(terminal);
    const pressedAt = performance.now();
    terminal.arrow(turn % 2 ? "C" : "D");
    const movedAt = await terminal.when(() => sight(terminal) !== before, 300);
    // -1 is a cannon that has been hit.
    if (movedAt && before !== -1) delays.push(movedAt - pressedAt);
    terminal.arrow("B");
    // Uneven, so that presses do not fall in step with either program's timer.
    await sleep(200 + (turn * 37) % 100);
  }
  return delays;
}

function keyToScreen(command) {
  const sight = (terminal) => terminal.line(CANNON_ROW);
  return inPlay(command, async (terminal) => median(await keyDelays(terminal, sight, 40)));
}

export const peerKeyToScreen = () => keyToScreen([NINVADERS]);

/** A run that is cut off is saved, and its file says how many ticks were played. */
function ticksASecond() {
  return inScratchHome((folder) => {
    writeFileSync(join(folder, "endless.txt"), LEVELS.corner);
    return watching(play(join(folder, "endless.txt")), async (terminal) => {
      const startedAt = await terminal.firstFrame();
      await playFor({ ...terminal, arrow: () => terminal.arrow("B") }, 30);
      const elapsed = performance.now() - startedAt;
      terminal.type("\x03");
      await terminal.exited;
      const saved = join(terminal.home, ".arcade/saved");
      return readReplay(join(saved, readdirSync(saved).sort()[0])).end.ticks / elapsed * 1000;
    });
  });
}

function ratioRow(subject, value, unit, peer, most) {
  const figure = `${value.toFixed(1)} ${unit}, ${(value / peer).toFixed(3)} x`;
  return row(subject, figure, `at most ${most} x`, value / peer <= most);
}

function memoryRow(subject, samples) {
  const figures = samples.map((sample) => sample.toFixed(0)).join(" ");
  const isMet = Math.max(...samples) < MOST.megabytes;
  return row(subject, `${figures} MB`, `under ${MOST.megabytes} MB`, isMet);
}

export async function* benchPeers() {
  if (![NINVADERS, PACMAN].every(existsSync)) {
    throw new Error("install Debian's ninvaders and pacman4console");
  }
  execFileSync(LAUNCHER, ["--version"]);
  const describe = ({ bytes, cpu, memory }) =>
    `${(bytes / 1000).toFixed(1)} KB/s, ${cpu.toFixed(1)}% CPU, ${memory.toFixed(0)} MB`;
  const peer = await inUse([NINVADERS]);
  yield row("ninvaders", describe(peer));
  yield row("pacman4console", describe(await inUse([PACMAN])));
  for (const game of REAL_TIME_GAMES) {
    const { bytes, cpu, memory } = await inUse(play(game));
    yield ratioRow(`${game}: output`, bytes / 1000, "KB/s", peer.bytes / 1000, MOST.output);
    yield ratioRow(`${game}: CPU`, cpu, "%", peer.cpu, MOST.cpu);
    yield memoryRow(`${game}: memory`, [memory]);
    const old = await withRelease((launcher) => inUse(play(game, launcher)));
    yield row(
      `${game} in ${RELEASE}`,
      `${describe(old)}, CPU ${(old.cpu / peer.cpu).toFixed(2)} x`,
    );
  }

  const peerDelay = await peerKeyToScreen();
  yield row("ninvaders: key to screen", `${peerDelay.toFixed(1)} ms`);
  yield ratioRow(
    "invaders: key to screen",
    await keyToScreen(play("invaders")),
    "ms",
    peerDelay,
    MOST.key,
  );

  const paused = await inPlay(play("invaders"), async (terminal) => {
    terminal.type("p");
    await sleep(1000);
    return await usage(terminal, () => sleep(5000));
  });
  yield row(
    "paused: CPU",
    `${paused.cpu.toFixed(2)}%, ${paused.bytes} bytes`,
    "under 0.3%",
    paused.cpu < 0.3,
  );
  const rate = await ticksASecond();
  yield row(
    "ticks a second, keys pressed",
    rate.toFixed(2),
    "60 within 0.5%",
    Math.abs(rate - 60) <= 0.3,
  );
}

export async function* benchStart() {
  execFileSync(LAUNCHER, ["--version"]);
  const starts = (launcher) => [[launcher], ...REAL_TIME_GAMES.map((game) => play(game, launcher))];
  const [bare, ...times] = await withRelease((launcher) =>
    firstFrames([
      [DENO, "eval", "console.log('#'.repeat(20))"],
      ...starts(LAUNCHER),
      ...starts(launcher),
    ])
  );
  yield row("bare Deno", `${bare.toFixed(1)} ms`);
  const names = ["menu", ...REAL_TIME_GAMES];
  for (const [index, name] of names.entries()) {
    const old = times[names.length + index];
    yield ratioRow(`${name}: first frame`, times[index], "ms", bare, MOST.start);
    yield row(`${name} in ${RELEASE}`, `${old.toFixed(1)} ms, ${(old / bare).toFixed(3)} x`);
  }
}

export async function* benchMemory() {
  const samples = await watching([LAUNCHER, "demo"], async ({ pid }) => {
    const each = [];
    while (each.length < 10) each.push(await sleep(60_000).then(() => megabytes(pid)));
    return each;
  });
  yield memoryRow("demo, after each minute", samples);
}
