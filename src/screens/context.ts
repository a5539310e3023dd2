// Where a cabinet stands: in the player's own terminal, or on a server among others.
import type { Match } from "../match/match.ts";
import type { Home } from "../store/home.ts";
import type { Scoreboard } from "../store/scoreboard/board.ts";
import type { Settings } from "../store/settings.ts";
import type { Clock } from "../terminal/clock.ts";

/** Someone on a server, as the others see them. */
export interface Visitor {
  /** Counts up from the server's start, and tells apart those with the same name. */
  number: number;
  isGuest: boolean;
  spectators: number;
  /** The last name that they put on a score, if any. */
  name(): string;
  /** What they are playing themselves. */
  match(): Match | undefined;
}

export interface CabinetContext {
  home: Home;
  board: Scoreboard;
  clock: Clock;
  /** Holds this player's settings and unfinished runs. A guest has none. */
  playerFolder?: string;
  /** True where the players are visitors, who are shown no path of the machine. */
  isShared?: boolean;
  /** From the command line. They outrank saved settings, and are not saved. */
  overrides?: Partial<Settings>;
  /** Everyone else on this server, in the order in which they came. */
  others?(): Visitor[];
  /** What Ctrl-Z does, where it can do anything. */
  suspend?(): void;
}
