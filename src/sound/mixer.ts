// Cues that overlap, as one signal. Each is synthesized only as far as it has been asked for.
import { sing, type SoundCue, type Voice, voicesOf } from "./synth.ts";

export const MOST_CUES = 8;
/** Half of what a sample holds, which leaves the rest of the desktop its share. */
const LOUDEST = 0x4000;

export class Mixer {
  private cues: Voice[][] = [];

  get isSilent(): boolean {
    return this.cues.length === 0;
  }

  /** One too many is left out, since cutting another short would click. */
  add(cue: SoundCue): void {
    if (this.cues.length < MOST_CUES) this.cues.push(voicesOf(cue));
  }

  /** The next samples, as signed 16-bit numbers with the low byte first. */
  take(count: number): Uint8Array {
    const samples = new Int16Array(count);
    if (!this.isSilent) {
      const block = new Float32Array(count);
      this.cues = this.cues.map((voices) => voices.filter((voice) => sing(voice, block)))
        .filter((voices) => voices.length > 0);
      for (let at = 0; at < count; at++) {
        // A loud sum bends towards the limit and never reaches it.
        const sum = block[at] ?? 0;
        samples[at] = LOUDEST * sum / Math.sqrt(1 + sum * sum);
      }
    }
    return new Uint8Array(samples.buffer);
  }
}
