// Scripted players for the server's benchmark, each on a connection and a key of their own.
import { setTimeout as sleep } from "node:timers/promises";
import xterm from "@xterm/headless";
import { logIn, openChannel, privateKey } from "../support/ssh-client.ts";

const [UP, DOWN, RIGHT, LEFT] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"];
const KEYS_BY_GAME = {
  invaders: [LEFT, " ", RIGHT, " ", DOWN],
  firefighter: [LEFT, RIGHT, " ", UP],
  pacmaze: [LEFT, UP, RIGHT, DOWN],
};
const GAMES = Object.keys(KEYS_BY_GAME);
const KEY_GAP_MS = 200;
/** This many of the Invaders players time their keys. */
const TIMERS = 6;
const CANNON = { rows: [21, 22], color: 118 };
const GIVE_UP_MS = 1000;

/** The cannon's left edge, unless it has been hit. */
function cannonColumn(emulator) {
  const isBody = (x) =>
    CANNON.rows.some((y) => {
      const cell = emulator.buffer.active.getLine(y).getCell(x);
      const isInked = cell?.getChars().trim() && cell.getFgColor() === CANNON.color;
      return isInked || cell?.getBgColor() === CANNON.color;
    });
  for (let x = 0; x < emulator.cols; x++) if (isBody(x) && isBody(x + 1) && isBody(x + 2)) return x;
}

/** Nudges the cannon to and fro, and notes how long each nudge takes to reach the screen. */
async function timeKeys(channel, crowd) {
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  let onFrame;
  channel.on("data", (text) => {
    const arrivedAt = performance.now();
    emulator.write(text, () => onFrame?.(arrivedAt));
  });
  for (let step = 1; crowd.isPlaying; step = -step) {
    await sleep(KEY_GAP_MS * (0.5 + Math.random() / 2));
    const from = cannonColumn(emulator);
    if (from === undefined || !crowd.isMeasuring) continue;
    const pressedAt = performance.now();
    channel.write(step > 0 ? RIGHT : LEFT);
    const delay = await new Promise((resolve) => {
      setTimeout(resolve, GIVE_UP_MS, GIVE_UP_MS);
      onFrame = (arrivedAt) => {
        const column = cannonColumn(emulator);
        if (column === undefined) resolve(undefined);
        else if ((column - from) * step > 0) resolve(arrivedAt - pressedAt);
      };
    });
    if (delay !== undefined && crowd.isMeasuring) crowd.delays.push(delay);
    if (crowd.isPlaying) channel.write(DOWN);
  }
}

async function pressKeys(channel, keys, crowd) {
  while (crowd.isPlaying) {
    channel.write(keys[Math.floor(Math.random() * keys.length)]);
    await sleep(KEY_GAP_MS * (0.5 + Math.random()));
  }
}

/** Resolves once `count` players are in the three real-time games, at five keys a second each. */
export async function gatherCrowd(port, count) {
  const clients = [];
  // In the order of OpenSSH 9's client.
  const algorithms = { cipher: ["chacha20-poly1305@openssh.com", "aes128-ctr"] };
  while (clients.length < count) {
    clients.push(await logIn(port, { privateKey: privateKey(), algorithms }));
  }
  const crowd = {
    isPlaying: true,
    isMeasuring: false,
    delays: [],
    frames: 0,
    /** Drops every line in mid-game. */
    leave() {
      crowd.isPlaying = false;
      for (const { socket } of clients) socket.destroy();
    },
  };
  await Promise.all(clients.map(async (client, index) => {
    const game = GAMES[index % GAMES.length];
    const channel = await openChannel(client, `play ${game} --difficulty easy`);
    channel.on("data", () => crowd.frames += Number(crowd.isMeasuring));
    if (game === "invaders" && index < TIMERS * GAMES.length) timeKeys(channel, crowd);
    else pressKeys(channel, KEYS_BY_GAME[game], crowd);
  }));
  return crowd;
}
