// The scores that a replay proves.
import { AGAIN } from "../../engine/buttons.ts";
import { termsOf } from "../../engine/competition.ts";
import type { Game } from "../../engine/game.ts";
import { isContest, type RunSetup } from "../../engine/setup.ts";
import { standingsOf } from "../../engine/standings.ts";
import { type Attempt, hasGeneratedLevels } from "../attempt.ts";
import { today } from "../calendar.ts";
import { quietly, sha256 } from "../files.ts";
import type { Home } from "../home.ts";
import { builtInSet } from "../levels/level-files.ts";
import { competitionKey } from "../progress/competitions.ts";
import { whyOffTerms } from "../progress/contests.ts";
import type { StoredReplay } from "../replay-format.ts";
import { findReplay, readReplay } from "../replays.ts";
import { nameOnScore, scoreOfAttempt } from "../results.ts";
import type { Reading } from "../scoreboard/reading.ts";
import { BOT_NAME, type Score } from "../scores.ts";
import { fingerprint } from "../tables.ts";
import { isFromReplay, isSamePlayer, isSameRun, scoresWhere } from "./merge.ts";

/** The fingerprints of the levels that earlier releases had built in. */
const FORMER_LEVELS: Record<string, string[]> = {
  firefighter: ["356a9258224909c0"],
  invaders: ["427be3f12166538c"],
  pacmaze: ["188d305bf1ebd881", "62d7b8cf07480edb"],
  escape: ["61c780fd7e114963"],
};

/** The same for one run, whatever its file is called and however it was packed. */
function runMark({ gameId, setup, presses, end }: StoredReplay): string {
  const { levels, difficulty, seed } = setup;
  const buttons = presses.map((own) => own.join());
  return sha256(
    JSON.stringify([gameId, fingerprint(levels), difficulty, seed, buttons, end.checksum]),
  );
}

function isOwnCampaign(game: Game, { levels }: RunSetup): boolean {
  const known = [fingerprint(builtInSet(game).levels), ...FORMER_LEVELS[game.about.id] ?? []];
  return known.includes(fingerprint(levels));
}

function demandFairTry({ set, competition, isSeedChosen, recording }: Attempt): void {
  const { setup } = recording.run;
  const terms = termsOf(set.levels);
  const hasLap = recording.presses.some((own) =>
    own.some((mask, at) => at % 2 === 0 && mask & AGAIN)
  );
  const isFair = terms && competition === competitionKey(set, terms) && !set.isBuiltIn &&
    setup.seats === 1 && !hasLap && isSeedChosen === (terms.seed !== undefined) &&
    !whyOffTerms(terms, { ...setup, seed: isSeedChosen ? setup.seed : undefined });
  if (!isFair) {
    throw new Error("it claims a place in a competition, and was not played on its terms");
  }
}

/** A replay brings its own levels, so it could claim a place in any table with easier ones. */
export function demandHonestLevels(attempt: Attempt): void {
  if (attempt.competition) return demandFairTry(attempt);
  const { set, recording: { run: { setup } } } = attempt;
  const { mode, day, seed, difficulty } = setup;
  if (day && day > today()) {
    throw new Error(`it is the daily of ${day}, which is yet to come`);
  }
  if (!set.isBuiltIn && mode !== "daily") return;
  if (!mode) {
    if (isOwnCampaign(set.game, setup)) return;
    throw new Error("it claims the built-in levels, and was played on others");
  }
  if (!hasGeneratedLevels(set, setup)) {
    throw new Error(
      `its stages are not those of ${day ? `the daily of ${day}` : `the rush with seed ${seed}`}`,
    );
  }
  if (day && difficulty !== "normal") {
    throw new Error(`it is a daily, and was played on ${difficulty}`);
  }
}

/** Bots take the last seats, unless the names show that one stood in for someone. */
function seatsOfPeople({ setup, bots = 0, names = [] }: StoredReplay): number[] {
  const seats = [...Array(setup.seats).keys()];
  const named = seats.filter((seat) => names[seat] !== BOT_NAME);
  return named.length === setup.seats - bots ? named : seats.slice(0, setup.seats - bots);
}

/** One for the run, or in a contest one for each person. `name` is the first person's. */
export function scoresOfReplay(attempt: Attempt, stored: StoredReplay, name?: string): Score[] {
  const { run } = attempt.recording;
  const people = seatsOfPeople(stored);
  const [first] = people;
  if (first === undefined) throw new Error("bots played every seat");
  const names = [...Array(run.setup.seats).keys()].map((seat) =>
    people.includes(seat)
      ? nameOnScore((seat === first ? name : undefined) ?? stored.names?.[seat] ?? "")
      : BOT_NAME
  );
  const whole = { ...scoreOfAttempt(attempt, ""), date: null };
  const mark = runMark(stored);
  const signed = (seat: number): Score => (
    { ...whole, id: sha256(mark + seat).slice(0, 16), name: names[seat] ?? "" }
  );
  if (!isContest(run.setup)) return [{ ...signed(first), ...names.length > 1 && { team: names } }];
  if (run.outcome === "playing") throw new Error("it is a contest that was broken off");
  return standingsOf(run).filter(({ seat }) => people.includes(seat))
    .map(({ seat, score, finishedAt = run.tick }) => ({
      ...signed(seat),
      score,
      ticks: finishedAt,
    }));
}

/** The score that we have already for a replay's run. A replay that was kept with it settles that. */
export function ownScoreFor(
  home: Home,
  reading: Reading,
  stored: StoredReplay,
  replayed: Score,
): Score | undefined {
  const { rows } = reading.index;
  const equals = scoresWhere(reading, (row) => rows.pointsOf(row) === replayed.score);
  const same = reading.find(replayed.id);
  const own = equals.get(replayed.score)?.find((each) => {
    if (isFromReplay(each) || !isSameRun(replayed, each)) return false;
    const path = findReplay(home, each.id);
    const kept = path && quietly(() => readReplay(path));
    return kept ? runMark(kept) === runMark(stored) : isSamePlayer(replayed, each);
  });
  return same && !same.removed ? same : own ?? same;
}
