// Hard square waves over a marching bass.
import type { SoundCue } from "../synth.ts";
import type { CueTable } from "./table.ts";

/** No longer than the five ticks between two notes of the last alien. */
function footfall(notes: string): SoundCue {
  return [{ wave: "square", notes, ms: 80, volume: 0.45 }];
}

export const INVADERS: CueTable = {
  "start": [[
    { wave: "square", notes: "E4 E4 B4*2 A#4 G4 E5*4", ms: 95, volume: 0.2, envelope: "fade" },
    { wave: "triangle", notes: "E2*2 G2 E2*2", ms: 190, volume: 0.5, envelope: "fade" },
  ]],
  "clear": [[
    { wave: "square", notes: "B4 E5 F#5 G#5*2 F#5 B5*4", ms: 70, volume: 0.2, envelope: "fade" },
  ]],
  "step": ["E3", "B2", "D3", "A#2"].map(footfall),
  "shot": [[{ wave: "pulse", notes: "A6>C5", ms: 130, volume: 0.2, envelope: "fade" }]],
  "shot rapid": [[{ wave: "pulse", notes: "C7>A5", ms: 60, volume: 0.16, envelope: "fade" }]],
  "shot spread": [[
    { wave: "pulse", notes: "A6>E5 F6>C5 D6>A4", ms: 45, volume: 0.2, envelope: "fade" },
  ]],
  "shot lance": [[{ wave: "square", notes: "A4>A7", ms: 170, volume: 0.17, envelope: "fade" }]],
  "kill": [[
    { wave: "noise", notes: "C8>C5", ms: 150, volume: 0.45, envelope: "fade" },
    { wave: "square", notes: "G5>G4", ms: 90, volume: 0.15, envelope: "fade" },
  ]],
  "kill boss": [[
    { wave: "noise", notes: "C7>C4 C6>C2*3", ms: 150, volume: 0.8, envelope: "fade" },
  ]],
  "kill saucer": [[
    { wave: "square", notes: "E6>B5 D6>A5 C6>G5 B5>E6*3", ms: 75, volume: 0.2, envelope: "fade" },
    { wave: "noise", notes: "C7>C4", ms: 300, volume: 0.4, envelope: "fade" },
  ]],
  "threat saucer": [[{ wave: "sine", notes: "F#5>C#6 C#6>F#5", ms: 100, volume: 0.18 }]],
  "alert": [[{ wave: "triangle", notes: "D6 . D6>D5*6", ms: 55, volume: 0.3 }]],
  "alert laser": [[{ wave: "pulse", notes: "C4>C6", ms: 600, volume: 0.2 }]],
  "blocked": [[{ wave: "sine", notes: "E6>B6 B6*3", ms: 40, volume: 0.35, envelope: "fade" }]],
};
