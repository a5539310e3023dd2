// Water, steam and flame are all noise, from bright to dark.
import type { CueTable } from "./table.ts";

export const FIREFIGHTER: CueTable = {
  "start": [[
    { wave: "pulse", notes: "F4 A#4 C5 D5*2 C5 F5*4", ms: 95, volume: 0.25, envelope: "fade" },
    { wave: "pulse", notes: "A#1>F2", ms: 950, volume: 0.2, envelope: "swell" },
  ]],
  "clear": [[
    { wave: "pulse", notes: "D5 C5 D5 F5*2 G5 A#5*4", ms: 90, volume: 0.25, envelope: "fade" },
    { wave: "triangle", notes: "A#2*3 D#3*3 A#3*4", ms: 90, volume: 0.45, envelope: "fade" },
  ]],
  "shot": [[{ wave: "noise", notes: "C7>C5", ms: 200, volume: 0.22, envelope: "swell" }]],
  "shot retardant": [[
    { wave: "noise", notes: "C6>C3", ms: 320, volume: 0.4, envelope: "swell" },
    { wave: "sine", notes: "A5>A4", ms: 320, volume: 0.2, envelope: "fade" },
  ]],
  "miss": [[{ wave: "sine", notes: "D4>D5 G4>G5", ms: 40, volume: 0.25, envelope: "fade" }]],
  "hit": [[{ wave: "noise", notes: "C9", ms: 220, volume: 0.35, envelope: "fade" }]],
  "kill": [[
    { wave: "noise", notes: "C9>C7", ms: 520, volume: 0.45, envelope: "fade" },
    { wave: "triangle", notes: ". F5 A#5*3", ms: 70, volume: 0.35, envelope: "fade" },
  ]],
  "hit monster": [[
    { wave: "pulse", notes: "D3>A3 A3>C3*2", ms: 70, volume: 0.35 },
    { wave: "noise", notes: "C8", ms: 120, volume: 0.25, envelope: "fade" },
  ]],
  "kill monster": [[
    { wave: "pulse", notes: "D3>D4 D4>D2*4", ms: 140, volume: 0.35 },
    { wave: "noise", notes: "C6>C3", ms: 700, volume: 0.35, envelope: "fade" },
  ]],
  "pickup water": [[
    { wave: "sine", notes: "C4>G4 E4>B4 G4>D5 C5>G5", ms: 65, volume: 0.4, envelope: "fade" },
    { wave: "noise", notes: "C5>C7", ms: 300, volume: 0.15, envelope: "swell" },
  ]],
  "threat": [[
    { wave: "noise", notes: "C3>C6", ms: 380, volume: 0.45, envelope: "swell" },
    { wave: "triangle", notes: "G3>G5", ms: 380, volume: 0.25, envelope: "fade" },
  ]],
  "alert spark": [[
    { wave: "noise", notes: "C8 .*2 C9 . C8 .*3 C9", ms: 14, volume: 0.4, envelope: "fade" },
  ]],
  "alert lightning": [[
    { wave: "noise", notes: "C9>C6 C5>C2*8", ms: 80, volume: 0.65, envelope: "fade" },
  ]],
  "alert dragon": [[{ wave: "noise", notes: "C4>C6", ms: 500, volume: 0.55, envelope: "swell" }]],
};
