import { describe, expect, it } from "vitest";
import { escape } from "../../../src/games/escape/game.ts";
import { startScene } from "../../support/scenes.ts";
import { press, scene, settle, shown } from "./support.ts";

describe("steps", () => {
  it("plays presses on consecutive ticks, each at once", () => {
    const state = scene("P... .... ...E", "border: no");
    press(state, "ddsa");
    expect(shown(state)).toBe(".... .P.. ...E");
    expect(state.position.turn).toBe(4);
    expect(escape.status(state).waiting).toBe(false);
    expect(settle(state).waiting).toBe(true);
  });

  it.each(["border: yes", "border: no"])("charges no turn for a bump with %s", (border) => {
    const state = scene("P.E ... ..M", border);
    const before = shown(state);
    expect(press(state, "wa").map(({ kind }) => kind)).toEqual(["blocked", "blocked"]);
    expect([shown(state), state.position.turn]).toEqual([before, 0]);
  });

  it.each([["easy", 950], ["normal", 900], ["hard", 850]])(
    "scores two turns over par on %s as %i",
    (difficulty, score) => {
      const state = scene("##### #P..E #####", "", { difficulty });
      press(state, "daddd");
      expect(state.par).toBe(3);
      expect(settle(state)).toMatchObject({ seats: [{ score }], outcome: "cleared" });
    },
  );

  it("gives at least 100 points, on top of the last room's", () => {
    const previous = scene("P.E");
    press(previous, "dd");
    const state = scene("##### #P..E #####", "", { previous });
    press(state, "da".repeat(50) + "ddd");
    expect(settle(state).seats[0].score).toBe(1100);
  });

  it("deals the first room 12 by 8, with the exit in the east wall", () => {
    const rooms = Array.from({ length: 40 }, (_, seed) => shown(startScene(escape, "", { seed })));
    for (const room of rooms) {
      expect(room).toMatch(/^#{14}( #[.P]{12}[#E]){8} #{14}$/);
      expect(room.match(/[PE]/g).sort()).toEqual(["E", "P"]);
    }
    expect(new Set(rooms).size).toBeGreaterThan(35);
  });
});

describe("monsters", () => {
  it("step sideways first, then up or down", () => {
    const state = scene("E.P.. ..... ..... ....M", "border: no");
    press(state, "d");
    expect(shown(state)).toBe("E..P. ..... ..... ...M.");
    press(state, "aa");
    expect(shown(state)).toBe("EP... ..... ..... .M...");
    const inLine = scene("E.P. .... .... ...M", "border: no");
    press(inLine, "d");
    expect(shown(inLine)).toBe("E..P .... ...M ....");
  });

  it("stand behind a wall or a wormhole, and do not share a square", () => {
    const state = scene("O..... EP.#MM ...O..", "border: no");
    press(state, "da");
    expect(shown(state)).toBe("O..... EP.#MM ...O..");
    press(state, "s");
    expect(shown(state)).toBe("O..... E..#M. .P.OM.");
  });

  it.each([["reaches the player", "EP..M"], ["is walked into", "EPM.."]])(
    "end the game when one %s, and the player accepts that",
    (_, row) => {
      const state = scene(row, "border: no");
      expect(press(state, "dd").map(({ kind }) => kind)).toEqual(["death"]);
      expect(settle(state)).toMatchObject({ outcome: "playing", cause: undefined });
      press(state, " ");
      expect(settle(state).cause).toBe("caught by a monster");
      expect(settle(state)).toMatchObject({ seats: [{ lives: 0, score: 0 }], outcome: "lost" });
    },
  );

  it("sleep every third turn on easy", () => {
    const state = scene("E...P.....M", "border: no", { difficulty: "easy" });
    press(state, "aaa");
    expect(shown(state)).toBe("EP......M..");
  });

  it("are one more on hard, unless that leaves no way out", () => {
    const hard = { difficulty: "hard" };
    expect(startScene(escape, "monsters: 1", hard).position.monsters).toHaveLength(2);
    expect(startScene(escape, "", hard).position.monsters).toHaveLength(0);
    expect(shown(scene("E.PM", "border: no", hard))).toBe("E.PM");
  });
});

describe("exits and wormholes", () => {
  it("bounces a moving exit along its wall, a square a turn", () => {
    const state = scene("##### #P..# #...# #...E #####", "moving-exit: yes");
    const rows = [..."dadad"].map((key) => {
      press(state, key);
      return shown(state).split(" ").findIndex((row) => row.endsWith("E"));
    });
    expect(rows).toEqual([2, 1, 2, 3, 2]);
  });

  it("starts a door one square on if it could never be met", () => {
    const state = scene("##### #P..# #...E #...# #####", "moving-exit: yes");
    expect(shown(state)).toBe("##### #P..# #...# #...E #####");
  });

  it("lets an exit that slides along the floor come to the player", () => {
    const state = scene("..E .P. ...", "moving-exit: yes\nborder: yes");
    press(state, "w");
    expect(settle(state).outcome).toBe("cleared");
  });

  it.each(["aa", "ddd"])("takes either of two exits, by %s", (keys) => {
    const state = scene("###### E.P..E ######");
    press(state, keys);
    expect([state.par, settle(state).outcome]).toEqual([2, "cleared"]);
  });

  it("pairs wormholes in reading order, both ways", () => {
    const state = scene("PO#O. ..#.. O.#OE", "border: no");
    expect(press(state, "d")[0].text).toMatch(/wormhole/);
    expect(shown(state)).toBe(".1#P. ..#.. 2.#2E");
    press(state, "da");
    expect(shown(state)).toBe(".P#1. ..#.. 2.#2E");
  });
});
