// Round, bubbling sounds.
import type { SoundCue } from "../synth.ts";
import type { CueTable } from "./table.ts";

function nibble(notes: string): SoundCue {
  return [{ wave: "triangle", notes, ms: 60, volume: 0.35, envelope: "fade" }];
}

function gulp(notes: string): SoundCue {
  return [{ wave: "pulse", notes, ms: 70, volume: 0.28 }];
}

export const PACMAZE: CueTable = {
  "start": [[
    { wave: "pulse", notes: "A4 . C5 D5 . F5 E5 C5 D5*3", ms: 90, volume: 0.25, envelope: "fade" },
    { wave: "triangle", notes: "D3*3 F3*3 A2*2 D3*3", ms: 90, volume: 0.5, envelope: "fade" },
  ]],
  "clear": [[
    { wave: "pulse", notes: "F5 D5 G5 E5 A5 . D6*3", ms: 85, volume: 0.25, envelope: "fade" },
  ]],
  "pellet": ["D5>F5", "A4>C5", "C5>E5", "A4>C5"].map(nibble),
  "pickup power": [[{ wave: "square", notes: "D3>D4 A3>A4 D4>D5", ms: 75, volume: 0.25 }]],
  "threat fright": [[{ wave: "sine", notes: "F3>C4 C4>F3", ms: 150, volume: 0.22 }]],
  "threat recovery": [[{ wave: "square", notes: "F4 . F4", ms: 55, volume: 0.12 }]],
  "kill": ["D4>D5*2 A5", "F4>F5*2 C6", "A4>A5*2 E6", "D5>D6*2 A6 D7"].map(gulp),
  "hit": [[{ wave: "square", notes: "G3 . D4", ms: 30, volume: 0.3, envelope: "fade" }]],
  "alert": [[{ wave: "sine", notes: "D6 E6 A6 D7*2", ms: 45, volume: 0.3, envelope: "fade" }]],
  "death": [[
    { wave: "pulse", notes: "D6 . G#5 D5 G#4 D4>D2*7", ms: 80, volume: 0.3, envelope: "fade" },
  ]],
};
