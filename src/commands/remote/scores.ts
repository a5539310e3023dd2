// `scores` and `stats` for a visitor.
import type { Command } from "commander";
import type { Work } from "../../engine/work.ts";
import { quietly } from "../../store/files.ts";
import type { Competition } from "../../store/progress/competitions.ts";
import { TooManyScores } from "../../store/scoreboard/listing.ts";
import { EXIT, UsageError } from "../errors.ts";
import {
  type ScoreOptions,
  scoreRequest,
  type StatsOptions,
  withScoreOptions,
  withStatsOptions,
} from "../score-options.ts";
import { type ScoreReport, scoreReport } from "../score-report.ts";
import { statsReport, statsRequest } from "../stats-report.ts";
import {
  afterJob,
  type Answer,
  failure,
  folderOf,
  refusal,
  type Reply,
  type Request,
  type Visit,
} from "./request.ts";
import { withSecrets } from "./sets.ts";

const MOST_SCORES = 100;
/** An answer is held in memory until it is sent. */
const MOST_LINES = 20_000;
const MOST_CHARACTERS = 8_000_000;
const CHARACTERS_A_YIELD = 4000;
/** Each costs `stats` a pass over every score. */
const MOST_NAMES = 4;

function* answerWith(report: Work<ScoreReport>, advice: string): Work<Answer> {
  const tooLong = refusal(
    `that is too long: an answer has at most ${MOST_LINES} lines of scores. ${advice}`,
  );
  try {
    const { lines, note } = yield* report;
    let output = "";
    let yieldedAt = 0;
    for (const line of lines) {
      output += `${line}\n`;
      if (output.length > MOST_CHARACTERS) return tooLong;
      if (output.length - yieldedAt < CHARACTERS_A_YIELD) continue;
      yieldedAt = output.length;
      yield 1;
    }
    return { status: EXIT.done, output, ...note && { message: `${note}\n` } };
  } catch (error) {
    if (error instanceof TooManyScores) return tooLong;
    return failure("the host's score file cannot be read.");
  }
}

export function addScores(program: Command, visit: Visit, reply: Reply): void {
  const { board, narrow, club: { home } } = visit;
  const scores = program.command("scores").description("list the high scores");
  withScoreOptions(scores, MOST_SCORES).action(
    (game: string | undefined, options: ScoreOptions) => {
      const { query, format } = scoreRequest(game, options);
      const advice = "Name a game, lower --top, or narrow it with --name or --since.";
      const list = (competition?: Competition): Request =>
        withSecrets(home, (secrets) => {
          const limits = { most: MOST_LINES, secrets, narrow };
          const report = scoreReport(board, { ...query, competition }, format, limits);
          return { work: answerWith(report, advice) };
        });
      if (query.level === undefined) return reply(list());
      reply(
        afterJob(
          "levels",
          "competitionNamed",
          [home.levels, query.level],
          (take) => list(quietly(take)),
        ),
      );
    },
  );
  const stats = program.command("stats").description("show bests, medals, streaks and progress");
  withStatsOptions(stats).action((game: string | undefined, options: StatsOptions) => {
    const query = { ...statsRequest(game, options), narrow };
    if (query.names.length > MOST_NAMES) throw new UsageError(`give at most ${MOST_NAMES} names.`);
    reply(withSecrets(home, (secrets) => {
      const report = statsReport(board, query, folderOf(visit), secrets);
      return { work: answerWith(report, "Name a game or a player.") };
    }));
  });
}
