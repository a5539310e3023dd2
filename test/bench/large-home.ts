// A home with ten times what a busy server has.
import { appendFileSync } from "node:fs";
import { autopilot } from "../../src/engine/bots.ts";
import { DOWN, NONE, UP } from "../../src/engine/buttons.ts";
import { MAX_REPLAY_TICKS, recordTick } from "../../src/engine/replay.ts";
import { GAMES, gameWithId } from "../../src/games/list.ts";
import { writeNative } from "../../src/levels/native.ts";
import { newAttempt, storedReplayOf } from "../../src/store/attempt.ts";
import { newId } from "../../src/store/files.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { writeReplay } from "../../src/store/replays.ts";
import { scoreOfAttempt, writeResult } from "../../src/store/results.ts";
import { newSavePath } from "../../src/store/saved-runs.ts";
import { DIFFICULTIES } from "../../src/engine/game.ts";
import { mix } from "../../src/graphics/noise.ts";
import { removal, renaming } from "../../src/store/scoreboard/amend.ts";
import { lineOf } from "../../src/store/scores.ts";
import { writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { checkScene } from "../support/scenes.ts";

export const LEVEL_FILES = 5000;
export const LARGE_MAZES = 32;

const NAMES = [
  "ABC",
  ...Array.from({ length: 299 }, (_, at) => (at * 131 + 1296).toString(36).toUpperCase()),
];

/** The nth of a million, over the year to `now`. The first fifth are as the first release wrote them. */
function scoreAmongMillion(nth, now) {
  const pick = (salt, count) => (mix(mix(salt, nth), 1) >>> 0) % count;
  const date = new Date(now - (1e6 - nth) * 31_536).toISOString();
  const { id: game } = GAMES[pick(1, 4)].about;
  const name = NAMES[pick(2, NAMES.length)];
  const hex = (salt) => pick(salt, 2 ** 24).toString(16).padStart(6, "0");
  const score = game === "escape" ? 50 * (1 + pick(3, 300)) : 10 * (1 + pick(3, 9000));
  const difficulty = DIFFICULTIES[pick(4, 3)];
  const old = { id: hex(5) + hex(6), game, name, score, level: "built-in", difficulty, date };
  if (nth < 200_000) return { ...old, id: old.id.slice(2) };
  const medals = Array.from({ length: 1 + pick(7, 12) }, (_, level) => "-bsg"[pick(20 + level, 4)]);
  const team = [name, NAMES[pick(8, 10)]];
  const daily = { mode: "daily", day: date.slice(0, 10), difficulty: "normal" };
  const kinds = [
    { medals: medals.join("") },
    { medals: medals.join("") },
    { level: `Level ${pick(9, 200)}`, set: `${pick(9, 200)}`.padStart(16, "f"), medals: "g" },
    { mode: "rush" },
    { mode: "rush", together: "race", players: 2 + pick(10, 3) },
    { together: "coop", players: 2, team },
    daily,
    daily,
    { ...daily, guest: true },
    { ...daily, together: "coop", players: 2 + pick(10, 2), team },
  ];
  return { ...old, rules: 2, ticks: 600 + pick(11, 30_000), ...kinds[pick(12, kinds.length)] };
}

/** One line in twenty renames the score before it, and one in 5,000 removes it. */
export function writeMillionScores(path) {
  const now = Date.now();
  const lineAt = (nth) => {
    if (nth % 20 !== 19) return lineOf(scoreAmongMillion(nth, now));
    const earlier = scoreAmongMillion(nth - 1, now);
    return lineOf(nth % 5000 === 19 ? removal(earlier) : renaming(earlier, NAMES[nth % 7]));
  };
  for (let first = 0; first < 1e6; first += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, (_, at) => lineAt(first + at)).join(""));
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
    writeIn(home.levels, name, writeNative(game.about, game.generate(seed, size)));
  const maze = gameWithId("pacmaze");
  for (let seed = 0; seed < LARGE_MAZES; seed++) {
    write(`0-large/${seed}.txt`, maze, seed, { width: 250, height: 250 });
  }
  for (let seed = 0; seed < LEVEL_FILES; seed++) {
    write(`level-${seed}.txt`, GAMES[seed % 3], seed % 50);
  }
}
