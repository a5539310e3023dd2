import { FIRE, LEFT, RIGHT } from "../../engine/buttons.ts";
import { type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { autopilot } from "./autopilot.ts";
import { steerTo } from "./draw/framing.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { mind } from "./mind.ts";
import { act } from "./rules/actions.ts";
import { status, step } from "./rules/rules.ts";
import { figures } from "./rules/scoring.ts";
import { rush } from "./rush.ts";
import { ACTIONS, LEGEND, SETTINGS } from "./settings.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";
import { TUNING, type Tuning, TUNING_1 } from "./tuning.ts";

export const invaders: Game<Level, State, Tuning> = {
  about: {
    id: "invaders",
    title: "Invaders",
    color: Color.lime,
    tagline: "Hold the line, wave by wave",
    stageWord: "WAVE",
    controls: "cannon",
    isTurnBased: false,
    hasLaps: true,
    hasLives: true,
    together: ["coop", "race"],
    actions: [{ buttons: LEFT | RIGHT, does: "move" }, { buttons: FIRE, does: "fire" }],
    instructions: [
      "Shoot every alien before one lands. They speed up as they die.",
      "One shot flies at a time. From wave 2, hits in a row multiply points.",
      "Whatever is marked ! is about to attack: shoot it or step aside.",
      "Shoot off a boss's guns and lasers to open its core, and then hit that.",
      `Shields wear away. You get an extra life at ${TUNING.extraLifeScore} points.`,
    ],
    togetherRules: {
      coop: [
        "Your cannon is the solid one. Each has their own shot, lives and score.",
        "New aliens fill gaps, but a cleared outer column stays so: work inward.",
        "Shoot a charger that dives at a partner, and you are paid for the save.",
      ],
    },
    guide,
    legend: LEGEND,
    settings: Object.values(SETTINGS),
    scriptActions: Object.values(ACTIONS),
    counted: "aliens",
    starter: {
      name: "My Wave",
      settings: {
        shields: "4",
        speed: "1",
        "fire-rate": "1",
        saucer: "yes",
        weapons: "yes",
        multiplier: "yes",
      },
      rows: ["..CCCCC..", ".BBSBSBB.", "AADAAADAA"],
    },
  },
  revisions: [{ ...REVISION_1, tuning: TUNING_1 }, { ...REVISION_2, tuning: TUNING }],
  rush,
  readLevel,
  start,
  step,
  status,
  gauges,
  figures,
  act,
  renderer,
  steerTo,
  autopilot,
  mind,
  generate,
};
