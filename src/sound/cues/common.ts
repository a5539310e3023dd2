// What a game has no cue of its own for, and the moments of a run: its start, a stage that is
// cleared, the last seconds and the end.
import type { SoundCue } from "../synth.ts";
import type { CueTable } from "./table.ts";

/** A start, and what is played when sound is switched on. */
export const SAMPLE: SoundCue = [{
  wave: "pulse",
  notes: "G4 D5 B4 G5*3",
  ms: 80,
  volume: 0.3,
  envelope: "fade",
}];

export const COMMON: CueTable = {
  "start": [SAMPLE],
  "clear": [[{ wave: "pulse", notes: "D5 F#5 A5 D6*3", ms: 80, volume: 0.3, envelope: "fade" }]],
  "hurry": [[{ wave: "sine", notes: "B5", ms: 60, volume: 0.4, envelope: "fade" }]],
  "won": [[
    { wave: "pulse", notes: "D5 A4 D5 F#5*2 E5 G5 B5*2 A5 C#6 D6*5", ms: 90, volume: 0.25 },
    { wave: "triangle", notes: "D3*5 G3*4 A3*2 D3*5", ms: 90, volume: 0.45, envelope: "fade" },
  ]],
  "lost": [[
    { wave: "pulse", notes: "A4 F4 G4 E4 D4*3", ms: 170, volume: 0.25, envelope: "fade" },
    { wave: "triangle", notes: "D3*2 A2*2 D2*3", ms: 170, volume: 0.5, envelope: "fade" },
  ]],
  "hit": [[{ wave: "square", notes: "E5>B4", ms: 50, volume: 0.25, envelope: "fade" }]],
  "kill": [[{ wave: "noise", notes: "C7>C4", ms: 180, volume: 0.5, envelope: "fade" }]],
  "pickup": [[{ wave: "pulse", notes: "A5 C#6 E6*2", ms: 45, volume: 0.25, envelope: "fade" }]],
  "blocked": [[{ wave: "triangle", notes: "A3>D3", ms: 80, volume: 0.6, envelope: "fade" }]],
  "alert": [[{ wave: "square", notes: "A5 D#5 A5 D#5", ms: 80, volume: 0.18 }]],
  "death": [[
    { wave: "noise", notes: "C7>C2", ms: 800, volume: 0.8, envelope: "fade" },
    { wave: "square", notes: "A3>A1", ms: 600, volume: 0.25, envelope: "fade" },
  ]],
  "extra-life": [[
    { wave: "triangle", notes: "F5 A5 C6 G5 B5 D6 A5 C#6 E6*3", ms: 55, volume: 0.5 },
  ]],
};
