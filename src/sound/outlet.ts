import type { SoundCue } from "./synth.ts";

/** The way to one player. It drops what the player cannot take now, and never waits for it. */
export interface Outlet {
  play(cue: SoundCue): void;
  close(): void;
}
