// Runs of which only so many count: a daily, and a competition. Both take their tries from here.
import {
  isCasual,
  momentText,
  phaseAt,
  type Terms,
  timeText,
  triesText,
} from "../../engine/competition.ts";
import type { Attempt, RunChoices } from "../attempt.ts";
import { today, wallClock } from "../calendar.ts";
import { causeOf } from "../files.ts";
import { type LevelSet, termsOfSet } from "../levels/level-files.ts";
import type { ReplaySummary } from "../replay-format.ts";
import type { SavedRun } from "../saved-runs.ts";
import { graceLeft } from "./closing.ts";
import { competitionKey } from "./competitions.ts";
import { dailyKey, takeDailyTry } from "./dailies.ts";
import { latestTry, takeNextTry, type Try } from "./tries.ts";

/** Plain data. `key` is what its tries are kept under. */
export type Contest =
  | { key: string; gameId: string; day: string; terms?: undefined }
  | { key: string; terms: Terms };

/** Whether a run counts, as its player is told. */
export interface Ruling {
  isTry: boolean;
  text: string;
}

export const GUESTS_PRACTISE = "Practice: only a player with an SSH key has a try.";

/** What a run with these choices would be a try at, or practice for. */
export function contestAt(set: LevelSet, { day }: Pick<RunChoices, "day">): Contest | undefined {
  const gameId = set.game.about.id;
  if (day) return { key: dailyKey(gameId, day), gameId, day };
  const terms = termsOfSet(set);
  return terms && { key: competitionKey(set, terms), terms };
}

/** Which of the choices is not the competition's, if any. */
export function whyOffTerms(
  terms: Terms,
  { mode, first, difficulty, seed }: RunChoices,
): string | undefined {
  if (mode) return `a ${mode} is no part of the competition`;
  if (first > 0) return "a try starts at the first level";
  if (difficulty !== terms.difficulty) return `a try is played on ${terms.difficulty}`;
  return seed === undefined || seed === terms.seed ? undefined : "a try is not played on this seed";
}

/** The contest that a new run comes under. A casual competition has no say in what is no try. */
export function contestFor(
  set: LevelSet,
  choices: RunChoices,
  playerFolder: string | undefined,
): Contest | undefined {
  const contest = contestAt(set, choices);
  const isApart = contest?.terms && isCasual(contest.terms) &&
    whyPractice(contest, choices, playerFolder);
  return isApart ? undefined : contest;
}

export function triesLeft({ key, terms }: Contest, playerFolder: string | undefined): number {
  if (playerFolder === undefined) return 0;
  return Math.max(0, (terms?.tries ?? Infinity) - (latestTry(playerFolder, key)?.nth ?? 0));
}

function allUsed({ terms }: Contest): string {
  if (!terms) return "Practice: you have had today's try.";
  return `Practice: you have had your ${
    terms.tries === 1 ? "one try" : triesText(terms.tries ?? 0)
  }.`;
}

/** Why nobody has a try at the moment. */
function whyShut(terms: Terms): string | undefined {
  const { opens = 0, closes = 0, fault } = terms;
  return {
    faulty: `Practice: no try counts until the competition's "${fault}" setting is mended.`,
    coming: `Practice: the competition opens at ${momentText(opens)}.`,
    over: `Practice: the competition closed at ${momentText(closes, true)}.`,
    open: undefined,
  }[phaseAt(terms, wallClock.now())];
}

/** How many tries at a competition the player could begin at this moment. */
export function triesOpen(contest: Contest, playerFolder: string | undefined): number {
  return contest.terms && !whyShut(contest.terms) ? triesLeft(contest, playerFolder) : 0;
}

/** As far as can be told without taking a try. */
export function whyPractice(
  contest: Contest,
  choices: RunChoices,
  playerFolder: string | undefined,
): string | undefined {
  if (!contest.terms) {
    if (contest.day !== today()) return "Practice: only today's daily counts.";
    return playerFolder === undefined ? GUESTS_PRACTISE : undefined;
  }
  const other = whyOffTerms(contest.terms, choices);
  const refusal = whyShut(contest.terms) ?? (other && `Practice: ${other}.`);
  if (refusal) return refusal;
  // Nothing tells a guest who comes back from a new one.
  if (playerFolder === undefined) return GUESTS_PRACTISE;
  return triesLeft(contest, playerFolder) === 0 ? allUsed(contest) : undefined;
}

/** Practice has a competition's seed only once knowing the run by heart can win nothing. */
export function dealtChoices(
  contest: Contest,
  choices: RunChoices,
  playerFolder: string | undefined,
  isPractice: boolean,
): RunChoices {
  const { terms } = contest;
  if (terms?.seed === undefined || (choices.seed ?? terms.seed) !== terms.seed) return choices;
  const isDone = phaseAt(terms, wallClock.now()) === "over" ||
    (playerFolder !== undefined && triesLeft(contest, playerFolder) === 0);
  // With other choices, the last try may be saved and still to be finished.
  const isKnown = !isPractice || graceLeft(terms) <= 0 || (isDone && !whyOffTerms(terms, choices));
  return { ...choices, seed: isKnown ? terms.seed : undefined };
}

/** Puts the attempt `id` on disk as a try, if one is left. `name` is the one that its key has claimed. */
export function enterContest(
  playerFolder: string,
  contest: Contest,
  id: string,
  name?: string,
): Try | undefined {
  if (!contest.terms) return takeDailyTry(playerFolder, contest.gameId, contest.day, id);
  const wanted = { id, contest: contest.key, day: today(), name };
  return takeNextTry(playerFolder, wanted, contest.terms.tries ?? Infinity);
}

export function triedText({ terms }: Contest, { nth = 1 }: Pick<Try, "nth"> = {}): string {
  if (!terms) return "This is your one try that counts today.";
  const time = terms.closes === undefined ? "" : `, with ${timeText(terms, wallClock.now())}`;
  return `This is try ${nth}${terms.tries ? ` of ${terms.tries}` : ""}${time}.`;
}

export function afterTryText(contest: Contest, playerFolder: string | undefined): string {
  if (!contest.terms) return "After it, this daily is only practice.";
  const left = triesOpen(contest, playerFolder);
  if (left === 0) return "After it, this competition is only practice.";
  return left === Infinity
    ? "Your best try counts."
    : `After it, you have ${triesText(left)} left.`;
}

/** Marks the attempt as the try that `enter` gives, which is what `enterContest` did or threw. */
export function ruleOnTry(
  contest: Contest,
  attempt: Attempt,
  enter: () => Try | undefined,
): Ruling {
  let taken: Try | undefined;
  try {
    taken = enter();
  } catch (error) {
    return { isTry: false, text: `Practice: your try cannot be recorded: ${causeOf(error)}.` };
  }
  if (!taken) return { isTry: false, text: allUsed(contest) };
  if (contest.terms) attempt.competition = contest.key;
  if (taken.name) attempt.names = [taken.name];
  return { isTry: true, text: triedText(contest, taken) };
}

/** The key of the contest at which a saved run is a try. */
export function contestOfSaved({ gameId, day, competition }: ReplaySummary): string | undefined {
  return day ? dailyKey(gameId, day) : competition;
}

/** The saved run of a try that is unfinished. */
export function savedTry(key: string, saved: readonly SavedRun[]): SavedRun | undefined {
  return saved.find((run) => contestOfSaved(run) === key);
}

/** The try that goes on instead of a new run with these choices. */
export function tryToResume(
  contest: Contest,
  choices: RunChoices,
  saved: readonly SavedRun[],
): SavedRun | undefined {
  const isAsked = contest.terms
    ? !whyOffTerms(contest.terms, choices) && graceLeft(contest.terms) > 0
    : contest.day === today();
  return isAsked ? savedTry(contest.key, saved) : undefined;
}
