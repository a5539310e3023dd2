// The host's level sets, for a visitor's command. A word is only ever compared with names.
import { GAMES, gameWithId } from "../../games/list.ts";
import { findGame } from "../../levels/native.ts";
import { exists } from "../../store/files.ts";
import type { Home } from "../../store/home.ts";
import { ambiguity } from "../../store/levels/installed.ts";
import { builtInSet, type LevelSet } from "../../store/levels/level-files.ts";
import { isSealed } from "../../store/progress/closing.ts";
import { EXIT } from "../errors.ts";
import { gameAdvice } from "../options.ts";
import { afterJob, type Answer, refusal, type Request } from "./request.ts";

/** `use` gets a game's own levels at once, or an installed set once it has been looked up. */
export function withSet(home: Home, word: string, use: (set: LevelSet) => Request): Request {
  const game = findGame(GAMES, word);
  if (game) return use(builtInSet(game));
  const unknown = (likely?: string): Answer =>
    refusal(`unknown game "${word}". ${gameAdvice(word, likely)}`);
  if (/^~?\.*\//.test(word)) return unknown();
  return afterJob("levels", "loadInstalled", [home.levels, word], (take) => {
    const { checked, ...found } = take();
    if (found.matches.length > 1) return refusal(ambiguity(word, found));
    if (!checked) return unknown(found.likely);
    if (!checked.set) return { status: EXIT.failed, message: `${checked.error}\n` };
    return use({ ...checked.set, game: gameWithId(checked.set.gameId) });
  });
}

/** `use` gets the seeds that visitors may not know yet. */
export function withSecrets(home: Home, use: (secrets: number[]) => Request): Request {
  if (!exists(home.levels)) return use([]);
  return afterJob(
    "levels",
    "findCompetitions",
    [home.levels],
    (take) => use(take().flatMap(({ terms }) => isSealed(terms) ? terms.seed ?? [] : [])),
  );
}
