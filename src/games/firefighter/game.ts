import { DOWN, FIRE, LEFT, RIGHT, SPECIAL } from "../../engine/buttons.ts";
import { type About, type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { ACTIONS } from "./actions.ts";
import { autopilot } from "./autopilot.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { mind } from "./mind.ts";
import { status, step } from "./rules/rules.ts";
import { act } from "./rules/script.ts";
import { figures } from "./rules/tally.ts";
import { rush } from "./rush.ts";
import { LEGEND, SETTINGS } from "./settings.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";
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
  together: ["coop", "race"],
  actions: [
    { buttons: LEFT | RIGHT, does: "turn" },
    { buttons: FIRE | DOWN, does: "water" },
    { buttons: SPECIAL, does: "retardant" },
  ],
  instructions: [
    "Your plane never stops. Turn it, and tap to drop water over each fire.",
    "Put them all out. You lose if one reaches full size, or if the FOREST bar",
    "falls past its line. Sparks spread fire, but wet trees cannot catch.",
    "Water drifts with the wind and drives monsters off. Lakes fill your tank.",
    "Hits in a row pay more and earn retardant, which puts a fire out at once.",
  ],
  togetherRules: {
    coop: [
      "There are more fires for more planes, so split up. Planes never collide.",
      "Each has their own tank, streak and score, and the forest is everyone's.",
      "Hit a fire just after a partner for a double drop, which counts twice.",
    ],
  },
  guide,
  legend: LEGEND,
  settings: Object.values(SETTINGS),
  scriptActions: Object.values(ACTIONS),
  counted: "fires",
  starter: {
    name: "My Forest",
    settings: {
      theme: "dusk",
      wind: "no",
      growth: "1",
      spread: "yes",
      firebreaks: "yes",
      tank: "no",
      forest: "30%",
      streaks: "yes",
      dragon: "no",
      kaiju: "no",
      "power-ups": "yes",
    },
    rows: ["      TT2TT         ", "T1T_H_#####TT~~~T2TT"],
  },
};

export const firefighter: Game<Level, State, Tuning> = {
  about,
  revisions: [{ ...REVISION_1, tuning: TUNING_1 }, { ...REVISION_2, tuning: TUNING }],
  rush,
  readLevel,
  start,
  step,
  status,
  gauges,
  figures,
  renderer,
  autopilot,
  mind,
  act,
  generate,
};
