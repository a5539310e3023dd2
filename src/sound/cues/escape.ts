// Quiet sounds, for a game in which one thinks.
import type { SoundCue } from "../synth.ts";
import type { CueTable } from "./table.ts";

function footstep(notes: string): SoundCue {
  return [{ wave: "noise", notes, ms: 50, volume: 0.25, envelope: "fade" }];
}

export const ESCAPE: CueTable = {
  "start": [[{ wave: "sine", notes: "A4 E5 D#5*4", ms: 130, volume: 0.35, envelope: "fade" }]],
  "clear": [[{ wave: "sine", notes: ".*2 E5 A5 B5 E6*4", ms: 80, volume: 0.4, envelope: "fade" }]],
  "step": ["G5>G4", "D5>D4"].map(footstep),
  "hit": [[{ wave: "triangle", notes: "E5>A4", ms: 130, volume: 0.3, envelope: "swell" }]],
  "pickup key": [[{ wave: "sine", notes: "E7 B6 F#7*4", ms: 45, volume: 0.3, envelope: "fade" }]],
  "pickup door": [[
    { wave: "noise", notes: "C8 . C7", ms: 25, volume: 0.4, envelope: "fade" },
    { wave: "pulse", notes: ". E2>B2*3", ms: 85, volume: 0.25, envelope: "swell" },
  ]],
  "pickup exit": [[{ wave: "noise", notes: "C5>C8", ms: 320, volume: 0.2, envelope: "swell" }]],
  "kill": [[
    { wave: "sine", notes: "A5>A3", ms: 280, volume: 0.3 },
    { wave: "noise", notes: ".*2 C4>C2", ms: 140, volume: 0.7, envelope: "fade" },
  ]],
  "alert": [[{ wave: "sine", notes: "A3>A6 A6>E5", ms: 130, volume: 0.3, envelope: "swell" }]],
  "death": [[
    { wave: "pulse", notes: "A3 A3>D#3*5", ms: 100, volume: 0.3, envelope: "fade" },
    { wave: "pulse", notes: "A#3 A#3>E3*5", ms: 100, volume: 0.3, envelope: "fade" },
  ]],
};
