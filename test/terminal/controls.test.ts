import { describe, expect, test } from "vitest";
import { FIRE, LEFT, RIGHT, UP } from "../../src/engine/buttons.ts";
import { buttonOf } from "../../src/terminal/keys/bindings.ts";
import { SCHEMES } from "../../src/terminal/keys/cannon.ts";
import { createControls } from "../../src/terminal/keys/controls.ts";

function keyboard({ kind = "cannon", mode = "glide", releases = false } = {}) {
  let now = 0;
  let isAutofiring = false;
  const controls = createControls({
    kind,
    now: () => now,
    cannonMode: () => mode,
    promisesReleases: () => releases,
    autofire: { isOn: () => isAutofiring, toggle: () => isAutofiring = !isAutofiring },
  });
  const send = (action) => (name) =>
    controls.key({ type: "key", name, id: name, action }, buttonOf(name, {}));
  const ticks = (count) => Array.from({ length: count }, () => (now += 1000 / 60, controls.take()));
  const press = send("press");
  /** Auto-repeat as a plain terminal sends it, every second tick. */
  const repeats = (name, count) =>
    Array.from({ length: count }, () => (press(name), ticks(2))).flat();
  return { controls, press, release: send("release"), ticks, repeats, wait: (ms) => now += ms };
}

const all = (buttons, count) => new Array(count).fill(buttons);

describe("with releases", () => {
  test("a held key moves through a tap of fire and two seconds of silence, until its release", () => {
    const { press, release, ticks } = keyboard({ releases: true });
    press("left");
    press("space");
    release("space");
    expect(ticks(120)).toEqual([LEFT | FIRE, ...all(LEFT, 119)]);
    release("left");
    expect(ticks(1)).toEqual([0]);
  });

  test("of two opposite keys the later wins, and the other resumes", () => {
    const { press, release, ticks } = keyboard({ releases: true });
    press("left");
    ticks(1);
    press("right");
    expect(ticks(3)).toEqual(all(RIGHT, 3));
    release("right");
    expect(ticks(3)).toEqual(all(LEFT, 3));
  });

  test("a press and release inside one tick count", () => {
    const { press, release, ticks } = keyboard({ releases: true });
    press("left");
    release("left");
    expect(ticks(2)).toEqual([LEFT, 0]);
  });

  test("a letter, which repeats as presses, is held until its release", () => {
    const { press, release, ticks, repeats } = keyboard({ releases: true });
    press("a");
    const held = [...ticks(40), ...repeats("a", 40)];
    press("e");
    release("e");
    expect([...held, ...ticks(120)]).toEqual(all(LEFT, 240));
    release("a");
    expect(ticks(1)).toEqual([0]);
  });

  test("where only arrows have releases, they keep them and no letter sticks", () => {
    const { press, release, ticks } = keyboard({ kind: "steer", releases: true });
    press("left");
    release("left");
    press("space");
    expect(ticks(70).at(-1)).toBe(0);
    press("right");
    expect(ticks(120)).toEqual(all(RIGHT, 120));
  });

  test("a digit that takes Shift is let go by the key under it, and by no other", () => {
    const { press, release, ticks } = keyboard({ releases: true });
    press("6");
    press("e");
    release("e");
    expect(ticks(5)).toEqual(all(RIGHT, 5));
    release("-");
    expect(ticks(1)).toEqual([0]);
  });

  test("clearing lets go of every key", () => {
    const { controls, press, ticks } = keyboard({ releases: true });
    press("left");
    controls.clear();
    expect(ticks(1)).toEqual([0]);
  });

  test("where promised releases never come, no key sticks", () => {
    const { controls, press, ticks } = keyboard({ releases: true });
    press("space");
    expect(ticks(70).at(-1)).toBe(0);
    expect(controls.hasReleases()).toBe(false);
  });

  test("a second press without a release between shows at once that none will come", () => {
    const { press, ticks } = keyboard({ kind: "steer", releases: true });
    press("left");
    ticks(5);
    press("left");
    expect(ticks(2)).toEqual([LEFT, 0]);
  });
});

describe("the cannon in glide mode", () => {
  test("a press steps at once and then crosses the field with no repeat needed", () => {
    const { press, ticks } = keyboard();
    press("left");
    const buttons = ticks(240);
    expect(buttons[0]).toBe(LEFT);
    expect(buttons.slice(8)).toEqual(all(LEFT, 232));
  });

  test.each(["down", "up"])("a quick %s after a press aims to one column", (stop) => {
    const { press, ticks } = keyboard();
    press("left");
    const before = ticks(6);
    press(stop);
    expect([...before, ...ticks(30)].filter((buttons) => buttons & (LEFT | RIGHT))).toEqual([LEFT]);
  });

  test("it fires on the move", () => {
    const { press, ticks } = keyboard();
    press("right");
    ticks(20);
    press("space");
    expect(ticks(60)).toEqual([RIGHT | FIRE, ...all(RIGHT, 59)]);
  });

  test("a key that was held long enough to repeat stops when it is let go", () => {
    const { press, ticks, repeats } = keyboard();
    press("left");
    ticks(40);
    expect(repeats("left", 10)).toEqual(all(LEFT, 20));
    expect(ticks(10).slice(4)).toEqual(all(0, 6));
  });
});

describe.each(["hop", "glide", "hold"])("the cannon in any mode: %s", (mode) => {
  test("the opposite key reverses at once, however long ago the first was pressed", () => {
    for (const wait of [1, 10, 600]) {
      const { press, ticks } = keyboard({ mode });
      press("left");
      ticks(wait);
      press("right");
      const buttons = ticks(12);
      expect(buttons[0]).toBe(RIGHT);
      expect(buttons).not.toContain(LEFT);
      if (mode !== "hold") expect(buttons.at(-1)).toBe(RIGHT);
    }
  });

  test("turning autofire on does not stop a run short", () => {
    const { press, ticks, repeats } = keyboard({ mode });
    repeats("left", 6);
    press("f");
    expect(ticks(12)).toEqual(all(LEFT | FIRE, 12));
  });
});

describe("the cannon in hop mode", () => {
  test("a tap ends by itself, with or without a shot on the way", () => {
    const { press, ticks } = keyboard({ mode: "hop" });
    press("left");
    ticks(5);
    press("space");
    const buttons = ticks(40);
    expect(buttons.slice(0, 10)).toEqual([LEFT | FIRE, ...all(LEFT, 9)]);
    expect(buttons.slice(11)).toEqual(all(0, 29));
  });

  const moved = (masks) => masks.filter((mask) => mask & LEFT).length;

  test("two taps that arrive together go no less far than one, and a shot does not make a run of them", () => {
    const [once, twice] = [keyboard({ mode: "hop" }), keyboard({ mode: "hop" })];
    once.press("left");
    for (const key of ["left", "left", "space"]) twice.press(key);
    expect(moved(twice.ticks(200))).toBe(moved(once.ticks(200)));
  });

  test("a shot ends a held key's run after one more hop", () => {
    const { press, repeats, ticks } = keyboard({ mode: "hop" });
    repeats("left", 20);
    press("space");
    expect(moved(ticks(200))).toBeCloseTo(SCHEMES.hop.carry, -0.5);
  });

  test("a tap that has to wait for its tick still makes a whole hop", () => {
    const { press, ticks, wait } = keyboard({ mode: "hop" });
    press("left");
    wait(1200);
    expect(moved(ticks(200))).toBeCloseTo(SCHEMES.hop.carry, -0.5);
  });

  test("four taps a second join into a run", () => {
    const { press, ticks } = keyboard({ mode: "hop" });
    expect([1, 2, 3, 4].flatMap(() => (press("left"), ticks(15)))).toEqual(all(LEFT, 60));
  });
});

describe("autofire", () => {
  test.each([false, true])(
    "outlasts arrows and a pause, until its key (releases: %s)",
    (releases) => {
      const { controls, press, release, ticks, repeats } = keyboard({ releases });
      repeats("f", 6);
      if (releases) release("f");
      press("left");
      expect(ticks(1)).toEqual([LEFT | FIRE]);
      controls.clear();
      expect(ticks(20)).toEqual(all(FIRE, 20));
      press("f");
      expect(ticks(2)).toEqual([0, 0]);
    },
  );

  test("holding its key toggles once, and two taps toggle twice", () => {
    const { press, repeats, ticks } = keyboard();
    press("f");
    ticks(35);
    repeats("f", 10);
    expect(ticks(90).at(-1)).toBe(FIRE);
    press("f");
    expect(ticks(20).at(-1)).toBe(0);
    press("f");
    expect(ticks(20).at(-1)).toBe(FIRE);
  });

  test("its key does nothing in a game without a cannon", () => {
    const { controls, press, ticks } = keyboard({ kind: "steer" });
    press("f");
    expect(controls.hasPresses()).toBe(false);
    expect(ticks(2)).toEqual([0, 0]);
  });
});

describe("the cannon in hold mode", () => {
  test("a tap nudges", () => {
    const { press, ticks } = keyboard({ mode: "hold" });
    press("left");
    expect(ticks(30)).toEqual([LEFT, ...all(0, 29)]);
  });

  test("repeats sustain, and firing keeps the move going until Down", () => {
    const { press, ticks, repeats } = keyboard({ mode: "hold" });
    expect(repeats("right", 6).slice(2)).toEqual(all(RIGHT, 10));
    press("space");
    expect(ticks(60)).toEqual([RIGHT | FIRE, ...all(RIGHT, 59)]);
    press("down");
    expect(ticks(5).some((buttons) => buttons & RIGHT)).toBe(false);
  });
});

test("in a turn-based game every press gets a tick of its own", () => {
  const { press, ticks } = keyboard({ kind: "turns", releases: true });
  ["d", "d", "w", "left", "k"].forEach(press);
  expect(ticks(6)).toEqual([RIGHT, RIGHT, UP, LEFT, UP, 0]);
});

test("a player's own key outranks a usual one, but cannot take a fixed one", () => {
  expect(buttonOf("a", { fire: "a" })).toBe(FIRE);
  expect(buttonOf("space", { fire: "a" })).toBe(FIRE);
  expect(buttonOf("left", { fire: "left" })).toBe(LEFT);
  expect(buttonOf("a", { fire: "Ф" })).toBe(FIRE);
});
