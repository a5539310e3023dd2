import { describe, expect, test } from "vitest";
import { autopilot, createBot } from "../../../src/engine/bots.ts";
import { FIRE, LEFT, NONE } from "../../../src/engine/buttons.ts";
import { scoreOf, startRun, stepRun } from "../../../src/engine/run.ts";
import { writeNative } from "../../../src/levels/native.ts";
import { readLevelFile } from "../../../src/levels/read.ts";
import { hold } from "../../support/scenes.ts";
import { causeOf, dropAt, game, ONE_FIRE, plainText, scene, wait, waitUntil } from "./scene.ts";

const { stages, twists } = game.rush;
const TUNING = game.revisions.at(-1).tuning;
const twistOf = (id) => twists.find((twist) => twist.id === id);
const reshaped = (seed, twist) => stages(seed).map(twist?.reshape ?? ((level) => level));
const rushScene = (land = ONE_FIRE, settings = {}, setup = {}) =>
  scene(land, settings, { isRush: true, ...setup });

function playRush(bot, { twist, seats = 1, until = Infinity } = {}) {
  const setup = { first: 0, difficulty: "normal", seed: 1, rules: 2, mode: "rush", seats };
  const run = startRun(game, { ...setup, levels: reshaped(1, twist), twist: twist?.id });
  while (run.outcome === "playing" && run.stagesCleared < until) {
    stepRun(run, run.state.planes.map(({ seat }) => bot(run, seat)));
  }
  return run;
}

describe("the stages of a rush", () => {
  test.each([undefined, ...twists].map((twist, index) => [twist?.id, twist, index]))(
    "have no flaw, and come back whole from a file, with the twist %s",
    (_id, twist, index) => {
      for (const level of [0, 1, 2].flatMap((step) => reshaped(3 * index + step, twist))) {
        const bytes = new TextEncoder().encode(writeNative(game.about, level));
        const [{ text, problems }] = readLevelFile(bytes, [game], "rush").levels;
        expect([text, problems]).toEqual([level, []]);
      }
    },
  );

  test("follow from the seed, never look alike twice running, and build up to a titan", () => {
    const levels = stages(4);
    expect(stages(4)).toEqual(levels);
    expect(stages(5)[0].rows).not.toEqual(levels[0].rows);
    const themes = levels.map(({ settings }) => settings.theme);
    expect(themes.filter((theme, index) => theme === themes[index + 1])).toEqual([]);
    expect(levels.findIndex(({ rows }) => rows.join().includes("V"))).toBe(6);
    expect(levels.filter(({ settings }) => !settings.hint)).toEqual([]);
  });

  test("take good play to the titan, and let aimless play see most of the time for little", () => {
    const [good, aimless] = [autopilot, createBot("random", 1)].map((bot) => playRush(bot));
    expect([good.outcome, good.stagesCleared >= 6]).toEqual(["won", true]);
    expect(aimless.spent).toBeGreaterThan(100 * 60);
    expect(scoreOf(good)).toBeGreaterThan(10 * scoreOf(aimless));
  });

  test("are cleared by a crew", () => {
    expect(playRush(autopilot, { seats: 3, until: 3 }).stagesCleared).toBe(3);
  });
});

describe("in a rush", () => {
  function won() {
    const state = rushScene(ONE_FIRE, { streaks: "yes" });
    state.fires[0].size = 0.5;
    dropAt(state, 42);
    return state;
  }

  test("a fire pays triple, and the bonuses come at once and in one line", () => {
    const state = won();
    const bonus = (state.par * 50) + 1000;
    expect(state.planes[0].score).toBe(300 + bonus);
    expect(plainText(state)).toContain(`ALL FIRES OUT +${bonus}`);
    expect(waitUntil(state, () => game.status(state).outcome === "cleared")).toBeLessThan(60);
    expect(state.planes[0].score).toBe(300 + bonus);
  });

  test("the plane flies on into the next stage, whose fires wait a moment", () => {
    const previous = won();
    hold(game, previous, LEFT, 45);
    const state = rushScene(ONE_FIRE, {}, { previous });
    expect(state.planes[0]).toMatchObject({ x: previous.planes[0].x, heading: -1, streak: 1 });
    wait(state, 80);
    expect(state.fires[0].size).toBe(5);
    wait(state, 20);
    expect(state.fires[0].size).toBeGreaterThan(5);
  });

  test("a fire that gets away costs a plane, and only the last ends the run", () => {
    const state = rushScene("__3_______3_________", { lives: 2, "time-limit": "20s" });
    waitUntil(state, () => state.planes[0].lives === 1);
    expect(state.fires.map(({ size }) => size)).toEqual([4, 4]);
    expect(plainText(state)).toContain("A FIRE GOT AWAY");
    expect(game.status(state)).toMatchObject({ outcome: "playing", cause: undefined, limit: 0 });
    waitUntil(state, () => game.status(state).outcome === "lost");
    expect([state.planes[0].lives, causeOf(state)]).toEqual([0, "let a fire get out of control"]);
  });

  test("the forest's line costs one plane, and grounds a partner who had no other", () => {
    const state = rushScene("____T2T_____", { forest: "90%" }, { seats: 2 });
    state.planes[1].lives = 1;
    waitUntil(state, () => state.setback);
    wait(state, 400);
    expect(state.planes.map(({ lives, downAt }) => [lives, downAt])).toEqual([
      [2, null],
      [0, state.setback.at],
    ]);
  });
});

describe("a twist", () => {
  const LAKE = "__________2____~~~__";

  /** A scene as the twist would make it, were it the rush's stage at `index`. */
  function twisted(id, land = ONE_FIRE, settings = {}, index = 0) {
    const { reshape = (level) => level, tune } = twistOf(id);
    const level = reshape({ name: "", settings, rows: [land] }, index);
    return rushScene(level.rows[0], level.settings, { tuning: tune(TUNING) });
  }

  test.each(twists.map((twist) => [twist.id, twist]))("%s fits, and can be won", (_id, twist) => {
    expect(`${twist.name}|${twist.note}`).toMatch(/^[ -~]{1,16}\|[ -~]{1,44}$/);
    expect(playRush(autopilot, { twist, until: 2 }).stagesCleared).toBe(2);
  });

  test("Bombing Run locks the rudder, drops sticks and sends no kaiju", () => {
    const state = twisted("bombing-run", ONE_FIRE, { kaiju: "1" });
    hold(game, state, LEFT | FIRE, 45);
    expect(state.planes[0]).toMatchObject({ heading: 1, dropped: 5 });
    expect([state.kaiju, state.dragon.health]).toEqual([null, 3]);
  });

  test("One Bucket puts a large fire out with its only load", () => {
    const state = twisted("one-bucket", LAKE.replace("2", "3"));
    dropAt(state, 42);
    expect([state.fires, state.planes[0].water]).toEqual([[], 0]);
  });

  test("Thick Smoke hides a fire until the plane is near", () => {
    const state = twisted("thick-smoke");
    expect(plainText(state)).not.toMatch(/[%&#]/);
    state.planes[0].x = 36;
    expect(plainText(state)).toMatch(/&[^]*\[###/);
  });

  test.each([["level", 2], ["spark", 0]])(
    "Hydra: a fire from a %s leaves %i sparks",
    (cause, n) => {
      const state = twisted("hydra", "TTTTTTTTTT2TTTTTTTTT");
      Object.assign(state.fires[0], { size: 0.5, cause });
      dropAt(state, 42);
      expect(state.sparks).toHaveLength(n);
    },
  );

  test("Backdraft feeds the fires with a miss, but never to the end", () => {
    const state = twisted("backdraft", "_____2____2_________");
    state.fires[1].size = 9;
    dropAt(state, 70);
    expect(state.fires.map(({ size }) => size.toFixed(1))).toEqual(["5.8", "9.3"]);
  });

  test("Leaky Tank drains with no drop, down to nothing", () => {
    const state = twisted("leaky-tank", LAKE);
    const waterAfter = (ticks) => {
      for (let tick = 0; tick < ticks; tick++) {
        state.planes[0].x = 20;
        game.step(state, [NONE]);
      }
      return state.planes[0].water;
    };
    expect([0, 110, 600].map(waterAfter)).toEqual([8, 6, 0]);
  });

  test("Long Drift carries a load far from where it was dropped", () => {
    const state = twisted("long-drift");
    state.wind = { speed: 6, goal: 6, shiftsAt: 1000 };
    dropAt(state, 30);
    expect(state.planes[0].onTarget).toBe(1);
  });

  test("Air Mail slows water and sends retardant at once", () => {
    const state = twisted("air-mail");
    hold(game, state, FIRE, 85);
    expect([state.planes[0].dropped, state.powerUp.kind]).toEqual([1, "retardant"]);
  });

  test("Big Game brings both monsters by the third stage, at a bounty", () => {
    const state = twisted("big-game", ONE_FIRE, {}, 2);
    expect(state.dragon).not.toBeNull();
    Object.assign(state.kaiju, { x: 20, health: 1 });
    dropAt(state, 20);
    expect(state.planes[0].score).toBe(4000);
  });

  test("Titan Day raises a titan where a house stood", () => {
    const state = twisted("titan-day", "___H______2_________");
    expect(state.titan).toMatchObject({ x: 14, health: 2 });
  });
});
