import { expect, test } from "vitest";
import { openPlay } from "../../src/screens/play/play.ts";
import { attemptAt, testCabinet } from "../support/cabinet.ts";
import { KEY } from "../support/pty.ts";

async function inPlay(name) {
  const attempt = attemptAt(name);
  const cabinet = testCabinet((own) => openPlay(own, attempt, { isPractice: true }));
  expect(await cabinet.after("", 3000)).not.toContain("GO IN");
  return { ...cabinet, run: attempt.recording.run };
}

const WAYS_BACK = [
  ["the pause menu", ({ after }) => after("pp")],
  ["help", ({ after }) => after("?x")],
  ["a lost focus", ({ after }) => after("\x1b[O\r")],
  ["a window that was too small", ({ after, resize }) => {
    resize(20, 10);
    resize(80, 24);
    return after("");
  }],
];

test.each(WAYS_BACK)(
  "after %s the field shows, and stands still for a count of three",
  async (_way, back) => {
    const cabinet = await inPlay("corner");
    const { after, run } = cabinet;
    const field = (screen) => screen.split("\n").slice(1, -1);
    const before = await after("\x0c");
    const { tick } = run;
    const counting = await back(cabinet);
    expect(counting).toMatch(/SCORE.*GO IN 3/);
    expect(field(counting)).toEqual(field(before));
    expect(await after("", 1400)).toContain("GO IN 1");
    expect(run.tick).toBe(tick);
    expect(await after("", 200)).not.toContain("GO IN");
    expect(run.tick).toBeGreaterThan(tick);
  },
);

test("a turn that is pressed during the count is taken when it ends", async () => {
  const { after } = await inPlay("corner");
  await after("pp");
  expect(await after(KEY.up, 1400)).toContain("SCORE 0");
  expect(await after("", 1000)).toContain("SCORE 20");
});

test("pausing during the count starts it again", async () => {
  const { after, run } = await inPlay("corner");
  await after("pp", 1000);
  const { tick } = run;
  expect(await after("p", 5000)).not.toContain("GO IN");
  expect(await after("p")).toContain("GO IN 3");
  expect(run.tick).toBe(tick);
});

test("a game of turns needs no count", async () => {
  const { after } = await inPlay("door");
  expect(await after("pp")).not.toContain("GO IN");
});
