// What the options of `play`, `demo` and `sim` ask for, and what they cannot have together.
import type { About } from "../engine/game.ts";
import { MOST_SEATS } from "../engine/setup.ts";
import { oneOf, plural } from "../graphics/text.ts";
import type { RunChoices } from "../store/attempt.ts";
import { today } from "../store/calendar.ts";
import { type LevelSet, termsOfSet } from "../store/levels/level-files.ts";
import { UsageError } from "./errors.ts";
import { firstLevel, type RunOptions } from "./options.ts";

function modeChoices(set: LevelSet, options: RunOptions): Pick<RunChoices, "mode" | "day"> {
  const { date, mode = date ? "daily" : "campaign", level, seed, difficulty = "normal" } = options;
  if (date && mode !== "daily") throw new UsageError(`--date chooses a daily, not a ${mode}`);
  if (mode === "campaign") return {};
  if (level !== undefined && set.isBuiltIn) {
    throw new UsageError(`a ${mode} has stages of its own: leave out --level`);
  }
  if (mode === "rush") return { mode };
  if (!set.isBuiltIn) throw new UsageError("a daily has stages of its own: name a game");
  if (seed !== undefined || difficulty !== "normal") {
    const flag = seed === undefined ? "--difficulty" : "--seed";
    throw new UsageError(`a daily is the same for everyone: leave out ${flag}`);
  }
  return { mode, day: date ?? today() };
}

function seatChoices(
  { title, together: kinds }: About,
  { players, together, bots = 0, mode = "campaign", date }: RunOptions,
): Pick<RunChoices, "seats" | "together" | "bots"> {
  const seats = players ?? Math.min(MOST_SEATS, Math.max(together ? 2 : 1, bots + 1));
  if (bots > seats) throw new UsageError(`${plural(seats, "seat")} cannot take ${bots} bots`);
  if (together && !kinds.includes(together)) {
    throw new UsageError(`${title} has no ${together}: choose ${oneOf([...kinds])}`);
  }
  if (together && seats === 1) throw new UsageError(`${together} needs --players 2 or more`);
  if (together === "versus" && (mode !== "campaign" || date)) {
    throw new UsageError("versus is played on one maze: leave out --mode and --date");
  }
  return { ...seats > 1 && { seats, together: together ?? kinds[0] }, ...bots > 0 && { bots } };
}

/** Throws a UsageError that names the options which clash. */
export function runChoices(set: LevelSet, options: RunOptions): RunChoices {
  const { difficulty = "normal", seed, level } = options;
  const manner = { ...modeChoices(set, options), ...seatChoices(set.game.about, options) };
  return { first: firstLevel(set, level), difficulty, seed, ...manner };
}

/** For a person, who may not look ahead at a daily, and plays a competition on its terms. */
export function playChoices(set: LevelSet, options: RunOptions): RunChoices {
  if (options.date !== undefined && options.date > today()) {
    throw new UsageError(`the daily of ${options.date} is still to come: in UTC it is ${today()}`);
  }
  const terms = termsOfSet(set);
  const choices = runChoices(set, {
    ...options,
    difficulty: options.difficulty ?? terms?.difficulty,
  });
  if (terms && choices.seats) {
    throw new UsageError(
      "a competition is played alone: leave out --players, --together and --bots",
    );
  }
  return choices;
}
