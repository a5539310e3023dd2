// `levels` for a visitor, which only reads.
import type { Command } from "commander";
import { momentText } from "../../engine/competition.ts";
import type { LevelText } from "../../engine/game.ts";
import { GAME_IDS } from "../../games/list.ts";
import { wallClock } from "../../store/calendar.ts";
import { quietly } from "../../store/files.ts";
import { type LevelSet, termsOfSet } from "../../store/levels/level-files.ts";
import { isSealed } from "../../store/progress/closing.ts";
import { jsonLines } from "../json-lines.ts";
import { levelListLines } from "../level-list.ts";
import { firstLevel, gameNamed } from "../options.ts";
import { afterJob, failure, printed, type Reply, type Request, type Visit } from "./request.ts";
import { withSet } from "./sets.ts";

function withoutSeed(text: LevelText): LevelText {
  if (text.settings.seed === undefined) return text;
  return { ...text, settings: { ...text.settings, seed: "secret until the competition is over" } };
}

function show(set: LevelSet, level: string | undefined): Request {
  const terms = termsOfSet(set);
  if (terms?.opens !== undefined && wallClock.now() < terms.opens) {
    return failure(
      `those levels can be printed once the competition opens, at ${momentText(terms.opens)}.`,
    );
  }
  const first = firstLevel(set, level);
  const levels = terms && isSealed(terms) ? set.levels.map(withoutSeed) : set.levels;
  const shown = level === undefined ? levels : levels.slice(first, first + 1);
  return afterJob(
    "levels",
    "describeLevels",
    [set.game.about.id, shown],
    (take) => printed([take()]),
  );
}

export function addLevels(program: Command, { club: { home }, narrow }: Visit, reply: Reply): void {
  const levels = program.command("levels").description("list and show the levels");
  levels.command("list", { isDefault: true }).description("list the built-in levels and the host's")
    .argument("[game]", "only the levels of this game")
    .option("--json", "print a JSON array")
    .action((name: string | undefined, { json }: { json?: true }) => {
      const ids = name === undefined ? GAME_IDS : [gameNamed(name).about.id];
      reply(afterJob("levels", "levelsForVisitors", [home.levels, ids], (take) => {
        const listed = quietly(take);
        if (!listed) return failure("the host's levels cannot be read.");
        return printed(json ? jsonLines(listed) : levelListLines(listed, narrow));
      }));
    });
  levels.command("show").description("print levels as the arcade reads them")
    .argument("<game|set>", "whose levels to print")
    .option("--level <n|name>", "only this level")
    .action((word: string, { level }: { level?: string }) =>
      reply(withSet(home, word, (set) => show(set, level)))
    );
}
