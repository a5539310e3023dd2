import { expect, test } from "vitest";
import { openMenu } from "../../src/screens/menu/menu.ts";
import { openPlay } from "../../src/screens/play/play.ts";
import { openSettings } from "../../src/screens/settings.ts";
import { Speaker } from "../../src/sound/speaker.ts";
import { loadSettings } from "../../src/store/settings.ts";
import { attemptAt, testCabinet, testContext } from "../support/cabinet.ts";
import { writeIn } from "../support/command.ts";
import { KEY } from "../support/pty.ts";

function cabinetWith(start, overrides) {
  const speaker = {
    isWorking: true,
    holders: 0,
    cues: [],
    play: (cue) => speaker.cues.push(cue),
    hold: () => (speaker.holders++, () => speaker.holders--),
  };
  return testCabinet(start, { context: testContext({ speaker, overrides }) });
}

const playing = (level) => (cabinet) => openPlay(cabinet, attemptAt(level));
const rings = (writes) => writes.join("").includes("\x07");

test("play is heard, a pause is silent, and leaving lets go of the player", async () => {
  const { after, cabinet, speaker } = cabinetWith(playing("range"), { sound: "on" });
  await after("", 2500);
  expect(speaker.cues.splice(0).length).toBeGreaterThan(1);
  expect(await after("p", 3000)).toContain("PAUSED");
  expect(speaker).toMatchObject({ cues: [], holders: 1 });
  cabinet.quit();
  expect(speaker.holders).toBe(0);
});

test("sound that is switched on or off in a pause is so at once", async () => {
  const { after, cabinet, speaker } = cabinetWith(playing("range"), {});
  for (const [sound, holders] of [["on", 1], ["off", 0]]) {
    await after("p", 50);
    cabinet.changeSettings({ sound });
    speaker.cues = [];
    await after("p", 4500);
    expect([speaker.holders, speaker.cues.length > 0]).toEqual([holders, sound === "on"]);
  }
});

test("the menu's preview is silent", async () => {
  const { after, speaker } = cabinetWith(openMenu, { sound: "on" });
  await after("", 2500);
  expect(speaker).toMatchObject({ cues: [], holders: 0 });
});

test.each([
  [{ sound: "on", bell: "on" }, { hasCues: true, rings: false }],
  [{ bell: "on" }, { hasCues: false, rings: true }],
])("with %j, a lost life gives %j", async (overrides, expected) => {
  const { after, speaker, writes } = cabinetWith(playing("doomed"), overrides);
  await after("", 4000);
  expect({ hasCues: speaker.cues.length > 0, rings: rings(writes) }).toEqual(expected);
});

test("a stored bell shows as such, and switching sound on names the players that are missing", async () => {
  const context = testContext();
  const { folder } = context.home;
  const reasons = [];
  const speaker = new Speaker({}, folder, context.clock.time, (reason) => reasons.push(reason));
  writeIn(folder, "settings.json", '{"v": 1, "bell": "on"}');
  const { after, writes } = testCabinet(openSettings, {
    context: { ...context, speaker, playerFolder: folder },
  });
  expect(await after("", 50)).toMatch(/Sound +< bell/);
  while (!(await after(KEY.down, 50)).includes("> Sound"));
  expect(await after(KEY.right, 50)).toMatch(/Sound +< off/);
  expect(rings(writes)).toBe(false);
  expect(await after(KEY.right, 50)).toMatch(/Sound +< on/);
  expect(reasons).toEqual(["no pw-play, paplay, aplay or afplay was found"]);
  expect(rings(writes)).toBe(true);
  expect(loadSettings(folder).settings.sound).toBe("on");
});
