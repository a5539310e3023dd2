import type { SoundCue } from "../synth.ts";

/**
 * Cues by an event's kind, or by its kind and what it happened to: "kill saucer". Where there are
 * several, the event's `nth` picks one.
 */
export type CueTable = Readonly<Record<string, readonly SoundCue[]>>;
