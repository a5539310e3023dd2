// What `play` and `demo` open, on the command line and over SSH.
import type { Start } from "../screens/cabinet.ts";
import { menuOnRequest } from "../screens/menu/menu.ts";
import { openDemo } from "../screens/play/demo.ts";
import { startPlay } from "../screens/play/play.ts";
import {
  PEOPLE_AT_A_KEYBOARD,
  returnToSeat,
  startTogether,
  usualSeats,
} from "../screens/together/start.ts";
import type { RunChoices } from "../store/attempt.ts";
import type { LevelSet } from "../store/levels/level-files.ts";
import { UsageError } from "./errors.ts";
import type { RunOptions } from "./options.ts";
import { runChoices } from "./run-choices.ts";

interface Company {
  /** True on `arcade serve`, where the other seats are for other terminals. */
  hasRooms?: boolean;
  isPrivate?: boolean;
}

/** Throws a UsageError where the seats cannot be filled as asked. */
export function playStart(
  set: LevelSet,
  choices: RunChoices,
  { hasRooms = false, isPrivate }: Company = {},
): Start {
  const { seats: count = 1, bots = 0, mode } = choices;
  if (bots === count) throw new UsageError('that leaves no seat for you: watch bots with "demo"');
  if (count === 1 && isPrivate) throw new UsageError("--private is for a room: add --players 2");
  if (count === 1) return (cabinet) => startPlay(cabinet, set, choices, {}, menuOnRequest(cabinet));
  if (mode === "daily") throw new UsageError("a daily is played alone: try --mode rush");
  if (!hasRooms && bots > 0 && count - bots > PEOPLE_AT_A_KEYBOARD) {
    throw new UsageError(
      `one keyboard has room for two people: give --bots ${
        count - PEOPLE_AT_A_KEYBOARD
      }, or meet on "arcade serve"`,
    );
  }
  const plan = { set, choices, seats: usualSeats(choices, hasRooms), isPrivate };
  return (cabinet) => {
    const onExit = menuOnRequest(cabinet);
    // After a dropped line, the line that opened the room is the one in the shell's history.
    if (!returnToSeat(cabinet, onExit)) startTogether(cabinet, plan, onExit);
  };
}

export function demoStart(sets: readonly LevelSet[], options: RunOptions): Start {
  const shows = sets.map((set) => ({ set, choices: runChoices(set, options) }));
  return (cabinet) => openDemo(cabinet, shows, menuOnRequest(cabinet));
}
