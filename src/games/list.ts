import type { Game } from "../engine/game.ts";
import { escape } from "./escape/game.ts";
import { firefighter } from "./firefighter/game.ts";
import { invaders } from "./invaders/game.ts";
import { pacmaze } from "./pacmaze/game.ts";

/** Every game, in menu order. */
export const GAMES: readonly Game[] = [
  firefighter,

  invaders,

  pacmaze,

  escape,
];
