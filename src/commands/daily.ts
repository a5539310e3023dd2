// `daily`, on the command line and over SSH: today's challenges as text or JSON.
import type { Command } from "commander";
import type { Work } from "../engine/work.ts";
import { GAME_IDS } from "../games/list.ts";
import { printable } from "../graphics/text.ts";
import { builtInSet, type LevelSet } from "../store/levels/level-files.ts";
import { GUESTS_PRACTISE } from "../store/progress/contests.ts";
import {
  dailiesToday,
  type DailyState,
  nextDailyText,
  statusText,
} from "../store/progress/today.ts";
import type { Scoreboard } from "../store/scoreboard/board.ts";
import { UsageError } from "./errors.ts";
import { jsonLines } from "./json-lines.ts";
import { folded } from "./narrow.ts";
import { gameNamed, withLookOptions } from "./options.ts";

export interface DailyOptions {
  json?: true;
}

const LISTED = 3;

export function withDailyOptions(command: Command): Command {
  return withLookOptions(
    command.description("show today's challenges and your streak, or play one")
      .argument("[game]", `play this game's daily: ${GAME_IDS.join(", ")}`)
      .option("--json", "print a JSON array"),
  );
}

export function dailySet(game: string, json?: true): LevelSet {
  if (json) throw new UsageError("--json is for the list of dailies: leave out the game");
  return builtInSet(gameNamed(game));
}

function fieldsOf(state: DailyState): Record<string, unknown> {
  const { game, day, twist, status, score, rank, streak, share, scores } = state;
  return {
    game: game.about.id,
    date: day,
    twist: twist ? { id: twist.id, name: twist.name, note: twist.note } : null,
    status,
    score: score ?? null,
    rank: rank ?? null,
    streak,
    share: share ?? null,
    standings: scores.map(({ id, name, score }, index) => ({ id, rank: index + 1, name, score })),
  };
}

function linesOf(state: DailyState, narrow?: number): string[] {
  const { game: { about }, twist, scores } = state;
  const best = scores.slice(0, LISTED).map(({ name, score }, index) =>
    `${index + 1}. ${printable(name)} ${score}`
  );
  const indented = (text: string): string => " ".repeat(narrow ? 2 : 13) + text;
  const twistText = twist ? `${twist.name}: ${twist.note}` : "";
  return [
    "",
    ...narrow ? [about.title, indented(twistText)] : [about.title.padEnd(13) + twistText],
    indented(`You: ${statusText(state)}`),
    ...best.length > 0 ? [indented(best.join("   "))] : [],
  ];
}

export function* dailyReport(
  board: Scoreboard,
  playerFolder: string | undefined,
  json?: true,
  narrow?: number,
): Work<{ lines: Iterable<string>; notice?: string }> {
  yield* board.catchUp();
  const { day, streak, dailies, ...found } = dailiesToday(playerFolder, board);
  const problem = board.problem();
  const notice = found.notice ?? (problem && `scores.jsonl cannot be read: ${problem}.`);
  if (json) return { lines: jsonLines(dailies.map(fieldsOf)), notice };
  const shares = dailies.flatMap(({ share }) => share ?? []);
  const open = dailies.find(({ status }) => status !== "played");
  const advice = playerFolder === undefined
    ? GUESTS_PRACTISE
    : open && `The first try counts. To play: arcade daily ${open.game.about.id}`;
  const lines = [
    ...folded([`Daily ${day}, streak ${streak}. ${nextDailyText()}.`], narrow),
    ...folded(dailies.flatMap((daily) => linesOf(daily, narrow)), narrow),
    // These are for copying, so each stays one line.
    ...shares.length > 0 ? ["", ...shares] : [],
    ...folded(advice ? ["", advice] : [], narrow),
  ];
  return { lines, notice };
}
