// Where a cabinet stands: in the player's own terminal, or on a server among others.
import { createBackground } from "../background/background.ts";
import type { Club } from "../club/club.ts";
import type { Match } from "../match/match.ts";
import type { Rooms } from "../rooms/rooms.ts";
import type { Speaker } from "../sound/speaker.ts";
import type { Home } from "../store/home.ts";
import { BUNDLE } from "../store/installation.ts";
import type { CheckedLevels } from "../store/levels/custom-levels.ts";
import type { Competition } from "../store/progress/competitions.ts";
import { pruneReplays } from "../store/replays.ts";
import { openScoreboard, type Scoreboard } from "../store/scoreboard/board.ts";
import type { Settings } from "../store/settings.ts";
import { createClock } from "../terminal/clock.ts";
import type { Time } from "../terminal/time.ts";
import type { WriteContext } from "./writes.ts";

/** Someone on a server, as the others see them. */
export interface Visitor {
  /** Counts up from the server's start, and tells apart those with the same name. */
  number: number;
  isGuest: boolean;
  spectators: number;
  /** The name that their key has claimed, or that a guest has put on a score. */
  name(): string;
  /** What they are playing themselves. */
  match(): Match | undefined;
  /** Which of its seats is theirs, where it has several. */
  seat(): number | undefined;
}

export interface CabinetContext extends WriteContext {
  board: Scoreboard;
  /** What is known of the home's custom levels, by entry. The latest to be used comes last. */
  checkedLevels: Map<string, CheckedLevels>;
  /** The home's, and when it is time to look for them again. */
  competitions: { all: Competition[]; staleAt: number };
  /** The most that one player's unfinished runs may take. */
  maxSavedBytes?: number;
  /** True where the players are visitors, who are shown no path of the machine. */
  isShared?: boolean;
  /** From the command line. They outrank saved settings, and are not saved. */
  overrides?: Partial<Settings>;
  /** Everyone else on this server, in the order in which they came. */
  others?(): Visitor[];
  /** Where the players are visitors: whose the names are, and the key that this one came with. */
  club?: Club;
  key?: string;
  /** Only `arcade serve` has them. */
  rooms?: Rooms;
  /** What a friend types to reach this server, up to the command. */
  sshLine?: string;
  /** Only where the player sits at this machine. */
  speaker?: Speaker;
  /** What Ctrl-Z does, where it can do anything. */
  suspend?(): void;
}

/** What all cabinets of one process share. It starts reading the scores. */
export function sharedContext(home: Home, time: Time, isShared = false): CabinetContext {
  const board = openScoreboard(home.scores);
  const background = createBackground(time, { program: BUNDLE, isShared });
  background.slice(isShared ? pruneReplays(home, board) : board.catchUp(), () => {});
  return {
    home,
    board,
    background,
    isShared,
    clock: createClock(time),
    checkedLevels: new Map(),
    competitions: { all: [], staleAt: -Infinity },
  };
}

/** What a visitor's cabinet has that a player's own has not. A guest has no `key`. */
export function visitorContext(
  club: Club,
  key: string | undefined,
  overrides: Partial<Settings>,
): Partial<CabinetContext> {
  const playerFolder = key && club.folderOf(key);
  return {
    isShared: true,
    club,
    key,
    playerFolder,
    overrides: { ...overrides, name: club.nameOf(key) },
  };
}

/**
 * A key that is added to a name in mid-visit shares that name's folder, and so its tries, at once.
 * Asking for the folder looks at the roster's file, which is too dear for every tick.
 */
export function followingKey(context: CabinetContext): CabinetContext {
  const { club, key } = context;
  if (!club || !key) return context;
  return {
    ...context,
    get playerFolder(): string {
      return club.folderOf(key);
    },
  };
}
