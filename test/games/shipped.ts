import { escape } from "../../src/games/escape/game.ts";
import { firefighter } from "../../src/games/firefighter/game.ts";
import { invaders } from "../../src/games/invaders/game.ts";
import { pacmaze } from "../../src/games/pacmaze/game.ts";

/** The games that have fixtures, balance figures and a full campaign. A new game needs none. */
export const SHIPPED_GAMES = [firefighter, invaders, pacmaze, escape];
