import { describe, expect, it } from "vitest";
import { routeLetters } from "../../../src/games/escape/draw/lines.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { ASCII, checkScene, picture, startScene, UNICODE } from "../../support/scenes.ts";
import { level, press, scene, settle, shown } from "./support.ts";

const OPEN = "border: no";
const said = (state, keys) => press(state, keys).map(({ text }) => text).join(" ");

describe("keys and doors", () => {
  it("keeps a door locked without a key, and uses one up on each", () => {
    const state = scene("KKPDDE", OPEN);
    expect(said(state, "d")).toMatch(/door is locked/);
    expect(said(state, "add")).toMatch(/pick up a key.*door opens/);
    expect([said(state, "d"), shown(state)]).toEqual([expect.stringMatching(/locked/), "K..PDE"]);
    expect(state.par).toBe(7);
  });

  it("stops monsters at a door until it is opened, and lets them walk over a key", () => {
    const state = scene("E##### .PKDKM", OPEN);
    press(state, "da");
    expect(shown(state)).toBe("E##### .P.DM.");
    press(state, "dd");
    expect(state.position.fate).toBe("caught");
    press(state, "xxxx");
    expect(shown(state)).toBe("E##### .PKDKM");
  });

  it("says at once that a wasted key leaves no way out", () => {
    const state = scene("DKPDE", OPEN);
    press(state, "a");
    expect([state.isStuck, escape.gauges(state, ASCII).at(-1).text]).toEqual([false, "1"]);
    press(state, "a");
    expect(state.isStuck).toBe(true);
  });

  it("deals each door across the room, with a key before it", () => {
    for (let seed = 0; seed < 10; seed++) {
      const state = startScene(escape, "doors: 2\nwalls: 3", { seed });
      expect(shown(state).match(/[KD]/g).sort().join("")).toBe("DDKK");
      press(state, routeLetters(state.route));
      expect([state.position.fate, shown(state).match(/[KD]/)]).toEqual(["escaped", null]);
    }
  });
});

describe("hounds and traps", () => {
  it("moves a hound two steps, up or down first", () => {
    const state = scene("E.P..... ........ ........ .......H", OPEN);
    press(state, "a");
    expect(shown(state)).toBe("EP...... .......H ........ ........");
    press(state, "d");
    expect(shown(state)).toBe("E.P...H. ........ ........ ........");
  });

  it.each([["EP..H#M", "hound"], ["EP.M#H", "monster"]])("in %s, blames the %s", (rows, captor) => {
    const state = scene(rows, OPEN);
    expect(said(state, "d ")).toContain(`A ${captor} caught you.`);
    expect(settle(state).cause).toBe(`caught by a ${captor}`);
  });

  it("stops the player at a trap until a monster has filled it", () => {
    const state = scene(".PT..ME", OPEN);
    expect(said(state, "d")).toMatch(/cannot cross a trap/);
    expect(said(state, "ada")).toMatch(/falls into the trap/);
    expect(shown(state)).toBe("P.....E");
    press(state, "x");
    expect(shown(state)).toBe(".PTM..E");
    press(state, "adddddd");
    expect(settle(state).outcome).toBe("cleared");
  });

  it("takes a hound in mid-leap, and lets the next monster cross", () => {
    const state = scene("E.P.THM", OPEN);
    press(state, "a");
    expect(shown(state)).toBe("EP....M");
    press(state, "da");
    expect(shown(state)).toBe("EP..M..");
  });
});

describe("a script", () => {
  it("keeps monsters asleep until it wakes them, again after a step back", () => {
    const state = scene("E....P..M", `${OPEN}\nat 2 turns: wake\nat 3 turns: sleep`);
    press(state, "a");
    expect(picture(escape, state).at(-1)).toContain("Monsters wake in 1 turn.");
    press(state, "aaa");
    expect(shown(state)).toBe("EP.....M.");
    press(state, "xxxa");
    expect(shown(state)).toBe("E..P....M");
  });

  it("keeps the exit shut until it opens it, and par waits for that", () => {
    const state = scene("#### #.PE ####", "at 4 turns: open\nat 5 turns: shut");
    expect([state.par, said(state, "d")]).toEqual([5, "The exit is shut. No turn lost."]);
    press(state, "adada");
    expect(state.isStuck).toBe(true);
    press(state, "xd");
    expect(settle(state).outcome).toBe("cleared");
  });
});

it.each([
  [level("P.DKE"), /^4:4 error .* this key is behind the door that needs it/],
  [level("PKD.DE"), /^4:5 error .* no key is left for this door/],
  [level("P.TE"), /error this room cannot be won.* once a monster has filled it/],
  [level("P..E", "at 2 turns: shut"), /error .* not blocked. The .* shut for good from turn 2$/],
  [level("EP.M", "at 9 turns: open"), /error .* remove a monster.* shut until turn 9$/],
  [level("P.E", "at 2 turns: wake"), /warning the script has no monster to wake/],
  ...["hounds", "keys", "doors", "traps", "tricky"]
    .map((key) => [level("P.E", `${key}: wasd`), RegExp(`warning ${key} must be`)]),
  [level("P.E", "at 2 turns: wake up"), /error wake must be alone on its line/],
  [level("EP" + "K".repeat(9)), /^4:11 error there are 9 keys, and the limit is 8/],
  ["monsters: 60\nhounds: 5", /error there are 65 monsters and hounds together/],
  ["size: 3x3\ndoors: 4", /error there is no place for everything/],
])("reports %j", (source, message) => {
  const problems = checkScene(escape, source).problems
    .map((p) => `${p.line}:${p.column} ${p.severity} ${p.message}`);
  expect(problems).toEqual([expect.stringMatching(message)]);
});

it("gives every thing a shape of its own, without colour too", () => {
  for (const look of [ASCII, UNICODE].map((each) => ({ ...each, color: false }))) {
    const pictures = [..."MHKDT."].map((glyph) =>
      picture(escape, scene(`EP..#${glyph}`), undefined, look).join()
    );
    expect(new Set(pictures).size).toBe(6);
  }
});

it("builds the room of its theme", () => {
  const wall = (theme) => picture(escape, scene("P.E", `theme: ${theme}`)).join();
  expect([wall("hedge"), wall("cellar")].map((text) => text.includes("&"))).toEqual([true, false]);
});

it("counts rooms at par, their best streak and steps back through a run", () => {
  let previous;
  for (const keys of ["dd", "dxdd", "dadd", "dd", "dx"]) {
    press(previous = scene("P.E", "", { previous }), keys);
  }
  expect(escape.figures(previous).map(({ value }) => value)).toEqual(["3", "2", "2"]);
});
