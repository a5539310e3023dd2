import { SAMPLE_RATE } from "../../src/sound/synth.ts";

/** Bytes as a player gets them, to numbers. */
export function samplesOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: bytes.length >> 1 }, (_, at) => view.getInt16(2 * at, true));
}

/** The stretches between silences of 10 ms or more. */
export function soundsIn(samples) {
  const sounds = [];
  let quiet = Infinity;
  for (const sample of samples) {
    if (sample !== 0 && quiet >= SAMPLE_RATE / 100) sounds.push([]);
    quiet = sample === 0 ? quiet + 1 : 0;
    if (quiet < SAMPLE_RATE / 100) sounds.at(-1).push(sample);
  }
  return sounds;
}

/** In whole hertz, from the times at which a plain wave rises through zero. */
export function pitchOf(samples) {
  const rises = samples.flatMap((sample, at) => samples[at - 1] < 0 && sample >= 0 ? [at] : [])
    .slice(1, -1);
  return Math.round(SAMPLE_RATE * (rises.length - 1) / (rises.at(-1) - rises[0]));
}
