// Plays a run to its end over several sittings while the disk fails once, and sees what is left.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { createRng, pick, randomInt } from "../../src/engine/rng.ts";
import { scoreOf } from "../../src/engine/run.ts";
import { finish } from "../../src/engine/work.ts";
import { gameWithId } from "../../src/games/list.ts";
import { Cabinet } from "../../src/screens/cabinet.ts";
import { sharedContext } from "../../src/screens/context.ts";
import { continueRun, startPlay } from "../../src/screens/play/play.ts";
import { findHome } from "../../src/store/home.ts";
import { findReplay } from "../../src/store/replays.ts";
import { isOutranked, listSavedRuns } from "../../src/store/saved-runs.ts";
import { openScoreboard } from "../../src/store/scoreboard/board.ts";
import { IN_MEMORY } from "./command.ts";
import { loadAttempt } from "./replays.ts";
import { manualTime } from "./time.ts";

/**
 * "kill": nothing more reaches the disk, and a write is cut short. "power": as well, what was not
 * synced is gone. "refusal": one step fails. "full": every step that needs room fails, for a while.
 */
export const FAULTS = ["kill", "power", "refusal", "full"];

const ROOM = { name: "Room", settings: {}, rows: ["###", "#PE", "###"] };
const SET = {
  game: gameWithId("escape"),
  name: "Rooms",
  isBuiltIn: false,
  levels: [ROOM, ROOM, ROOM],
};
const FINAL_SCORE = 3000;
const NEED_ROOM = ["openSync", "writeSync", "writeFileSync", "mkdirSync", "fsyncSync"];
const WRITES = ["writeSync", "writeFileSync"];
const CHANGES = [...NEED_ROOM, "renameSync", "rmSync", "chmodSync"];

/** Counts the steps that change the disk, and spoils the one numbered `at`. */
function faultyDisk(fault, at, beforeStep) {
  const real = Object.fromEntries(CHANGES.map((name) => [name, fs[name]]));
  const paths = new Map();
  /** The length that each file is known to have on the platter. */
  const synced = new Map();
  let isInside = false;
  const disk = {
    steps: 0,
    isDead: false,
    isFull: false,
    /** Runs `action` on the real disk. */
    aside(action) {
      isInside = true;
      try {
        return action();
      } finally {
        isInside = false;
      }
    },
    restore() {
      Object.assign(fs, real);
      syncBuiltinESMExports();
    },
  };

  function perform(name, [target, ...rest]) {
    // Syncing is only noted, which is what makes thousands of rounds quick.
    if (name === "fsyncSync") return void synced.delete(paths.get(target));
    const path = paths.get(target);
    if (WRITES.includes(name) && !synced.has(path)) synced.set(path, fs.fstatSync(target).size);
    const result = real[name](target, ...rest);
    if (name === "openSync") paths.set(result, target);
    if (name === "renameSync" && synced.has(target)) synced.set(rest[0], synced.get(target));
    return result;
  }

  function strike(name, [target, content]) {
    if (WRITES.includes(name)) {
      perform("writeSync", [target, content.slice(0, content.length >> 1)]);
    }
    disk.isDead = fault === "kill" || fault === "power";
    disk.isFull = fault === "full";
    if (fault !== "power") return;
    for (const [path, length] of synced) if (fs.existsSync(path)) fs.truncateSync(path, length);
  }

  function step(name, values) {
    if (name === "openSync" && !/[wa]/.test(values[1]) && !(values[1] & fs.constants.O_CREAT)) {
      return perform(name, values);
    }
    if (!disk.isDead && (fault !== "power" || synced.size === 0)) beforeStep();
    const isStruck = disk.steps++ === at;
    if (isStruck) strike(name, values);
    if (isStruck || disk.isDead || (disk.isFull && NEED_ROOM.includes(name))) {
      throw Object.assign(new Error("no space"), { code: "ENOSPC" });
    }
    return perform(name, values);
  }

  for (const name of CHANGES) {
    fs[name] = (...values) =>
      isInside ? real[name](...values) : disk.aside(() => step(name, values));
  }
  syncBuiltinESMExports();
  return disk;
}

function onDisk(home, board = openScoreboard(home.scores)) {
  finish(board.catchUp());
  const scores = board.tables().flatMap((table) => board.scoresIn(table));
  const saves = listSavedRuns(home.folder).filter((saved) => !isOutranked(saved, board));
  const best = Math.max(
    0,
    ...scores.map(({ score }) => score),
    ...saves.map(({ end }) => end.score),
  );
  return { scores, saves, best };
}

/** Continues the `saved` run, or else starts one, and plays up to `rooms` rooms of it. */
function sitting(home, disk, { saved, rooms, leave, name, calm }) {
  const time = manualTime();
  const port = { write() {}, size: () => ({ width: 80, height: 24 }), env: {} };
  const cabinet = new Cabinet(
    port,
    { ...sharedContext(home, time), playerFolder: home.folder },
    (own) => {
      own.screens.open({});
      if (saved) continueRun(own, saved);
      // A chosen seed earns no medals, whose steps would only repeat those of the pace file.
      else startPlay(own, SET, { first: 0, difficulty: "normal", seed: 1 });
    },
  );
  // Drawing has no part in this, and would take most of the time.
  cabinet.terminal.canShow = () => false;
  const press = (keys, ms) => {
    cabinet.terminal.receive(new TextEncoder().encode(keys));
    time.pass(ms);
  };
  if (saved) press("p", 0);
  for (let room = 0; room < rooms && cabinet.match?.run.outcome === "playing"; room++) {
    press("d", calm);
  }
  const hasWon = cabinet.match?.run.outcome === "won";
  // Enter cuts the ending short.
  if (hasWon) press("\r", 1000), press(name, 0);
  else if (leave === "save") press("pjjjj\r", 0);
  if (leave !== "at once") disk.isFull = false, press("", 6000);
  const { error, messages } = cabinet.close(0);
  disk.isFull = false;
  if (error) throw error;
  return {
    isUnsavedScoreShown: hasWon && messages.some((text) => text.includes(`"score":${FINAL_SCORE}`)),
  };
}

/** Returns how many steps there were. Throws if anything was lost or doubled. */
export function playWithFault(seed, fault, at) {
  const rng = createRng(seed);
  const home = findHome({ ARCADE_HOME: fs.mkdtempSync(join(IN_MEMORY, "arcade-fault-")) });
  const demand = (isTrue, what) => {
    if (!isTrue) throw new Error(`seed ${seed}, ${fault} at step ${at}: ${what}`);
  };
  let promised = 0;
  const watching = openScoreboard(home.scores);
  const disk = faultyDisk(
    fault,
    at,
    () => promised = Math.max(promised, onDisk(home, watching).best),
  );
  try {
    for (let count = 0, saved;; count++) {
      demand(count < 10, "the run never ends");
      const { isUnsavedScoreShown } = sitting(home, disk, {
        saved,
        rooms: count === 0 ? 1 : randomInt(rng, 1, 2),
        leave: pick(rng, ["at once", "later", "save"]),
        name: pick(rng, ["abc\r", "ab", "\r"]),
        calm: pick(rng, [1000, 3000]),
      });
      const wasKilled = disk.isDead;
      disk.isDead = false;
      const { scores, saves, best } = disk.aside(() => onDisk(home));
      demand(best >= promised, `${promised} points were on disk, and now ${best}`);
      demand(scores.length + saves.length <= 1, "the run is there twice");
      [saved] = saves;
      const [score] = scores;
      if (!score) {
        demand(
          wasKilled || fault === "full" || fault === "refusal" || saves.length === 1,
          "nothing was saved",
        );
        demand(!isUnsavedScoreShown || wasKilled || fault === "full", "a score was given up on");
        continue;
      }
      const replay = findReplay(home, score.id);
      demand(score.score === FINAL_SCORE, `the score is ${score.score}`);
      demand(replay || fault === "full" || fault === "refusal", "the replay is missing");
      demand(
        !replay || scoreOf(loadAttempt(replay).recording.run) === FINAL_SCORE,
        "the replay is wrong",
      );
      return disk.steps;
    }
  } finally {
    disk.restore();
    fs.rmSync(home.folder, { recursive: true, force: true });
  }
}
