// Works out the numbers of one stage from the tuning, the level, the difficulty and the seats.
import { RUSH_TICKS } from "../../engine/game.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import type { Level } from "./level.ts";
import { mazeOf } from "./rules/maze.ts";
import { TILE_PIXELS } from "./rules/motion.ts";
import { type Setup, type StageRules, toTicks } from "./state.ts";
import { atStage, type Tuning } from "./tuning.ts";

/** In whole minutes unless the level says otherwise. `speed` is in pixels a tick. */
function timeLimit(level: Level, { timeLimit: usual }: Tuning, speed: number): number {
  if (!usual) return 0;
  const minute = toTicks(60);
  const tour = mazeOf(level).groundSize * TILE_PIXELS / speed;
  return level.timeLimit ?? minute * Math.ceil(usual.minutes + usual.tours * tour / minute);
}

function ownGhosts({ level: { ghosts }, seats, isVersus, tuning }: Setup): number {
  if (isVersus) return Math.max(0, ghosts - (seats - 1));
  return Math.min(MAX_CHASERS, ghosts + Math.ceil(ghosts * (seats - 1) * tuning.coop.moreGhosts));
}

function pausesOf(
  { tuning: { pauses, versus }, seats, isVersus, isRush }: Setup,
): Tuning["pauses"] {
  if (isVersus) return { ...pauses, ...versus.pauses };
  if (isRush) return { ...pauses, gulp: 0, cheering: 0 };
  return seats > 1 ? { ...pauses, gulp: 0 } : pauses;
}

export function stageRules(setup: Setup): StageRules {
  const { level, stage, lap, difficulty, tuning, seats, isVersus = false, isRush = false } = setup;
  const { versus } = tuning;
  const handicap = tuning.difficulties[difficulty];
  const lapPace = 1 + Math.min(lap * tuning.lapPace, tuning.lapPaceLimit);
  const playerPace = tuning.fullSpeed / 100 * level.speed * handicap.pace * lapPace;
  const byStage = atStage(tuning.frightSeconds, stage);
  // A maze's own time would otherwise keep later laps as gentle as the first.
  const teamShare = isVersus ? 1 : tuning.coop.frightShares[seats - 2] ?? 1;
  const seconds = handicap.fright * teamShare *
    (level.frightened === null ? byStage : level.frightened / (lap + 1));
  const flashes = seconds > 1 && !isVersus ? tuning.flashes : tuning.briefFlashes;
  const speeds = atStage(tuning.speeds, stage);
  return {
    speeds,
    playerPace,
    ghostPace: playerPace * handicap.ghostPace,
    frightTicks: Math.min(toTicks(seconds), isVersus ? versus.mostFrightTicks : Infinity),
    frightShare: handicap.fright / (lap + 1),
    longestChain: level.hasChain ? tuning.longestChain : 1,
    flashingTicks: (2 * flashes - 1) * tuning.flashTicks,
    waveTicks: atStage(tuning.waves, stage).map(toTicks),
    idleTicks: toTicks(atStage(tuning.idleSeconds, stage)),
    ragePellets: atStage(tuning.ragePellets, stage),
    housePellets: atStage(tuning.housePellets, stage),
    fruitKind: atStage(tuning.fruitKind, stage),
    limit: isVersus || isRush ? 0 : timeLimit(level, tuning, speeds.player * playerPace),
    ghosts: ownGhosts(setup),
    isNonstop: !isVersus && (isRush || seats > 1),
    pauses: pausesOf(setup),
    // The last turn must not be cut short by a rush's budget.
    turnTicks: Math.min(
      versus.turnTicks,
      isRush ? RUSH_TICKS / seats - versus.pauseTicks : Infinity,
    ),
  };
}
