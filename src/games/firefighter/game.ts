import { DOWN, FIRE, LEFT, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { type About, type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { autopilot } from "./autopilot.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { mind } from "./mind.ts";
import { status, step } from "./rules/rules.ts";
import { LEGEND, SETTINGS } from "./settings.ts";
import { start, type State } from "./state.ts";
import { TUNING, type Tuning, TUNING_1 } from "./tuning.ts";

const about: About = {
  id: "firefighter",
  title: "FireFighter",
  color: Color.orange,
  tagline: "Water-bomb a burning forest",
  stageWord: "STAGE",
  controls: "steer",
  isTurnBased: false,
  hasLaps: true,
  hasLives: true,
  mostSeats: 1,
  actions: [
    { buttons: LEFT | RIGHT, does: "turn" },
    { buttons: FIRE | DOWN, does: "water" },
    { buttons: SPECIAL, does: "retardant" },
  ],
  instructions: [
    "Your plane never stops. Turn it, and tap to drop water over each fire.",
    "Fires keep growing: if one reaches full size, the forest is lost.",
    "Put them all out to win, and soon: a drought makes them grow ever faster.",
    "Wind carries water sideways. Water drives monsters off, too.",
    "Power-ups appear behind you: turn back before they vanish.",
  ],
  guide,
  legend: LEGEND,
  settings: Object.values(SETTINGS),
  counted: "fires",
  starter: {
    name: "My Forest",
    settings: { wind: "no", growth: "1", dragon: "no", kaiju: "no", "power-ups": "yes" },
    rows: ["      TT2TT         ", "T1T_H_#####TT~~~T2TT"],
  },
};

export const firefighter: Game<Level, State, Tuning> = {
  about,
  revisions: [{ ...REVISION_1, tuning: TUNING_1 }, { ...REVISION_2, tuning: TUNING }],
  readLevel,
  start,
  step,
  status,
  gauges,
  renderer,
  autopilot,
  mind,
  generate,
};
