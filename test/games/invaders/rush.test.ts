import { describe, expect, test } from "vitest";
import { FIRE, NONE, RIGHT } from "../../../src/engine/buttons.ts";
import { scoreOf } from "../../../src/engine/run.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { TUNING } from "../../../src/games/invaders/tuning.ts";
import { writeCampaign } from "../../../src/levels/native.ts";
import { readLevelFile } from "../../../src/levels/read.ts";
import { newRecording, playOn } from "../runs.ts";
import { addBomb, block, calm, CLASSIC, hold, shootFrom, shown, waitFor, wave } from "./support.ts";

const { stages, twists } = invaders.rush;
const isRush = true;
const twistOf = (id) => twists.find((twist) => twist.id === id);
const twisted = (id, seed) =>
  stages(seed).map((level, index) => twistOf(id)?.reshape?.(level, index) ?? level);
const rushOf = (seed, choices = {}) =>
  newRecording(invaders, twisted(choices.twist, seed), { mode: "rush", seed, ...choices });

describe("generated waves", () => {
  const reshaping = twists.filter(({ reshape }) => reshape).map(({ id }) => id);

  test.each(["none", ...reshaping])("read back as they were written, with twist %s", (id) => {
    for (let seed = 1; seed <= 6; seed++) {
      const levels = twisted(id, seed);
      const bytes = new TextEncoder().encode(writeCampaign(invaders.about, levels));
      const read = readLevelFile(bytes, [invaders], "rush").levels;
      expect(read.flatMap(({ problems }) => problems)).toEqual([]);
      expect(read.map(({ text }) => text)).toEqual(levels);
    }
  });

  test("change their scenery, get harder, and differ with the seed", () => {
    const levels = stages(1);
    levels.reduce((before, level) => {
      expect(level.settings.theme).not.toBe(before.settings.theme);
      return level;
    });
    const rates = levels.flatMap(({ settings }) => settings["fire-rate"] ?? []).map(Number);
    expect(rates).toEqual(rates.toSorted((a, b) => a - b));
    expect(rates.at(-1)).toBeGreaterThan(2 * rates[0]);
    const glyphs = levels.slice(0, 6).flatMap(({ rows }) => rows).join("");
    for (const glyph of "ABCDSFGLO") expect(glyphs).toContain(glyph);
    expect(stages(1)).toEqual(levels);
    expect(stages(2).map(({ rows }) => rows)).not.toEqual(levels.map(({ rows }) => rows));
  });
});

describe("in a rush", () => {
  test.each([["A", 24], ["O", 72]])("the wave %s closes in %i ticks", (grid, ticks) => {
    const state = calm(grid, [], { isRush, stage: 3 });
    state.aliens = [];
    state.boss?.health.fill(0);
    hold(state, NONE);
    expect(state.cannons[0].score).toBe(300);
    expect(waitFor(state, () => invaders.status(state).outcome === "cleared")).toBe(ticks);
  });

  test("the next wave holds fire, and leaves the cannon its place and its weapon", () => {
    const previous = calm("A", [], { isRush });
    hold(previous, RIGHT, 60);
    previous.cannons[0].weapon = { kind: "rapid", until: previous.clock + 200 };
    previous.aliens = [];
    waitFor(previous, () => invaders.status(previous).outcome === "cleared");
    const state = wave(`fire-rate: 4\n${CLASSIC}`, { isRush, previous });
    expect(shown(state)).toContain("CLEAR +100");
    expect(state.cannons[0]).toMatchObject({ x: previous.cannons[0].x, weapon: { until: 199 } });
    expect(waitFor(state, () => state.bombs.length > 0)).toBeGreaterThanOrEqual(100);
  });

  test("a hit costs one of five lives, and play goes on", () => {
    const state = calm("A", [], { isRush });
    addBomb(state, state.cannons[0].x, 21);
    hold(state, NONE, 30);
    expect(invaders.status(state)).toMatchObject({
      clock: 30,
      seats: [{ lives: 4, isAway: true }],
    });
  });

  test("a landing costs a life and its rank, and only the last life ends the run", () => {
    const state = calm(`lives: 2\ndrops: 2\nspeed: 4\n${block(3, 2)}`, ["march"], { isRush });
    waitFor(state, () => state.cannons[0].lives === 1);
    expect([state.phase, state.aliens.length, state.cannons[0].score]).toEqual(["playing", 3, 0]);
    expect(state.aliens[0].y).toBeLessThanOrEqual(12);
    waitFor(state, () => invaders.status(state).outcome === "lost");
    expect(state.cause).toBe("overrun by the aliens");
  });

  test("a boss that lands is thrown back too", () => {
    const state = calm("speed: 4\nO", ["march"], { isRush });
    waitFor(state, () => state.cannons[0].lives === 4);
    expect([state.phase, state.boss.y]).toEqual(["playing", 14]);
  });

  test("aiming scores many times what holding fire does", () => {
    const [aimed, held] = ["auto", "hold"].map((kind) => playOn(rushOf(1), kind, 20_000));
    expect([aimed.outcome, aimed.stagesCleared > 5]).toEqual(["won", true]);
    expect(scoreOf(aimed)).toBeGreaterThan(5 * scoreOf(held));
  });

  test("three cannons get through waves together", () => {
    expect(playOn(rushOf(1, { seats: 3 }), "auto", 3000).stagesCleared).toBeGreaterThan(1);
  });
});

describe("twists", () => {
  const under = (id, source) => calm(source, [], { tuning: twistOf(id).tune(TUNING) });
  const kindsIn = (levels) =>
    new Set(
      levels.flatMap(({ rows, script = [] }) => [
        ...rows,
        ...script.filter(({ action }) => action === "reinforce").map(({ argument }) => argument),
      ]).join("").match(/[ABCDS]/g),
    );

  test.each(twists.map(({ id }) => id))("%s has a first wave that can be won", (twist) => {
    const recording = rushOf(1, { twist });
    while (recording.run.stagesCleared === 0 && recording.run.outcome === "playing") {
      playOn(recording, "auto", 60);
    }
    expect(recording.run.stagesCleared).toBe(1);
  });

  test("Ricochet: a miss comes back at whoever stays put", () => {
    const state = under("ricochet", "A");
    shootFrom(state, 5.5);
    hold(state, NONE, 200);
    expect(state.cannons[0].lives).toBe(2);
  });

  test("Last Words: a kill drops a bomb", () => {
    const state = under("last-words", "AAA");
    shootFrom(state, 39.5);
    expect(state.bombs).toMatchObject([{ x: 39.5, heading: 0 }]);
  });

  test("Guided Shots: a shot follows the cannon", () => {
    const state = under("guided", "A");
    hold(state, FIRE);
    hold(state, RIGHT, 10);
    expect(state.cannons[0].shots).toMatchObject([{ x: 43.5 }]);
  });

  test("Chain Reaction: a kill takes those of its kind that touch it", () => {
    const state = under("chains", "ACACA\nCAAAC");
    shootFrom(state, 39.5);
    expect(state.aliens.map(({ kind }) => kind).sort().join("")).toBe("AACCCC");
    expect(state.cannons[0].score).toBe(40);
  });

  test("Railgun: a shot is there at once, and a miss jams the gun", () => {
    const state = under("railgun", "AAA");
    expect(hold(state, FIRE, 10)).toMatchObject([{ kind: "kill" }]);
    state.cannons[0].x = 5.5;
    hold(state, FIRE, 110);
    expect(state.cannons[0].shotsFired).toBe(2);
  });

  test.each([["stampede", "B"], ["mitosis", "S"], ["joust", "D"]])("%s has only %s", (id, kind) => {
    expect(kindsIn(twisted(id, 1))).toEqual(new Set(kind));
  });

  test("Joust: only lances fall, again and again", () => {
    const drops = twisted("joust", 1)[2].script.filter(({ action }) => action === "drop");
    expect(drops.map(({ argument }) => argument)).toEqual(Array(6).fill("lance"));
  });

  test("Armada: every wave but a fly-by has a boss", () => {
    for (const level of twisted("armada", 1)) {
      const { flyers, ship } = invaders.readLevel(level).level;
      expect(ship !== null).toBe(flyers.length === 0);
    }
  });
});
