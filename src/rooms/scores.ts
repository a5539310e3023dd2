// What a round puts in the tables: one score for a team, or one for each person in a contest.
import { isPlaying } from "../engine/race.ts";
import { placeOf, scoreOf } from "../engine/run.ts";
import { isContest } from "../engine/setup.ts";
import { standingsOf } from "../engine/standings.ts";
import type { Attempt } from "../store/attempt.ts";
import { newId } from "../store/files.ts";
import { nameOnScore, scoreOfAttempt } from "../store/results.ts";
import { BOT_NAME, type Score } from "../store/scores.ts";
import { type Player, seatName } from "./places.ts";

/** Writes a score. `attempt` comes with its first statement, for the replay. */
export type Recorder = (score: Score, attempt?: Attempt) => void;

interface Entry {
  /** One for each seat that it stands for. A bot's has none. */
  players: readonly (Player | undefined)[];
  score: Score;
}

/** Under the names that its players have now. */
function signed({ players, score }: Entry): Score {
  const names = players.map((player) => player ? nameOnScore(player.name) : BOT_NAME);
  return {
    ...score,
    name: names[players.findIndex(Boolean)] ?? BOT_NAME,
    team: score.together === "coop" ? names : undefined,
    guest: players.some((player) => player?.isGuest) || undefined,
  };
}

/** A bot earns nothing. Of a contest that was broken off, only a lane that had ended counts. */
function entriesOf(attempt: Attempt, players: Entry["players"]): Entry[] {
  const { run } = attempt.recording;
  const whole = scoreOfAttempt(attempt, "");
  if (!isContest(run.setup)) {
    return players.some(Boolean) && scoreOf(run) > 0 ? [{ players, score: whole }] : [];
  }
  return standingsOf(run)
    .filter(({ seat, score }) =>
      players[seat] && score > 0 && !(isPlaying(run) && isPlaying(placeOf(run, seat)[0]))
    )
    .map(({ seat, score, finishedAt }) => ({
      players: [players[seat]],
      score: { ...whole, id: newId(), score, ticks: finishedAt ?? run.tick },
    }));
}

/** The scores of one round, which are written as it is made. */
export class ScoreSheet {
  private readonly entries: readonly Entry[];

  /** `players` has who played each seat. */
  constructor(attempt: Attempt, players: Entry["players"], private readonly record: Recorder) {
    attempt.names = players.map((player, seat) => seatName(seat, player));
    attempt.bots = players.filter((player) => !player).length;
    this.entries = entriesOf(attempt, players);
    for (const entry of this.entries) record(entry.score = signed(entry), attempt);
  }

  has(id: string | undefined): boolean {
    return this.entries.some(({ score }) => score.id === id);
  }

  scoreOf(player: Player | undefined): Score | undefined {
    return this.entryOf(player)?.score;
  }

  /** Puts the player's new name on what they have scored. */
  signAgain(player: Player): void {
    const entry = this.entryOf(player);
    if (entry) this.record(entry.score = { ...signed(entry), edit: (entry.score.edit ?? 0) + 1 });
  }

  private entryOf(player: Player | undefined): Entry | undefined {
    return player && this.entries.find(({ players }) => players.includes(player));
  }
}
