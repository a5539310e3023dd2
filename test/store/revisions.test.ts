// The arcade as a later release might have it: every game has gained a revision, and one seats four.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { toReplay } from "../../src/engine/replay.ts";
import { GAMES } from "../../src/games/list.ts";
import { newAttempt } from "../../src/store/attempt.ts";
import { findHome } from "../../src/store/home.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { scoreOfAttempt, writeResult } from "../../src/store/results.ts";
import { listSavedRuns } from "../../src/store/saved-runs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { builtInTable, tableTitle } from "../../src/store/tables.ts";
import { newRecording, playOn } from "../games/runs.ts";
import { SHIPPED_GAMES } from "../games/shipped.ts";
import { smallestGame } from "../games/smallest-game.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { scoreLine } from "../support/levels.ts";
import { loadAttempt, replayedRun, replayIn, saveAttempt } from "../support/replays.ts";

const CHANGES = {
  firefighter: { fallSpeed: 20 },
  invaders: { accuracyPoints: 0 },
  pacmaze: { pelletPoints: 15 },
  escape: { parPoints: 500 },
};
const REVISED = SHIPPED_GAMES.map((game) => {
  const [first] = game.revisions;
  const tuning = { ...first.tuning, ...CHANGES[game.about.id] };
  return { ...game, revisions: [first, { readyTicks: 30, countedEvents: [], tuning }] };
});

beforeAll(() => {
  const listed = GAMES.splice(0, Infinity, ...REVISED, smallestGame);
  return () => GAMES.splice(0, Infinity, ...listed);
});

const GOLDEN = join(ROOT, "test/fixtures/golden");
const gameOf = (id) => REVISED.find(({ about }) => about.id === id);

function withEvent(replay, kind) {
  const { game } = replay;
  return { ...replay, game: { ...game, step: (...args) => [...game.step(...args), { kind }] } };
}

function stored(attempt) {
  const path = join(scratchFolder(), "run.replay");
  saveAttempt(path, attempt);
  return path;
}

function homeOfRelease1() {
  const folder = scratchFolder();
  cpSync(join(GOLDEN, "home-1"), folder, { recursive: true });
  return folder;
}

describe.each(SHIPPED_GAMES.map(({ about }) => about.id))("%s with a second revision", (id) => {
  const game = gameOf(id);
  const folder = join(GOLDEN, "rules-1", id);
  const golden = () => replayIn(join(folder, "level-01-normal.replay"));

  test("plays a golden replay of each level under revision 1, even with a new event on every tick", () => {
    for (const name of readdirSync(folder).filter((name) => /^level.*normal/.test(name))) {
      const run = replayedRun(withEvent(replayIn(join(folder, name)), "footstep"));
      expect(run.revision, name).toBe(game.revisions[0]);
    }
  });

  test("a golden replay is spoilt by the new tuning, the new pause or a counted event", () => {
    const [old, { tuning, readyTicks }] = game.revisions;
    const under = (change) => ({
      ...golden(),
      game: { ...game, revisions: [{ ...old, ...change }] },
    });
    expect(() => replayedRun(under({ tuning }))).toThrow("as it was recorded");
    expect(() => replayedRun(withEvent(golden(), "hit"))).toThrow("as it was recorded");
    // In a game of turns the first press ends the pause.
    if (game.about.isTurnBased) return;
    expect(() => replayedRun(under({ readyTicks }))).toThrow("as it was recorded");
  });

  test("a saved run continues under revision 1, and scores in that table", () => {
    const folder = homeOfRelease1();
    const attempt = loadAttempt(listSavedRuns(folder).find(({ gameId }) => gameId === id).path);
    const savedAt = attempt.recording.run.tick;
    const run = playOn(attempt.recording, "auto", 600);
    expect(run.tick).toBeGreaterThan(savedAt);
    expect(run.state.tuning).toEqual(game.revisions[0].tuning);
    expect(loadAttempt(stored(attempt)).recording.run.state).toEqual(run.state);
    const home = findHome({ ARCADE_HOME: folder });
    const board = openScoreboard(home.scores);
    const score = scoreOfAttempt(attempt, "old");
    writeResult(home, { score });
    const today = builtInTable(game, "normal");
    expect(board.scoresIn({ ...today, rules: 1 }).map(({ id }) => id)).toContain(score.id);
    expect(board.scoresIn(today)).toEqual([]);
  });

  test("a new run takes revision 2, under which no event matters", () => {
    const attempt = newAttempt(builtInSet(game), { first: 0, difficulty: "normal", seed: 1 });
    expect(attempt.recording.run.ready).toBe(30);
    const { state } = playOn(attempt.recording, "auto", 1300);
    expect(state.tuning).toEqual(game.revisions[1].tuning);
    const replay = replayIn(stored(attempt));
    expect(replay.setup.rules).toBe(2);
    const silent = { ...game, step: (...args) => (game.step(...args), []) };
    for (const changed of [withEvent(replay, "hit"), { ...replay, game: silent }]) {
      expect(replayedRun(changed).state).toEqual(state);
    }
  });
});

test("a replay from later rules asks for an update", () => {
  const attempt = newAttempt(builtInSet(gameOf("invaders")), { first: 0, difficulty: "easy" });
  attempt.recording.run.setup.rules = 3;
  expect(() => loadAttempt(stored(attempt))).toThrow("later rules (3): update arcade");
});

test("revisions never share a table, a line without one is revision 1, and old tables say so", () => {
  const lines = [{ score: 1 }, { score: 2, rules: 1 }, { score: 3, rules: 2 }].map(scoreLine);
  const board = openScoreboard(writeIn(scratchFolder(), "scores.jsonl", lines.join("")));
  const tables = board.tables();
  expect(
    tables.map((table) => [
      tableTitle(table, tables),
      board.scoresIn(table).map(({ score }) => score),
    ]),
  )
    .toEqual([["built-in, normal", [3]], ["built-in, normal, rules 1", [2, 1]]]);
});

test.each([2, 3, 4])("a file keeps the buttons of %i seats, and plays them exactly", (seats) => {
  const levels = [smallestGame.generate(1)];
  const recording = newRecording(smallestGame, levels, { seats });
  playOn(recording, "random", 700);
  expect(new Set(recording.presses.map(String)).size).toBe(seats);
  const set = { game: smallestGame, name: "Field", isBuiltIn: false, levels };
  const again = loadAttempt(stored({ set, recording })).recording;
  expect(toReplay(again)).toEqual(toReplay(recording));
  expect(again.run.state).toEqual(recording.run.state);
});
