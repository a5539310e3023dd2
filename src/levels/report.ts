import { clashesIn, isTerm } from "../engine/competition.ts";
import type { Flaw, Game, LevelText } from "../engine/game.ts";
import type { Size } from "../graphics/geometry.ts";
import { isError, type Place, type Problem, TOP_OF_FILE, warningAt } from "./problems.ts";
import { isForgiven } from "./settings.ts";

/** What reading one level found. */
export interface LevelReport extends Size {
  /** Absent when the file does not say which game it is for. */
  game?: Game;
  format: string;
  name: string;
  counts: Record<string, number>;
  problems: Problem[];
  /** Present when the level can be played. */
  text?: LevelText;
  /** Where a problem with the level as a whole is shown. */
  at?: Place;
  /** Where each term of a competition is, since its problems may show only in the whole set. */
  termsAt?: Record<string, Place>;
}

const MAX_PROBLEMS = 100;

/** In file order, and cut short where a wrong file would fill many screens. */
function capped(problems: readonly Problem[]): Problem[] {
  const sorted = problems.toSorted((a, b) => a.line - b.line || a.column - b.column);
  const rest = sorted.splice(MAX_PROBLEMS);
  const worst = rest.find(isError) ?? rest[0];
  return worst ? [...sorted, { ...worst, message: `and ${rest.length} more problems` }] : sorted;
}

export function refusal(
  format: string,
  name: string,
  problems: Problem[],
  game?: Game,
): LevelReport {
  return { game, format, name, width: 0, height: 0, counts: {}, problems: capped(problems) };
}

/** Leaves out a setting that is all that spoils the level, where a fault in it is forgiven. */
function readForgivingly(
  game: Game,
  text: LevelText,
): ReturnType<Game["readLevel"]> & { text: LevelText } {
  const read = game.readLevel(text);
  const [error, another] = read.flaws.filter(isError);
  if (!error?.key || another || !isForgiven(error.key, game.about)) return { ...read, text };
  const { [error.key]: _ignored, ...settings } = text.settings;
  const eased = { ...text, settings };
  const reread = game.readLevel(eased);
  const warning: Flaw = {
    ...error,
    severity: "warning",
    message: `${error.message}. Until then it is ignored`,
  };
  return { ...reread, flaws: [warning, ...reread.flaws], text: eased };
}

/** Has the game check a level, and adds what it finds to the problems of the file itself. */
export function checkLevel(
  game: Game,
  written: LevelText,
  source: {
    format: string;
    problems: readonly Problem[];
    placeOf(flaw: Pick<Flaw, "cell" | "key">): Place;
    /** Those that can be told only once the game has counted what is in the level. */
    problemsGiven?(counts: Record<string, number>): Problem[];
  },
): LevelReport {
  const { text, flaws, size, counts, left } = readForgivingly(game, written);
  const atStart = left === undefined ? counts : { [game.about.counted ?? ""]: left };
  const problems = capped([
    ...source.problems,
    ...source.problemsGiven?.(atStart) ?? [],
    ...flaws.map((flaw): Problem => {
      const { line, column } = source.placeOf(flaw);
      return { severity: flaw.severity, line, column, message: flaw.message };
    }),
  ]);
  const terms = Object.keys(text.settings).filter(isTerm);
  const playable = problems.some(isError) ? undefined : text;
  return {
    game,
    format: source.format,
    name: text.name,
    ...size,
    counts,
    problems,
    text: playable,
    at: source.placeOf({}),
    ...terms.length > 0 &&
      { termsAt: Object.fromEntries(terms.map((key) => [key, source.placeOf({ key })])) },
  };
}

/** The files of one set, with a warning wherever the terms of its competition clash. */
export function withClashes<File extends { levels: LevelReport[] }>(
  files: readonly File[],
): File[] {
  const sound = files.flatMap(({ levels }) => levels).filter(({ text }) => text);
  const clashes = clashesIn(sound.flatMap(({ text }) => text ?? []));
  if (clashes.length === 0) return [...files];
  const warned = (report: LevelReport): LevelReport => {
    const warnings = clashes.filter(({ level }) => sound[level] === report)
      .map(({ key, message }) => warningAt(report.termsAt?.[key] ?? TOP_OF_FILE, message));
    return { ...report, problems: capped([...report.problems, ...warnings]) };
  };
  return files.map((file) => ({ ...file, levels: file.levels.map(warned) }));
}
