import { DOWN, FIRE, LEFT, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { Color } from "../../engine/color.ts";
import type { About, Game } from "../../engine/game.ts";
import { autopilot } from "./autopilot.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { cast } from "./picture/cast.ts";
import { draw } from "./picture/draw.ts";
import { gauges } from "./picture/gauges.ts";
import { status, step } from "./rules.ts";
import { SETTINGS } from "./settings.ts";
import { start, type State } from "./state.ts";
import { TUNING, type Tuning } from "./tuning.ts";

const about: About = {
  id: "firefighter",
  title: "FireFighter",
  color: Color.orange,
  tagline: "Water-bomb a burning forest",
  stageWord: "STAGE",
  controls: "steer",
  actions: [
    { buttons: LEFT | RIGHT, does: "turn" },
    { buttons: FIRE | DOWN, does: "water" },
    { buttons: SPECIAL, does: "retardant" },
  ],
  instructions: [
    "Your plane never stops. Turn it, and drop water as you pass over a fire.",
    "Fires keep growing: if one reaches full size, the forest is lost.",
    "Put them all out to win. Speed, accuracy and houses saved earn bonuses.",
    "Wind carries water sideways. Water drives monsters off, too.",
    "Power-ups appear behind you: turn back before they vanish.",
  ],
  cast,
  legend: [
    { glyph: " ", meaning: "sky", color: Color.slate },
    { glyph: "_", meaning: "bare ground", color: Color.tan },
    { glyph: "T", meaning: "forest", color: Color.green },
    { glyph: "H", meaning: "house", color: Color.white },
    { glyph: "~", meaning: "water", color: Color.sky },
    { glyph: "#", meaning: "rock", color: Color.gray },
    { glyph: "1", meaning: "small fire", color: Color.yellow },
    { glyph: "2", meaning: "medium fire", color: Color.orange },
    { glyph: "3", meaning: "large fire", color: Color.red },
  ],
  settings: Object.values(SETTINGS),
  starter: {
    name: "My Forest",
    settings: { wind: "no", growth: "1", dragon: "no", kaiju: "no", "power-ups": "yes" },
    rows: ["      TT2TT         ", "T1T_H_#####TT~~~T2TT"],
  },
};

export const firefighter: Game<Level, State, Tuning> = {
  about,
  tuning: TUNING,
  readLevel,
  start,
  step,
  status,
  gauges,
  draw,
  autopilot,
  generate,
};
