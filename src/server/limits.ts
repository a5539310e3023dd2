import { LARGEST_WINDOW } from "../terminal/terminal.ts";

interface Limit {
  unit: string;
  about: string;
  usual: number;
  least?: number;
  most?: number;
}

/** Timers count milliseconds in 31 bits. */
const LONGEST_WAIT = 7 * 24 * 60 * 60;

/** Each is a flag of `arcade serve`: `maxConnections` is `--max-connections`. */
const LIMITS = {
  maxConnections: { unit: "n", usual: 120, about: "connections in all" },
  maxPerAddress: {
    unit: "n",
    usual: 10,
    about: "connections from one address, and its new keys in an hour",
  },
  loginTime: { unit: "seconds", usual: 30, most: LONGEST_WAIT, about: "time to log in" },
  loginAttempts: { unit: "n", usual: 10, about: "keys that one connection may try" },
  idleTime: { unit: "seconds", usual: 900, most: LONGEST_WAIT, about: "time without a key press" },
  stallTime: {
    unit: "seconds",
    usual: 60,
    most: LONGEST_WAIT,
    about: "time that a client may leave its output unread",
  },
  inputRate: {
    unit: "bytes",
    usual: 16_384,
    least: 1024,
    about: "input read from one address in a second",
  },
  maxColumns: {
    unit: "n",
    usual: LARGEST_WINDOW.width,
    least: 80,
    most: LARGEST_WINDOW.width,
    about: "width drawn of a window",
  },
  maxRows: {
    unit: "n",
    usual: LARGEST_WINDOW.height,
    least: 24,
    most: LARGEST_WINDOW.height,
    about: "height drawn of a window",
  },
  maxCells: {
    unit: "n",
    usual: 1_500_000,
    about: "cells of all windows together; past it, large ones are drawn smaller",
  },
  maxStored: { unit: "bytes", usual: 1024 * 1024, about: "unfinished runs kept for one key" },
  maxRooms: { unit: "n", usual: 60, about: "rooms for playing together" },
  roomTime: {
    unit: "seconds",
    usual: 600,
    most: LONGEST_WAIT,
    about: "time that a room waits for players or a rematch",
  },
  maxReplayBytes: {
    unit: "bytes",
    usual: 256 * 1024 * 1024,
    about: "replays kept in all; past it, the oldest go",
  },
  keyDays: {
    unit: "days",
    usual: 90,
    about: "time that an unused key with no name or saved run is kept",
  },
  maxKeys: { unit: "n", usual: 1000, about: "keys remembered; further ones play as guests" },
} satisfies Record<string, Limit>;

export type Limits = Record<keyof typeof LIMITS, number>;

export function listLimits(): [keyof Limits, Limit][] {
  return Object.entries(LIMITS) as [keyof Limits, Limit][];
}
