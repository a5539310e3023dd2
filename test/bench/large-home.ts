// A home with ten times what a busy server has.
import { appendFileSync } from "node:fs";
import { autopilot } from "../../src/engine/bots.ts";
import { DOWN, NONE, UP } from "../../src/engine/buttons.ts";
import { MAX_REPLAY_TICKS, recordTick } from "../../src/engine/replay.ts";
import { GAMES, gameWithId } from "../../src/games/list.ts";
import { writeNative } from "../../src/levels/native.ts";
import { newAttempt, storedReplayOf } from "../../src/store/attempt.ts";
import { newId } from "../../src/store/files.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { writeReplay } from "../../src/store/replays.ts";
import { scoreOfAttempt, writeResult } from "../../src/store/results.ts";
import { newSavePath } from "../../src/store/saved-runs.ts";
import { writeIn } from "../support/command.ts";
import { LEVELS, scoreLine } from "../support/levels.ts";
import { checkScene } from "../support/scenes.ts";

export const LEVEL_FILES = 5000;
export const LARGE_MAZES = 32;

export function writeMillionScores(path) {
  for (let batch = 0; batch < 100; batch++) {
    const line = (_, index) =>
      scoreLine({
        game: GAMES[index % 4].about.id,
        score: (batch * 10_000 + index) * 7919 % 1_000_003,
      });
    appendFileSync(path, Array.from({ length: 10_000 }, line).join(""));
  }
}

/** The autopilot, a minute short of six hours. The clock is run down in a corner of the last maze. */
function sixHours() {
  const { game, levels } = builtInSet(gameWithId("pacmaze"));
  const corner = checkScene(game, LEVELS.corner.replace("game: pacmaze", "time-limit: 360m")).text;
  const set = { game, name: "Six hours", isBuiltIn: false, levels: [levels[0], corner] };
  const attempt = newAttempt(set, { first: 0, difficulty: "easy", seed: 1 });
  const { run } = attempt.recording;
  while (run.tick < MAX_REPLAY_TICKS - 3600) {
    if (run.outcome !== "playing") throw new Error("the long run has ended");
    const shuffling = run.tick % 20 ? NONE : run.tick % 40 ? UP : DOWN;
    recordTick(attempt.recording, [run.stagesCleared ? shuffling : autopilot(run, 0)]);
  }
  return attempt;
}

/** The newest score has the long replay, and `playerFolder` has it as a saved run. */
export function furnishLargeHome(home, playerFolder) {
  const attempt = sixHours();
  const replay = storedReplayOf(attempt);
  writeMillionScores(writeIn(home.folder, "scores.jsonl", ""));
  writeResult(home, { score: scoreOfAttempt(attempt, "six"), replay });
  writeReplay(newSavePath(playerFolder, newId()), replay);
  const write = (name, game, seed, size) =>
    writeIn(home.levels, name, writeNative(game.about.id, game.generate(seed, size)));
  const maze = gameWithId("pacmaze");
  for (let seed = 0; seed < LARGE_MAZES; seed++) {
    write(`0-large/${seed}.txt`, maze, seed, { width: 250, height: 250 });
  }
  for (let seed = 0; seed < LEVEL_FILES; seed++) {
    write(`level-${seed}.txt`, GAMES[seed % 3], seed % 50);
  }
}
