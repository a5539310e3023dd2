// A cue as data, and the samples that it makes.

/** What most sound cards run at, so that nothing has to be resampled. */
export const SAMPLE_RATE = 48_000;
export const SAMPLES_A_MS = SAMPLE_RATE / 1000;

/** One instrument's line in a cue. */
export interface Part {
  /** The pitch of noise is how bright it is. */
  wave: "square" | "pulse" | "triangle" | "sine" | "noise";
  /** Such as "C4 F#4>A5 . G3*2": a note, a slide, a rest, and a note of two beats. */
  notes: string;
  /** The length of a beat. */
  ms: number;
  /** From 0 to 1. */
  volume: number;
  /** Of each note. Without one, it is as loud all through. */
  envelope?: "fade" | "swell";
}

export type SoundCue = readonly Part[];

/** A note that is sounding, or is about to. Times are in samples. */
export interface Voice {
  part: Part;
  length: number;
  /** Below 0 until it starts. */
  age: number;
  /** Cycles a sample, and what each sample multiplies that by. */
  pitch: number;
  slide: number;
  phase: number;
  /** For noise: its generator, and its latest value. */
  seed: number;
  level: number;
}

const SEMITONES = "C D EF G A B";
/** Every note comes in and goes out over this long, or it would click. */
const RAMP = 3 * SAMPLES_A_MS;

export function hertzOf(note: string): number {
  const [, letter = "", sharp, octave] = /^([A-G])(#?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note`);
  const fromC0 = 12 * Number(octave) + SEMITONES.indexOf(letter) + (sharp ? 1 : 0);
  return 440 * 2 ** ((fromC0 - 57) / 12);
}

export function voicesOf(cue: SoundCue): Voice[] {
  const voices: Voice[] = [];
  for (const part of cue) {
    let start = 0;
    for (const word of part.notes.split(" ")) {
      const [notes = "", beats = 1] = word.split("*");
      const length = Math.round(Number(beats) * part.ms * SAMPLES_A_MS);
      if (notes !== ".") {
        const [from = 0, to = from] = notes.split(">").map(hertzOf);
        const [pitch, slide] = [from / SAMPLE_RATE, (to / from) ** (1 / length)];
        voices.push({ part, length, age: -start, pitch, slide, phase: 0, seed: 1, level: 0 });
      }
      start += length;
    }
  }
  return voices;
}

/** Rounds off a jump at phase 0, whose overtones would otherwise fold back out of tune. */
function rounding(phase: number, pitch: number): number {
  const after = 1 - phase / pitch;
  const before = 1 - (1 - phase) / pitch;
  return after > 0 ? -after * after : before > 0 ? before * before : 0;
}

function pulse({ phase, pitch }: Voice, width: number): number {
  const sinceFall = phase < width ? phase + 1 - width : phase - width;
  const sharp = phase < width ? 1 - width : -width;
  return 2 * sharp + rounding(phase, pitch) - rounding(sinceFall, pitch);
}

/** White noise with what is above its pitch filtered off, and as loud at any pitch. */
function noise(voice: Voice): number {
  const share = Math.min(1, 2 * Math.PI * voice.pitch);
  voice.seed = (Math.imul(voice.seed, 1664525) + 1013904223) | 0;
  voice.level += share * (voice.seed / 0x80000000 - voice.level);
  return voice.level / Math.sqrt(share);
}

const WAVES: Record<Part["wave"], (voice: Voice) => number> = {
  square: (voice) => pulse(voice, 0.5),
  pulse: (voice) => pulse(voice, 0.25),
  triangle: ({ phase }) => 4 * Math.abs(phase - 0.5) - 1,
  sine: ({ phase }) => Math.sin(2 * Math.PI * phase),
  noise,
};

/** Adds the voice's next samples to `block`, and says whether it has more. */
export function sing(voice: Voice, block: Float32Array): boolean {
  const { age: first, length, part: { wave, volume, envelope } } = voice;
  const shape = WAVES[wave];
  const end = Math.min(block.length, length - first);
  for (let at = Math.max(0, -first); at < end; at++) {
    const age = first + at;
    const left = 1 - age / length;
    const loudness = envelope === "fade" ? left : envelope === "swell" ? 4 * left * (1 - left) : 1;
    const ramp = Math.min(RAMP, age, length - age) / RAMP;
    block[at] = (block[at] ?? 0) + shape(voice) * volume * loudness * ramp;
    voice.pitch *= voice.slide;
    voice.phase += voice.pitch;
    if (voice.phase >= 1) voice.phase--;
  }
  voice.age += block.length;
  return voice.age < length;
}
