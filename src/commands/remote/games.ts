// `play`, `demo` and `daily` for a visitor.
import type { Command } from "commander";
import type { Work } from "../../engine/work.ts";
import { GAME_IDS, GAMES } from "../../games/list.ts";
import { today } from "../../store/calendar.ts";
import { builtInSet, type LevelSet } from "../../store/levels/level-files.ts";
import { dailyChoices } from "../../store/progress/dailies.ts";
import { type DailyOptions, dailyReport, dailySet, withDailyOptions } from "../daily.ts";
import { type RunOptions, withLookOptions, withModeOptions, withRunOptions } from "../options.ts";
import { demoStart, playStart } from "../play-request.ts";
import { playChoices } from "../run-choices.ts";
import {
  type Answer,
  folderOf,
  printed,
  type Reply,
  type ScreenRequest,
  screenRequest,
  type Visit,
} from "./request.ts";
import { withSet } from "./sets.ts";

export function addGames(program: Command, { club: { home }, server }: Visit, reply: Reply): void {
  const hasRooms = !!server;
  const play = program.command("play").description("start a game at once")
    .argument("<game>", `${GAME_IDS.join(", ")}, or one of the host's level sets`);
  withLookOptions(withModeOptions(withRunOptions(play)));
  if (hasRooms) play.option("--private", "with --players: open a room that only its code leads to");
  play.action((game: string, options: RunOptions & { private?: boolean }) =>
    reply(withSet(home, game, (set) => {
      const company = { hasRooms, isPrivate: options.private };
      return screenRequest(play, playStart(set, playChoices(set, options), company));
    }))
  );

  const demo = program.command("demo").description("watch the autopilot play").argument(
    "[game]",
    "a game or one of the host's level sets; by default each game in turn",
  );
  withLookOptions(withModeOptions(demo)).action((game: string | undefined, options: RunOptions) => {
    const show = (...sets: LevelSet[]): ScreenRequest =>
      screenRequest(demo, demoStart(sets, options));
    reply(game === undefined ? show(...GAMES.map(builtInSet)) : withSet(home, game, show));
  });
}

function* dailyAnswer(visit: Visit, json?: true): Work<Answer> {
  const { lines, notice } = yield* dailyReport(visit.board, folderOf(visit), json, visit.narrow);
  return { ...printed(lines), message: notice && `${notice}\n` };
}

export function addDaily(program: Command, visit: Visit, reply: Reply): void {
  const daily = withDailyOptions(program.command("daily"));
  daily.action((game: string | undefined, { json }: DailyOptions) => {
    if (game === undefined) return reply({ work: dailyAnswer(visit, json) });
    reply(screenRequest(daily, playStart(dailySet(game, json), dailyChoices(today()))));
  });
}
