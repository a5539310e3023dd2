// The most points with which a player has cleared each level, from which its medal follows.
import type { Difficulty, Game, LevelText } from "../../engine/game.ts";
import { plural } from "../../graphics/text.ts";
import { clearedStage, medalAt, METALS } from "../../levels/medals.ts";
import { type Attempt, earnsMedals } from "../attempt.ts";
import { isCount } from "../files.ts";
import { fingerprint } from "../tables.ts";
import { type Ledger, putEntry, readLedger } from "./ledger.ts";

interface LevelBest {
  /** The game, the level's fingerprint and the difficulty. */
  level: string;
  points: number;
}

const MEDALS: Ledger<LevelBest> = {
  file: "medals.jsonl",
  maxBytes: 64 * 1024,
  isEntry: ({ level, points }) => typeof level === "string" && isCount(points),
  keyOf: ({ level }) => level,
};

/** By content, so that a level keeps its medal when its set is renamed, reordered or added to. */
function levelKey({ about }: Game, level: LevelText, difficulty: Difficulty): string {
  return `${about.id} ${fingerprint([level])} ${difficulty}`;
}

/** For the stage that was cleared last, if it counts. Later laps are faster, and pay otherwise. */
export function latestClear(attempt: Attempt): LevelBest | undefined {
  const { run } = attempt.recording;
  const stage = clearedStage(run, run.stagesCleared - 1);
  if (!stage || stage.lap > 0 || !earnsMedals(attempt)) return undefined;
  return { level: levelKey(run.game, stage.level, run.setup.difficulty), points: stage.points };
}

export function keepLevelBest(playerFolder: string, fresh: LevelBest): void {
  const isAsGood = ({ level, points }: LevelBest): boolean =>
    level === fresh.level && points >= fresh.points;
  putEntry(playerFolder, MEDALS, (bests) => bests.some(isAsGood) ? undefined : fresh);
}

/** `pointsOn` gives nothing for a level that has not been cleared. */
export function readLevelBests(
  playerFolder: string | undefined,
  game: Game,
  difficulty: Difficulty,
): { pointsOn(level: LevelText): number | undefined; isEmpty: boolean; notice?: string } {
  const { entries, notice } = readLedger(playerFolder, MEDALS);
  const bests = new Map(entries.map(({ level, points }) => [level, points]));
  const known = new Map<LevelText, number | undefined>();
  function pointsOn(level: LevelText): number | undefined {
    if (bests.size > 0 && !known.has(level)) {
      known.set(level, bests.get(levelKey(game, level, difficulty)));
    }
    return known.get(level);
  }
  return { pointsOn, isEmpty: bests.size === 0, notice };
}

/** Such as "2 gold, 0 silver, 1 bronze of 15 levels". */
export function medalCounts(
  levels: readonly LevelText[],
  pointsOn: (level: LevelText) => number | undefined,
): string {
  const medals = levels.map((level) => medalAt(level, pointsOn(level) ?? -1));
  const counts = METALS.toReversed().map((metal) =>
    `${medals.filter((each) => each === metal).length} ${metal}`
  );
  return `${counts.join(", ")} of ${plural(levels.length, "level")}`;
}
