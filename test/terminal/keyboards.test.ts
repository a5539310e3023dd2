// Layouts, the keypad, the wheel and a player's own keys, on a whole cabinet.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPlay } from "../../src/screens/play/play.ts";
import { openSettings } from "../../src/screens/settings.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { arcade, scratchFolder, writeIn } from "../support/command.ts";
import { LEVELS } from "../support/levels.ts";
import { KEY, openArcade } from "../support/pty.ts";

function play(name, keys = {}, look = "ascii") {
  const attempt = attemptAt(name);
  const playerFolder = scratchFolder();
  const context = testContext({ playerFolder, overrides: { keys, look } });
  const start = (cabinet) => openPlay(cabinet, attempt);
  return { ...testCabinet(start, { context }), run: attempt.recording.run };
}

test.each([
  ["Russian", "в", "з", "й"],
  ["Greek", "δ", "π", ";"],
  ["Hebrew", "ג", "פ", "/"],
  ["Arabic", "ي", "ح", "ض"],
])("%s letters pause, resume, quit and walk, and a name stays text", async (_, d, p, q) => {
  const { after } = play("door", {}, "unicode");
  expect(await after(p)).toContain("PAUSED");
  expect(await after(p)).not.toContain("PAUSED");
  expect(await after(q)).toContain("discard this run");
  await after(q);
  expect(await after(d, 5000)).toContain("YOU WIN");
  expect(await after(d, 100)).toContain(`${d.toUpperCase()} _ _`);
});

test.each([["range", true], ["blaze", true], ["corner", false], ["door", false]])(
  "the level %s asks for releases, and never for every key as a sequence: %s",
  async (name, isHeld) => {
    const { after, writes } = play(name);
    await after("\x1b[?0u");
    expect(writes.join("").match(/\x1b\[>\d+u/g) ?? []).toEqual(isHeld ? ["\x1b[>7u"] : []);
  },
);

test("another alphabet has the maze ask for places, and its first letter counts", async () => {
  const { after, writes } = play("corner");
  await after("\x1b[?0u", 3000);
  // On a Bulgarian phonetic layout this is w. On a Russian one it would be d.
  await after("в", 50);
  expect(writes.join("").match(/\x1b\[>\d+u/g)).toEqual(["\x1b[>15u"]);
  expect(await after("\x1b[1074::119;1:3u", 5000)).toContain("SCORE 20");
  expect(await after("\x1b[1087::112u")).toContain("PAUSED");
  expect(writes.join("")).toContain("\x1b[<u");
  expect(await after("п")).not.toContain("PAUSED");
  expect(await after("\x1b[1076::100u", 5000)).toContain("YOU WIN");
});

test("a first letter that the terminal never places acts by the tables", async () => {
  const { after } = play("corner");
  await after("\x1b[?0u", 3000);
  expect(await after("ц", 5000)).toContain("SCORE 20");
});

test("line mode takes letters by position too", async () => {
  const file = writeIn(scratchFolder(), "door.txt", LEVELS.door);
  expect((await arcade(["play", file, "--plain"], { input: "в\n" })).stdout).toContain("YOU WIN");
});

test.each(["6", "\x1b[57405;129u", "\x1bOv"])("keypad 6 as %j steers", async (key) => {
  expect(await play("door").after(key, 5000)).toContain("YOU WIN");
});

test("a notch of the wheel takes no turn, but Down does, and the wheel works a menu", async () => {
  const { after, run, emulator } = play("pit");
  const before = await after("", 3000);
  expect(emulator.modes.mouseTrackingMode).toBe("none");
  expect(await after(KEY.down.repeat(5), 3000)).toBe(before);
  expect(await after("\x1b[<65;10;10M", 3000)).toBe(before);
  await after("p");
  expect(emulator.modes.mouseTrackingMode).toBe("vt200");
  expect(await after(KEY.down.repeat(3))).toContain("> Settings");
  await after("p");
  await after(KEY.down, 3000);
  expect(run.outcome).toBe("won");
});

test("q and p bound to moves move, and the hints say how to pause and quit", async () => {
  const { after } = play("corner", { up: "q", right: "p", left: "z" });
  const moved = await after("q", 5000);
  expect(moved).toContain("SCORE 20");
  expect(moved).toMatch(/z\/p\/q\/Down steer +Esc pause\/quit +\? help *$/);
  expect(await after("?")).toMatch(/also move +Esc pause\/quit/);
  await after(" ");
  expect(await after(KEY.escape, 100)).toContain("PAUSED");
  expect(await after("q")).toContain("discard this run");
  await after("q");
  expect(await after("p", 5000)).toContain("YOU WIN");
});

test("help names no set of keys that a binding has broken up", async () => {
  expect(await play("corner", { fire: "w" }).after("?")).toMatch(/ {2}hjkl\/keypad also move/);
  expect(await play("corner").after("?")).toMatch(/WASD\/hjkl\/keypad also move.*Ctrl-L redraw/);
});

test("the settings screen binds q, even to fire, and q still leaves it", async () => {
  const { after, cabinet } = testCabinet(openSettings);
  await after("\x1b[F" + KEY.up.repeat(3) + KEY.enter);
  expect(await after("q")).toMatch(/Key: fire +q {2}Space/);
  await after("q");
  expect(cabinet.screens.top).toBeUndefined();
});

test("FireFighter leaves it to the bottom row to name the key for the retardant", async () => {
  const { after, run } = play("blaze", { special: "f" });
  await after("", 2500);
  run.state.powerUp = { kind: "retardant", x: run.state.planes[0].x, born: run.state.tick };
  expect(await after("", 100)).toMatch(/RETARDANT \+50[^]*\bf retardant/);
});

test.each([[60, 10], [30, 2], [25, 1]])("in %ix%i, q leaves and saves the run", async (...size) => {
  const { after, resize, cabinet, playerFolder } = play("corner");
  await after(KEY.up, 5000);
  resize(...size);
  expect(await after("")).toMatch(/44x18[^]*q leaves/);
  await after("q", 5000);
  expect(await cabinet.closed).toMatchObject({
    status: 0,
    messages: [expect.stringContaining("run is saved")],
  });
  expect(readdirSync(join(playerFolder, "saved"))).toHaveLength(1);
});

test("q in a small window keeps the editor's unsaved work", async () => {
  const home = scratchFolder();
  const terminal = openArcade(["levels", "edit", writeIn(home, "a.txt", LEVELS.corner)], { home });
  await terminal.see("Ctrl-S");
  const before = terminal.text();
  terminal.type("o");
  await terminal.until(() => terminal.text() !== before);
  terminal.resize(40, 10);
  await terminal.see("q leaves");
  terminal.type("q");
  expect(await terminal.exited()).toBe(0);
  expect(terminal.output()).toContain("Your unsaved work is kept in");
});
