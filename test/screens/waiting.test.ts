// Screens whose work is done in the background, with jobs that end only when the test says so.
import { expect, test } from "vitest";
import { toReplay } from "../../src/engine/replay.ts";
import { checksum } from "../../src/engine/run.ts";
import { finish } from "../../src/engine/work.ts";
import { solve } from "../../src/games/escape/rules/solver.ts";
import { gameWithId } from "../../src/games/list.ts";
import { openCustomLevels } from "../../src/screens/menu/custom-levels.ts";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { startPlay } from "../../src/screens/play/play.ts";
import { openReplay } from "../../src/screens/play/replay.ts";
import { checkLevelEntry } from "../../src/store/levels/custom-levels.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { loadReplay } from "../../src/store/replays.ts";
import { testCabinet, testContext } from "../support/cabinet.ts";
import { ROOT, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY } from "../support/pty.ts";
import { replayedRun } from "../support/replays.ts";

function heldJobs() {
  const context = testContext();
  const real = context.background;
  const jobs = [];
  const run = (lane, name, values, done) => {
    const job = { name, values, finish: () => (job.cancel(), real.run(lane, name, values, done)) };
    jobs.push(job);
    return Object.assign(job, {
      progress: () => 0.5,
      cancel: () => jobs.includes(job) && jobs.splice(jobs.indexOf(job), 1),
    });
  };
  return { jobs, context: { ...context, background: { ...real, run } } };
}

const ESCAPE = builtInSet(gameWithId("escape"));
const CHOICES = { first: 0, difficulty: "normal", seed: 1 };

test("a long wait shows its progress, and Esc calls the job off", async () => {
  const { jobs, context } = heldJobs();
  const { after } = testCabinet(
    (cabinet) => (openMenu(cabinet), startPlay(cabinet, ESCAPE, CHOICES)),
    { context },
  );
  expect(await after("", 200)).not.toContain("ONE MOMENT");
  expect(await after("", 200)).toMatch(/Setting up the level[^]*#{15}\.{15}/);
  expect(await after(KEY.escape, 100)).not.toContain("ONE MOMENT");
  expect(jobs).toEqual([]);
});

test("a flood of restarts has one room dealt at a time", async () => {
  const { jobs, context } = heldJobs();
  const { after } = testCabinet((cabinet) => startPlay(cabinet, ESCAPE, CHOICES), { context });
  jobs[0].finish();
  for (let burst = 0; burst < 38; burst++) await after("pj\ry".repeat(10));
  expect(jobs.map(({ name }) => name)).toEqual(["dealStage"]);
});

test("the next room is dealt during this one, and only its closing waits for that", async () => {
  const { jobs, context } = heldJobs();
  const { after, cabinet } = testCabinet((cabinet) => startPlay(cabinet, ESCAPE, CHOICES), {
    context,
  });
  jobs[0].finish();
  await after("");
  const { run } = cabinet.match;
  const { moves } = solve(run.state.room, run.state.position, 1e6);
  expect(await after(moves.map((move) => KEY[move]).join(""), 5000)).toMatch(/SCORE 1000.*ROOM 1/);
  jobs[0].finish();
  expect(await after("", 2000)).toContain("ROOM 2");
  expect(checksum(replayedRun(toReplay(cabinet.match.options.recording)))).toBe(checksum(run));
});

test("of many seeks only the last is played", async () => {
  const { jobs, context } = heldJobs();
  const checked = finish(loadReplay(`${ROOT}/test/fixtures/golden/rules-1/invaders/win.replay`));
  const { after } = testCabinet((cabinet) => openReplay(cabinet, checked), { context });
  expect(await after(KEY.right.repeat(9), 1000)).toMatch(/SEEKING 0:45/);
  expect(jobs).toHaveLength(1);
  jobs[0].finish();
  expect(await after("", 1100)).toContain("REPLAY 0:46");
});

test("custom levels are listed at once, only those near the mark are checked, and only once", async () => {
  const { jobs, context } = heldJobs();
  for (let count = 0; count < 100; count++) {
    writeIn(context.home.levels, `${count}.txt`, LEVELS.door);
  }
  async function open() {
    const { after } = testCabinet(openCustomLevels, { context });
    jobs[0].finish();
    expect(await after("")).toMatch(/> 0\.txt +checking/);
    const checks = [];
    while (jobs[0]) checks.push(jobs[0].values), jobs[0].finish();
    expect(await after("")).toMatch(/> One Step +Escape/);
    return checks;
  }
  expect(await open()).toHaveLength(12);
  expect((await open()).map((values) => checkLevelEntry(...values))).toEqual(
    new Array(12).fill(undefined),
  );
});

test("a folder at any depth is playable, and so are the files of one that is no campaign", async () => {
  const context = testContext();
  const files = {
    "mixed/a": "door",
    "mixed/b": "shaft",
    "pack/one/1": "shaft",
    "pack/one/2": "corner",
  };
  for (const [name, level] of Object.entries(files)) {
    writeIn(context.home.levels, `${name}.txt`, LEVELS[level]);
  }
  const { after } = testCabinet(openCustomLevels, { context });
  expect(await after("")).toMatch(/mixed +has an error[^]*one +Pac-maze +2 levels/);
  expect(await after("\rj\r")).toContain("MAZE 1: Shaft");
  expect(await after("qqj\r\r")).toMatch(/SCORE 0[^]*MAZE 1: Shaft/);
});
