import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { COMMON } from "../../src/sound/cues/common.ts";
import { TABLES } from "../../src/sound/listener.ts";
import { Mixer } from "../../src/sound/mixer.ts";
import { hertzOf, SAMPLE_RATE } from "../../src/sound/synth.ts";
import { pitchOf, samplesOf, soundsIn } from "./support.ts";

const part = (notes, more = {}) => [{ wave: "sine", notes, ms: 100, volume: 0.5, ...more }];
const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

function mix(cues, size = 4800) {
  const mixer = new Mixer();
  const blocks = [];
  for (const cue of cues) mixer.add(cue);
  while (!mixer.isSilent) blocks.push(samplesOf(mixer.take(size)));
  return blocks.flat();
}

test.each(["square", "pulse", "triangle", "sine"])("a %s plays its notes and rests", (wave) => {
  const sounds = soundsIn(mix([part("A4 . C#3*2 . A5", { wave })]));
  expect(sounds.map(pitchOf)).toEqual([440, 139, 880]);
  expect(sounds.map(({ length }) => Math.round(10 * length / SAMPLE_RATE))).toEqual([1, 2, 1]);
});

test("a slide passes through the notes between, and a fade dies away", () => {
  const samples = mix([part("A4>A6*10", { envelope: "fade" })]);
  expect(pitchOf(samples.slice(23_000, 25_000))).toBeCloseTo(880, -1);
  expect(peak(samples.slice(-4800))).toBeLessThan(peak(samples) / 8);
});

test("a word that is no note is named", () => {
  expect(() => hertzOf("H4")).toThrow('"H4" is not a note');
});

test("the samples are the same however they are cut into blocks", () => {
  const cues = [part("C7>C4 . C5", { wave: "noise" }), part(". E4>E5*2", { wave: "pulse" })];
  expect(mix(cues, 48).join()).toBe(mix(cues).join());
});

test("a heap of cues neither clips nor clicks", () => {
  const samples = mix(Array(20).fill(part("A2 E3 C#3", { volume: 1, wave: "triangle" })));
  expect(peak(samples)).toBeGreaterThan(15_000);
  expect(peak(samples)).toBeLessThan(16_384);
  expect(peak(samples.map((sample, at) => sample - (samples[at - 1] ?? 0)))).toBeLessThan(2000);
});

test("every game has cues, and each is audible, short, and silent at both ends", () => {
  expect(Object.keys(TABLES).sort()).toEqual(GAMES.map(({ about }) => about.id).sort());
  for (const [name, cues] of [COMMON, ...Object.values(TABLES)].flatMap(Object.entries)) {
    for (const cue of cues) {
      const mixer = new Mixer();
      mixer.add(cue);
      const samples = new Int16Array(mixer.take(1.5 * SAMPLE_RATE).buffer);
      expect(mixer.isSilent, name).toBe(true);
      expect(samples.some((sample) => sample > 1500), name).toBe(true);
      expect(peak([samples[0], samples.findLast(Boolean)]), name).toBeLessThan(300);
    }
  }
});
