import { describe, expect, test } from "vitest";
import { BUTTON } from "../../../src/engine/grid.ts";
import { escape } from "../../../src/games/escape/game.ts";
import { tip } from "../../../src/games/escape/rules/news.ts";
import { hall, pass, walk } from "../races.ts";
import { newRecording, playOn } from "../runs.ts";
import { press, scene, shown } from "./support.ts";

const { rush } = escape;
const DEN = "########## E....P..M# ##########";
const ROOMS = [
  ...new Map([1, 2, 3, 4, 5, 6].flatMap(rush.stages).map((room) => [room.name, room])).values(),
];
const roomNamed = (wanted) => ROOMS.find(({ name }) => name === wanted);

test("the rooms follow from the seed, and the first eight hold at least six kinds of thing", () => {
  expect(rush.stages(1)).toEqual(rush.stages(1));
  expect(rush.stages(2)).not.toEqual(rush.stages(1));
  const counts = rush.stages(1).slice(0, 8).flatMap((room) =>
    Object.entries(escape.readLevel(room).counts).filter(([, count]) => count > 0)
  );
  expect(new Set(counts.map(([things]) => things)).size).toBeGreaterThanOrEqual(6);
});

test("every room passes the check without a warning, under every twist", () => {
  expect(ROOMS).toHaveLength(20);
  const twisted = rush.twists.flatMap(({ reshape }) => reshape ? ROOMS.map(reshape) : []);
  expect([...ROOMS, ...twisted].flatMap((room) => escape.readLevel(room).flaws)).toEqual([]);
});

test("later rooms take longer, and a run ends with its turns and not before", () => {
  const recording = newRecording(escape, rush.stages(4), { mode: "rush", seed: 4 });
  const pars = [];
  const run = playOn(recording, "auto", 20_000, ({ state }) => pars[state.stage - 1] = state.par);
  expect([run.outcome, run.spent]).toEqual(["won", rush.budget]);
  expect(pars[0]).toBeLessThanOrEqual(13);
  expect(pars[8]).toBeGreaterThanOrEqual(15);
});

test("rooms at par in a row earn more, until one is over par", () => {
  const recording = newRecording(escape, [hall(2)], { mode: "rush" });
  const [on, back] = [BUTTON.right, BUTTON.left];
  for (const ways of [[on, on], [on, on], [on, on], [on, back, on, on], [on, on]]) {
    for (const way of ways) walk(recording, [way]);
    pass(recording, 15);
  }
  expect(recording.run.stageScores).toEqual([1000, 2100, 3300, 4200, 5200]);
});

test.each(["normal", "hard"])("on %s a catch starts the room again, for half", (difficulty) => {
  const state = scene(DEN, "", { isRush: true, difficulty });
  const dealt = shown(state);
  while (!state.isStuck) press(state, "d");
  press(state, " ");
  expect([shown(state), state.ending]).toEqual([dealt, null]);
  press(state, "aaaaa");
  expect(state.score).toBe(500);
});

test("a new start tips half of the par route, and a second all of it, to one who follows", () => {
  const state = scene(DEN, "", { isRush: true });
  const tips = (keys) => [...keys].map((key) => (press(state, key), tip(state)).slice(8));
  expect(tips("dd")).toEqual(["", ""]);
  expect(tips(" aaa")).toEqual(["left.", "left.", "left.", ""]);
  while (!state.isStuck) press(state, "d");
  expect(tips(" aaaad")).toEqual([...Array(5).fill("left."), ""]);
});

describe("the twist", () => {
  function dealt(id, level = roomNamed("Either Way")) {
    const { reshape = (same) => same } = rush.twists.find((twist) => twist.id === id);
    return newRecording(escape, [reshape(level, 0)], { mode: "daily", twist: id }).run.state;
  }
  const count = ({ room }, tile) => room.tiles.split(tile).length - 1;
  /** Whether the monster has moved, after each step towards a far exit. */
  function stirrings(id, steps) {
    const rows = ["#".repeat(22), "#M.M......P..........E", "#".repeat(22)];
    const state = dealt(id, { name: "Run", settings: {}, rows });
    return Array.from({ length: steps }, () => {
      const [before] = state.position.monsters;
      press(state, "d");
      return Number(state.position.monsters[0] !== before);
    }).join("");
  }

  test("Dog Day trades a monster for a hound", () => {
    const { room, start } = dealt("dog-day");
    expect([room.firstHound, start.monsters.length]).toEqual([1, 2]);
  });

  test("Sliding Doors moves both exits", () => {
    expect(dealt("sliding-doors").room.exits.map(({ track }) => track.length > 1))
      .toEqual([true, true]);
  });

  test("Wormwood digs four wormholes", () => expect(count(dealt("wormwood"), "O")).toBe(4));

  test("Lockdown leaves no way out but through a door", () => {
    const state = dealt("lockdown");
    for (const way of state.route) escape.step(state, [BUTTON[way]]);
    expect([state.position.fate, state.position.used]).toEqual(["escaped", 0b11]);
  });

  test("Head Start keeps the monsters still for five turns", () => {
    expect(stirrings("head-start", 7)).toBe("0000011");
    expect(dealt("head-start").start.monsters).toHaveLength(4);
  });

  test("Time Lock lets nobody out before turn 12", () => {
    const state = dealt("time-lock", roomNamed("Limbering Up"));
    expect([state.room.schedule.shut, state.par >= 12]).toEqual([[0, 12], true]);
  });

  test("Sleepwalkers move every second turn", () => {
    expect(stirrings("sleepwalkers", 6)).toBe("101010");
  });

  test("Rotten Floor lays four traps", () => expect(count(dealt("rotten-floor"), "T")).toBe(4));

  test("No Regrets takes no step back, and pays double", () => {
    const state = dealt("no-regrets", hall(2));
    press(state, "dxd");
    expect(state.score).toBe(2000);
  });

  test("Par or Bust pays the least for a room over par", () => {
    const state = dealt("par-or-bust", hall(2));
    press(state, "dadd");
    expect(state.score).toBe(100);
  });
});
