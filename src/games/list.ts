import type { Game } from "../engine/game.ts";
import { escape } from "./escape/game.ts";
import { firefighter } from "./firefighter/game.ts";
import { invaders } from "./invaders/game.ts";
import { pacmaze } from "./pacmaze/game.ts";

/** Every game, in menu order. */
export const GAMES: readonly Game[] = [firefighter, invaders, pacmaze, escape];
export const GAME_IDS: readonly string[] = GAMES.map(({ about }) => about.id);

/** For an id that has been checked already. */
export function gameWithId(id: string): Game {
  const game = GAMES.find(({ about }) => about.id === id);
  if (!game) throw new Error(`there is no game "${id}"`);
  return game;
}
