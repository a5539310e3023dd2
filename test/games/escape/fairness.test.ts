import { describe, expect, it } from "vitest";
import { NONE } from "../../../src/engine/buttons.ts";
import { DIRECTIONS } from "../../../src/engine/grid.ts";
import { createRng, pick } from "../../../src/engine/rng.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { hasNoWayOut, solve } from "../../../src/games/escape/rules/solver.ts";
import { takeTurn } from "../../../src/games/escape/rules/turn.ts";
import { ASCII, checkScene, hold, holdUntil, picture, startScene } from "../../support/scenes.ts";
import { level, press, scene, settle, shown } from "./support.ts";

/** One step west lets the monster cut off the corridor. */
const JUNCTION = "######## #.P....E ###.#### ###.#### ###M#### ########";
const HARD = { difficulty: "hard" };
const caption = (state) => picture(escape, state).at(-1).trim();

describe("a step back", () => {
  it.each([["easy", 950], ["normal", 900]])(
    "undoes a turn, and two on %s leave %i",
    (difficulty, score) => {
      const state = scene(JUNCTION, "", { difficulty });
      press(state, "xddxxx");
      expect([shown(state), escape.status(state).clock]).toEqual([JUNCTION, 0]);
      expect(caption(state)).toBe("There is no step to take back.");
      press(state, "ddddd");
      expect(settle(state)).toMatchObject({ seats: [{ score }], outcome: "cleared" });
    },
  );

  it("undoes a catch, however long the player thinks", () => {
    const state = scene("EP.M");
    press(state, "ds");
    hold(escape, state, NONE, 600);
    expect(caption(state)).toBe("Caught! X steps back, Space gives up.");
    press(state, "xa");
    expect(settle(state)).toMatchObject({ seats: [{ score: 950 }], outcome: "cleared" });
  });

  it.each([
    [{ fire: "z", special: "space" }, "Caught! Space steps back, Z gives up."],
    [{ special: "space" }, "Caught! Space steps back."],
    [{ fire: "x" }, "Caught! X gives up."],
    [{}, "Caught! Pause to start again."],
  ])("is offered by the player's own keys, %j", (keys, text) => {
    const state = scene("EP.M");
    press(state, "d");
    expect(picture(escape, state, undefined, { ...ASCII, keys }).at(-1).trim()).toBe(text);
  });

  it("is refused on hard, and after the last that a room allows", () => {
    const hard = scene("P..E", "", HARD);
    press(hard, "dx");
    expect([hard.position.turn, caption(hard)]).toEqual([1, expect.stringMatching(/^No step/)]);
    const state = scene("EP.M");
    press(state, "dx".repeat(999) + "dx");
    expect(settle(state)).toMatchObject({ outcome: "lost", cause: "caught by a monster" });
  });
});

describe("no way out", () => {
  it("is said at once in place of the points, until the step is taken back", () => {
    const state = scene(JUNCTION);
    press(state, "a");
    expect(caption(state)).toBe("No way out! X steps back, Space gives up.");
    press(state, "xd");
    expect(caption(state)).toBe("Par is 5 turns, worth 950.");
  });

  it("ends the room when the player gives up, and on hard at once", () => {
    const [normal, hard] = [scene(JUNCTION), scene(JUNCTION)];
    hard.challenge = hard.tuning.challenges.hard;
    press(normal, " a ");
    press(hard, "a");
    for (const state of [normal, hard]) {
      expect(caption(state)).toMatch(/^There is no way out, so the game is over/);
      expect(settle(state)).toMatchObject({ outcome: "lost", cause: "left with no way out" });
    }
  });

  it("agrees with a full search, along random walks", () => {
    const rng = createRng(1);
    let lost = 0;
    for (let seed = 0; seed < 25; seed++) {
      const { room, start } = startScene(escape, "size: 7x5\nmonsters: 2\nwalls: 3", { seed });
      for (let at = start, steps = 0; steps < 20; steps++) {
        const next = takeTurn(room, at, pick(rng, DIRECTIONS));
        if (next?.fate !== "inside") continue;
        const isLost = solve(room, at = next, 1e7).verdict === "impossible";
        expect(hasNoWayOut(room, at)).toBe(isLost);
        lost += Number(isLost);
      }
    }
    expect(lost).toBeGreaterThan(20);
  });

  it("is not claimed where the search runs out of work", () => {
    const rows = Array.from({ length: 60 }, (_, y) => ".".repeat(58) + (y < 59 ? "#." : ".."));
    const state = scene(rows.with(0, `${".".repeat(57)}P#E`).join(" "));
    press(state, "a");
    expect(state.isStuck).toBe(false);
  });
});

describe("the par route", () => {
  function watch(state) {
    press(state, " ");
    const seen = new Set();
    holdUntil(
      escape,
      state,
      NONE,
      () => !state.review || !seen.add(shown(state.review).split(" ")[1]),
    );
    return [...seen];
  }

  it("plays after a loss, which then stands", () => {
    const state = scene("E.P.M");
    press(state, "d ");
    expect(caption(state)).toMatch(/Space: par route$/);
    const offer = (keys) => picture(escape, state, undefined, { ...ASCII, keys }).at(-1);
    expect(offer({ fire: "z" })).toContain("Z: par route");
    expect(offer({})).not.toContain("par route");
    expect(watch(state)).toEqual(["#E.P.M#", "#EP.M.#", "#P..M.#"]);
    expect(settle(state).outcome).toBe("lost");
  });

  it("holds up no one after a win, and is on offer in the next room until the first step", () => {
    const previous = scene("P.E");
    press(previous, "dadd");
    const isOver = () => escape.status(previous).outcome === "cleared";
    expect(holdUntil(escape, previous, NONE, isOver)).toBe(previous.tuning.closingTicks);
    const state = scene("P...E", "", { previous, stage: 2 });
    expect(caption(state)).toMatch(/Space: room 1 in par$/);
    expect(watch(state)).toEqual(["#P.E#", "#.PE#", "#..P#"]);
    press(state, " dd ");
    expect([state.review, state.position.turn, state.score]).toEqual([null, 1, 900]);
  });
});

describe("limits", () => {
  it("lets the player out on the last turn, and says when it is too late for that", () => {
    const state = scene("P..E", "time-limit: 5 turns");
    press(state, "da");
    expect([state.isStuck, escape.status(state).limit]).toEqual([false, 5]);
    press(state, "da");
    expect(state.isStuck).toBe(true);
    press(state, "xdd");
    expect(settle(state).outcome).toBe("cleared");
  });

  it.each([["time-limit: 4", 2], ["", 452]])("ends a room with %j", (setting, paces) => {
    const state = scene("P...E", setting);
    press(state, "da".repeat(paces) + "x");
    expect(settle(state)).toMatchObject({ outcome: "lost", cause: "ran out of turns" });
  });

  it("warns of a limit that par does not fit", () => {
    expect(checkScene(escape, level("P..E", "time-limit: 2")).problems)
      .toMatchObject([{
        severity: "warning",
        line: 2,
        message: expect.stringMatching(/2 turns, but one in 3/),
      }]);
  });
});

it.each([
  ["", 9],
  ["exit-wall: any\nmoving-exit: yes\nwormholes: 2", 9],
  ["size: 3x2", 3],
  ["exit-wall: any\n---\n" + ".......\n......P\n.......", 5],
])("deals no trivial room for %j", (source, least) => {
  const pars = Array.from({ length: 25 }, (_, seed) => startScene(escape, source, { seed }).par);
  expect(Math.min(...pars)).toBeGreaterThanOrEqual(least);
});
