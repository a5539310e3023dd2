// What a round puts in the tables: one score for a team, or one for each person in a contest.
import { scoreOf, seatScores } from "../engine/run.ts";
import { isContest } from "../engine/setup.ts";
import { standingsOf } from "../engine/standings.ts";
import { newId } from "../store/files.ts";
import { nameOnScore, scoreOfAttempt } from "../store/results.ts";
import { BOT_NAME, type Score } from "../store/scores.ts";
import type { Place } from "./places.ts";
import type { Round } from "./round.ts";

export interface Entry {
  /** The seats whose people it belongs to. */
  seats: number[];
  score: Score;
}

/** Under the names that its seats have now. */
export function signed({ seats, score }: Entry, places: readonly Place[]): Score {
  const nameAt = (seat: number): string =>
    seats.includes(seat) ? nameOnScore(places[seat]?.name ?? "") : BOT_NAME;
  return {
    ...score,
    name: nameAt(seats[0] ?? 0),
    team: score.together === "coop" ? places.map((_, seat) => nameAt(seat)) : undefined,
    guest: seats.some((seat) => places[seat]?.isGuest) || undefined,
  };
}

/** A seat that a bot has played earns nothing, and a contest that was broken off nothing at all. */
export function entriesOf(round: Round, places: readonly Place[]): Entry[] {
  const { attempt } = round;
  const { run } = attempt.recording;
  const people = [...places.keys()].filter((seat) => !round.isBotsWork(seat));
  attempt.bots = places.length - people.length;
  const whole = { ...scoreOfAttempt(attempt, ""), medals: undefined };
  if (!isContest(run.setup)) {
    return people.length > 0 && scoreOf(run) > 0 ? [{ seats: people, score: whole }] : [];
  }
  if (run.outcome === "playing") return [];
  return standingsOf(run).filter(({ seat }) => people.includes(seat) && seatScores(run)[seat])
    .map(({ seat, score, finishedAt }) => ({
      seats: [seat],
      score: { ...whole, id: newId(), score, ticks: finishedAt ?? run.tick },
    }));
}
