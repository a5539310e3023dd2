// The programs that can play our samples, and which of them this machine has.
import { accessSync, constants } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import { oneOf } from "../graphics/text.ts";
import type { Environment } from "../terminal/environment.ts";
import { SAMPLE_RATE } from "./synth.ts";

export interface Player {
  name: string;
  /** What has it play raw samples from its standard input. Without any, it takes only a file. */
  flags?: string;
}

export interface FoundPlayer extends Player {
  path: string;
}

const FORMAT = `--rate=${SAMPLE_RATE} --channels=1`;

/** In the order in which they are tried. Left to themselves, they buffer from 0.1 to 2 seconds. */
const PLAYERS: readonly Player[] = [
  // PipeWire 1.4 needs `--raw`, and 1.0 refuses it.
  { name: "pw-play", flags: `--raw --format=s16 ${FORMAT} --latency=20ms -` },
  { name: "pw-play", flags: `--format=s16 ${FORMAT} --latency=20ms -` },
  { name: "paplay", flags: `--raw --format=s16le ${FORMAT} --latency-msec=40` },
  { name: "aplay", flags: `--quiet --file-type=raw --format=S16_LE ${FORMAT} --buffer-time=40000` },
  { name: "afplay" },
];

export function namesOf(players: readonly Player[]): string[] {
  return [...new Set(players.map(({ name }) => name))];
}

export function noPlayerFound(): string {
  return `no ${oneOf(namesOf(PLAYERS))} was found`;
}

/** In a shell that SSH has opened, the machine's speakers are in someone else's room. */
export function isRemote(env: Environment): boolean {
  return !!env.SSH_CONNECTION;
}

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function findPlayers({ PATH = "" }: Environment): FoundPlayer[] {
  const folders = PATH.split(delimiter).filter((folder) => isAbsolute(folder));
  return PLAYERS.flatMap((player) => {
    const path = folders.map((folder) => join(folder, player.name)).find(canRun);
    return path ? [{ ...player, path }] : [];
  });
}

/** What would play a cue here. */
export function describePlayers(env: Environment): string {
  if (isRemote(env)) return "only the bell over SSH";
  const names = namesOf(findPlayers(env));
  return names.length > 0 ? `found ${names.join(", ")}` : noPlayerFound();
}
