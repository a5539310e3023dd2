import { describe, expect, test } from "vitest";
import { FIRE, LEFT, NONE } from "../../../src/engine/buttons.ts";
import { invaders } from "../../../src/games/invaders/game.ts";
import { picture } from "../../support/scenes.ts";
import { addBomb, block, calm, CLASSIC, hold, shootFrom, strike, waitFor } from "./support.ts";

/** Every bomb dropped in `ticks` at a cannon that cannot die, with those in the air at the time. */
function bombsOf(state, ticks) {
  const drops = [];
  state.cannons[0].safeUntil = 1e9;
  for (let tick = 0; tick < ticks; tick++) {
    hold(state, NONE);
    const bomb = state.bombs.find(({ born }) => born === state.tick);
    if (bomb) drops.push({ ...bomb, others: state.bombs.filter((other) => other !== bomb) });
  }
  return drops;
}

describe("the player's shot", () => {
  test("kills the lowest alien, and each kind has its points", () => {
    const state = calm("C\nB\nA");
    const scores = [0, 1].map(() => {
      state.pace.march = 0;
      shootFrom(state, state.aliens[0].x + 2);
      return state.cannons[0].score;
    });
    expect(scores).toEqual([10, 30]);
    expect(picture(invaders, state).join()).toContain("+20");
  });

  test("clears the wave with a bonus for accuracy", () => {
    const state = calm("C");
    expect(shootFrom(state, state.aliens[0].x + 3)).toEqual([]);
    shootFrom(state, state.aliens[0].x);
    waitFor(state, () => invaders.status(state).outcome === "cleared");
    expect(state.cannons[0].score).toBe(30 + 5 * 20);
  });

  test("stops at the nearest target, however fast it is", () => {
    const tuning = structuredClone(invaders.revisions.at(-1).tuning);
    tuning.cannon.shotSpeed = 100;
    const state = calm("C\nA", [], { tuning });
    shootFrom(state, state.aliens[0].x);
    expect(state.aliens.map(({ kind }) => kind)).toEqual(["C"]);
  });

  test.each([0.1, 0.37, 1.9])("meets a bomb that falls %d rows a tick", (speed) => {
    const state = calm("A");
    addBomb(state, 5.5, 3, { speed });
    expect(shootFrom(state, 5.5)).toEqual(["hit"]);
    expect([state.bombs, state.cannons[0].score]).toEqual([[], 5]);
  });
});

describe("shields", () => {
  const shield = (state) => picture(invaders, state).slice(17, 20).map((row) => row.slice(36, 44));

  test("wear away cell by cell from below", () => {
    const state = calm("shields: 1\nA");
    expect(shield(state)).toEqual(["m######m", '###""###', '""    ""']);
    for (let shot = 0; shot < 3; shot++) expect(shootFrom(state, 39.5)).toEqual([]);
    hold(state, NONE, 30);
    expect(shield(state)).toEqual(["m## ###m", '### "###', '""    ""']);
    expect(shootFrom(state, 39.5)).toEqual(["kill"]);
  });

  test("stop a bomb of any speed, and wear from above", () => {
    const state = calm("shields: 1\nA");
    addBomb(state, 39.5, 16, { speed: 5 });
    hold(state, NONE, 30);
    expect(state.cannons[0].lives).toBe(3);
    expect(shield(state)[0][3]).not.toBe("#");
  });
});

describe("bombs", () => {
  test("fall straight from an A, both ways from a C, and never from a B", () => {
    const headings = (kind) =>
      new Set(bombsOf(calm(block(11, 2, kind), ["bombs"]), 2000).map(({ heading }) => heading));
    expect(["A", "B", "C"].map(headings)).toEqual([new Set([0]), new Set(), new Set([-1, 1])]);
  });

  test.each([[0, 144], [300, 48], [1100, 33], [2100, 24], [3100, 21]])(
    "at %i points wait for the others to be over %i ticks old",
    (score, ticks) => {
      const state = calm(CLASSIC, ["bombs"]);
      Object.assign(state.cannons[0], { score, hasHadExtraLife: true });
      state.pace.fall = 0.5;
      const drops = bombsOf(state, 3000);
      const gaps = drops.flatMap(({ born, others }) => others.map((other) => born - other.born));
      expect(Math.min(...gaps)).toBe(ticks + 1);
      expect(drops[0].born).toBeGreaterThanOrEqual(48);
    },
  );

  test("number three at most, and one for each alien", () => {
    const most = (grid) => {
      const state = calm(`fire-rate: 4\n${grid}`, ["bombs"]);
      return Math.max(...bombsOf(state, 1000).map(({ others }) => others.length + 1));
    };
    expect([CLASSIC, "A"].map(most)).toEqual([3, 1]);
  });

  test("come less often with a low fire-rate", () => {
    const count = (rate) => bombsOf(calm(`fire-rate: ${rate}\n${CLASSIC}`, ["bombs"]), 3000).length;
    expect(count(0.25)).toBeLessThan(count(1) / 3);
  });

  test.each([[9, 0.313], [8, 0.391]])("from %i aliens fall %d heights a second", (count, speed) => {
    const [bomb] = bombsOf(calm(block(count, 1), ["bombs"]), 100);
    expect(bomb.speed * 60 / 22).toBeCloseTo(speed);
  });

  test("from the lowest start still take 0.8 s to arrive", () => {
    const state = calm("A", ["bombs"], { stage: 9 });
    waitFor(state, () => state.bombs.length > 0);
    expect(waitFor(state, () => state.cannons[0].lives < 3)).toBeGreaterThanOrEqual(48);
  });

  test("that slant bounce off the walls", () => {
    const state = calm("A");
    addBomb(state, 2.5, 5, { heading: -1 });
    hold(state, NONE, 60);
    expect(state.bombs[0].x).toBeGreaterThan(4);
  });
});

describe("a charger", () => {
  function charging(header = "") {
    const state = calm(`${header}B.........A`, ["charges"]);
    const alien = state.aliens.find(({ kind }) => kind === "B");
    state.cannons[0].x = alien.x + 6;
    waitFor(state, () => alien.flight);
    return { state, alien };
  }

  test("gives a second of warning, and then hunts the cannon down", () => {
    const { state, alien } = charging();
    expect(picture(invaders, state)[alien.y]).toMatch(/!.{5}!/);
    expect(waitFor(state, () => alien.flight.phase === "diving")).toBeGreaterThanOrEqual(60);
    waitFor(state, () => alien.flight.phase === "homing");
    expect(state.cannons[0].lives).toBe(2);
  });

  test("can be dodged, and then goes back to its place", () => {
    const { state, alien } = charging();
    waitFor(state, () => alien.flight.y > 16);
    hold(state, LEFT, 15);
    waitFor(state, () => !alien.flight);
    expect([state.cannons[0].lives, state.aliens.length]).toEqual([3, 2]);
  });

  test("bounces off a shield, and takes a bite of it", () => {
    const { state, alien } = charging("shields: 4\n");
    const whole = [...state.shields];
    waitFor(state, () => !alien.flight);
    expect(state.cannons[0].lives).toBe(3);
    expect(state.shields).not.toEqual(whole);
  });

  test("is worth 50 in its dive", () => {
    const { state, alien } = charging();
    waitFor(state, () => alien.flight.y > 14);
    hold(state, FIRE, 20);
    expect(state.cannons[0].score).toBe(50);
  });
});

describe("saucers", () => {
  const LOW = { stage: 2 };

  test("come every 1536 ticks, counted in wave 1 from the first drop", () => {
    const [low, high] = [calm(CLASSIC, [], LOW), calm(CLASSIC, ["march"])];
    expect(waitFor(low, () => low.saucer)).toBe(1536);
    waitFor(high, () => high.aliens.at(-1).y === 2);
    expect(waitFor(high, () => high.saucer)).toBe(1535);
  });

  test.each(["AAAAAAA", `saucer: no\n${CLASSIC}`])("stay away from %j", (source) => {
    const state = calm(source, [], LOW);
    hold(state, NONE, 1600);
    expect(state.saucer).toBeNull();
  });

  test("come in a random order, and each kind has its value", () => {
    const values = (seed) => {
      const state = calm("saucer: 4\nAAAA\nAAAA", [], { ...LOW, seed });
      state.pace.march = 0;
      return [1, 2, 3, 4].map(() => {
        const before = state.cannons[0].score;
        waitFor(state, () => state.saucer && Math.abs(state.saucer.x - 40) < 1);
        strike(state, state.saucer.x, 2);
        return state.cannons[0].score - before;
      });
    };
    expect(values(1).sort((a, b) => a - b)).toEqual([50, 100, 150, 300]);
    expect(new Set([1, 2, 3].map((seed) => values(seed).join())).size).toBeGreaterThan(1);
  });

  test.each([80, 93, 200])("enter and leave off a screen %i wide", (width) => {
    const state = calm(CLASSIC, [], LOW);
    const sky = () => picture(invaders, state, { width, height: 22 })[0];
    const empty = sky();
    waitFor(state, () => state.saucer);
    const seen = [];
    for (; state.saucer; hold(state, NONE)) seen.push(sky() !== empty);
    expect([seen[0], seen[seen.length >> 1], seen.at(-1)]).toEqual([false, true, false]);
  });
});
