// What can be done on another thread. A job takes and returns plain data. A long one returns Work,
// so that it takes turns with the others, shows its progress and can be called off.
import { claimName, inviteKey } from "../club/claims.ts";
import { keepHouse } from "../club/housekeeping.ts";
import { type Derivation, withDerivations } from "../engine/derived.ts";
import type { LevelText } from "../engine/game.ts";
import { type Masks, playOn } from "../engine/playback.ts";
import type { RunSetup } from "../engine/setup.ts";
import { dealStage, type DealtStage, type Stage } from "../engine/stages.ts";
import type { Work } from "../engine/work.ts";
import { gameWithId } from "../games/list.ts";
import { describeLevels } from "../levels/describe.ts";
import { type RunChoices, runSetup } from "../store/attempt.ts";
import { readPlain } from "../store/files.ts";
import {
  checkLevelEntry,
  levelsForVisitors,
  listLevelEntries,
} from "../store/levels/custom-levels.ts";
import { loadInstalled } from "../store/levels/installed.ts";
import { BUILT_IN } from "../store/levels/level-files.ts";
import { keepBestRun } from "../store/progress/best-runs.ts";
import { competitionNamed, findCompetitions } from "../store/progress/competitions.ts";
import { enterContest } from "../store/progress/contests.ts";
import { keepLevelBest } from "../store/progress/level-bests.ts";
import { endTry } from "../store/progress/tries.ts";
import { MAX_REPLAY_BYTES } from "../store/replay-format.ts";
import { loadReplay, writeReplay } from "../store/replays.ts";
import { abandonSavedRun, trimSavedRuns, writeResult } from "../store/results.ts";
import { discardSavedRun } from "../store/saved-runs.ts";
import { saveSettings } from "../store/settings.ts";

const JOBS = {
  dealStage: (gameId: string, setup: RunSetup, stage: Stage): [DealtStage, Derivation[]] =>
    withDerivations(() => dealStage(gameWithId(gameId), setup, stage)),
  setUpRun: (gameId: string, choices: RunChoices): RunSetup =>
    runSetup({ game: gameWithId(gameId), name: BUILT_IN, isBuiltIn: true, levels: [] }, choices),
  playOn: (gameId: string, setup: RunSetup, snapshot: string, masks: Masks): Work<string> =>
    playOn(gameWithId(gameId), setup, snapshot, masks),
  loadReplay,
  replayBytes: (path: string): Uint8Array => readPlain(path, MAX_REPLAY_BYTES),
  levelsForVisitors,
  describeLevels: (gameId: string, levels: LevelText[]): string =>
    describeLevels(gameWithId(gameId), levels),
  claimName,
  inviteKey,
  keepHouse,
  listLevelEntries,
  checkLevelEntry,
  loadInstalled,
  writeReplay,
  writeResult,
  discardSavedRun,
  abandonSavedRun,
  trimSavedRuns,
  saveSettings,
  keepLevelBest,
  keepBestRun,
  findCompetitions,
  competitionNamed,
  enterContest,
  endTry,
};

export type JobName = keyof typeof JOBS;
export type JobArguments<Name extends JobName> = Parameters<(typeof JOBS)[Name]>;
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]> extends
  Work<infer Result> ? Result
  : ReturnType<(typeof JOBS)[Name]>;

/** Any job as Work. One that is not long is done before its first yield. */
export function* workOf<Name extends JobName>(
  name: Name,
  values: JobArguments<Name>,
): Work<JobResult<Name>> {
  const result = (JOBS[name] as (...values: unknown[]) => unknown)(...values);
  const isWork = result instanceof Object && "next" in result;
  return (isWork ? yield* result as Work<unknown> : result) as JobResult<Name>;
}
