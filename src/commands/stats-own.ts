// The player's own streak and medals. They come from `progress`, as those of `daily` and the level
// chooser do, and so include tries and runs that left no score.
import { DIFFICULTIES } from "../engine/game.ts";
import type { Work } from "../engine/work.ts";
import { GAMES } from "../games/list.ts";
import { plural } from "../graphics/text.ts";
import { today } from "../store/calendar.ts";
import { builtInSet } from "../store/levels/level-files.ts";
import { streakOn } from "../store/progress/dailies.ts";
import { medalCounts, readLevelBests } from "../store/progress/level-bests.ts";
import { readTries } from "../store/progress/tries.ts";

/** Nothing for a player who has neither tried a daily nor cleared a built-in level. */
export function* ownLines(playerFolder: string, gameId?: string): Work<string[]> {
  const { entries: tries } = readTries(playerFolder);
  const streak = plural(streakOn(today(), tries), "day");
  const lines = tries.length > 0 ? [`Your daily streak, over all games: ${streak}`] : [];
  for (const game of GAMES.filter(({ about }) => (gameId ?? about.id) === about.id)) {
    for (const difficulty of DIFFICULTIES) {
      const { pointsOn, isEmpty } = readLevelBests(playerFolder, game, difficulty);
      const levels = isEmpty ? [] : builtInSet(game).levels;
      if (levels.some((level) => pointsOn(level) !== undefined)) {
        const counts = medalCounts(levels, pointsOn);
        lines.push(`Your medals in ${game.about.title} on ${difficulty}: ${counts}`);
      }
      yield 1;
    }
  }
  return lines;
}
