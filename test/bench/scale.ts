// Large windows, large levels, large score files, and play without a terminal.
import { spawn } from "node:child_process";
import { autopilot } from "../../src/engine/bots.ts";
import { startRun, stepRun } from "../../src/engine/run.ts";
import { GAMES } from "../../src/games/list.ts";
import { blankFrame, createFrame } from "../../src/graphics/frame.ts";
import { writeNative } from "../../src/levels/native.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { createCanvas, paint } from "../../src/terminal/painter.ts";
import { RunPicture } from "../../src/ui/picture/run-picture.ts";
import { ALONE } from "../../src/ui/picture/viewpoint.ts";
import { arcade, environment, LAUNCHER, writeIn } from "../support/command.ts";
import { UNICODE } from "../support/scenes.ts";
import { writeMillionScores } from "./large-home.ts";
import { inScratchHome, megabytes, percentile, row } from "./measure.ts";
import { REAL_TIME_GAMES } from "./peers.ts";

const gameOf = (id) => GAMES.find(({ about }) => about.id === id);

async function timed(action) {
  const start = performance.now();
  const result = await action();
  return { result, milliseconds: performance.now() - start };
}

/** Milliseconds for each tick of the autopilot's play, and for `also` after it. */
function tickTimes(game, levels, also = () => {}) {
  const run = startRun(game, {
    levels,
    first: 0,
    difficulty: "normal",
    seed: 1,
    rules: game.revisions.length,
    seats: 1,
  });
  const times = [];
  while (run.tick < 3000 && run.outcome === "playing") {
    const buttons = autopilot(run, 0);
    const start = performance.now();
    stepRun(run, [buttons]);
    also(run);
    if (run.ready === 0) times.push(performance.now() - start);
  }
  return times;
}

function* largeWindow() {
  const size = { width: 200, height: 60 };
  for (const game of REAL_TIME_GAMES.map(gameOf)) {
    const frame = createFrame(size);
    const canvas = createCanvas(frame, { palette: "256", unicode: true });
    const picture = new RunPicture();
    const high = percentile(
      tickTimes(game, builtInSet(game).levels, (run) => {
        picture.drawRun(blankFrame(frame, size), run, UNICODE, ALONE, []);
        paint(canvas, frame);
      }),
      0.99,
    );
    yield row(
      `${game.about.id}: frame at 200x60`,
      `p99 ${high.toFixed(2)} ms`,
      "under 2 ms",
      high < 2,
    );
  }
}

async function* simSpeed() {
  for (const game of REAL_TIME_GAMES) {
    for (const [player, runs, least] of [["idle", 300, 2000], ["auto", 10, 300]]) {
      const args = ["sim", game, "--player", player, "--runs", `${runs}`, "--json"];
      const { result, milliseconds } = await inScratchHome((home) =>
        timed(() => arcade(args, { home }))
      );
      const speed = JSON.parse(result.stdout).reduce((sum, { ticks }) => sum + ticks / 60, 0) /
        milliseconds * 1000;
      yield row(
        `${game}: sim, ${player}`,
        `${Math.round(speed)} x real time`,
        `at least ${least} x`,
        speed >= least,
      );
    }
  }
}

async function* largeMaze() {
  const game = gameOf("pacmaze");
  const maze = game.generate(1, { width: 250, height: 250 });
  const level = { ...maze, settings: { ...maze.settings, ghosts: "64" } };
  const { result, milliseconds } = await inScratchHome((home) => {
    const file = writeIn(home, "large.txt", writeNative(game.about, level));
    return timed(() => arcade(["levels", "check", file, "--json"], { home }));
  });
  const [{ ok, width, height, counts }] = JSON.parse(result.stdout);
  const subject = `${width}x${height}, ${counts.ghosts} ghosts`;
  yield row(
    `${subject}: check`,
    `${Math.round(milliseconds)} ms`,
    "under 1 s",
    ok && milliseconds < 1000,
  );
  const high = percentile(tickTimes(game, [level]), 0.99);
  yield row(`${subject}: tick`, `p99 ${high.toFixed(2)} ms`, "under 2 ms", high < 2);
}

async function commandOnMillion(home, command) {
  const child = spawn(LAUNCHER, command.split(" "), { env: environment(home), stdio: "ignore" });
  let peak = 0;
  const poll = setInterval(() => peak = megabytes(child.pid, "VmHWM") || peak, 10);
  const { result, milliseconds } = await timed(() =>
    new Promise((resolve) => child.on("exit", resolve))
  );
  clearInterval(poll);
  return row(
    `a million lines: ${command}`,
    `${(milliseconds / 1000).toFixed(2)} s, ${peak.toFixed(0)} MB`,
    "3 s, 200 MB",
    result === 0 && milliseconds < 3000 && peak < 200,
  );
}

function millionScores() {
  return inScratchHome(async (home) => {
    writeMillionScores(writeIn(home, ".arcade/scores.jsonl", ""));
    const rows = [];
    for (const command of ["scores", "scores --all --sort date", "stats"]) {
      rows.push(await commandOnMillion(home, command));
    }
    return rows;
  });
}

export async function* benchScale() {
  yield* largeWindow();
  yield* simSpeed();
  yield* largeMaze();
  yield* await millionScores();
}
