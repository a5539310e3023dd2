import { DOWN, LEFT, RIGHT, SPECIAL, UP } from "../../engine/buttons.ts";
import { type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { autopilot } from "./autopilot.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { dealRoom, start, status, step } from "./rules/rules.ts";
import { LEGEND, SETTINGS } from "./settings.ts";
import type { State } from "./state.ts";
import { TUNING, type Tuning, TUNING_1 } from "./tuning.ts";

export const escape: Game<Level, State, Tuning> = {
  about: {
    id: "escape",
    title: "Escape",
    color: Color.sky,
    tagline: "Outwit the monsters, get out",
    stageWord: "ROOM",
    controls: "turns",
    isTurnBased: true,
    hasLaps: false,
    hasLives: false,
    mostSeats: 1,
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "step" }, {
      buttons: SPECIAL,
      does: "step back",
    }],
    instructions: [
      "Reach the exit. Nothing moves until you do, and every room can be won.",
      "Par is the fewest turns that will do. Each turn over it costs points, and",
      "so does a step taken back, which undoes even a catch (but not on hard).",
      "After your step, each monster takes one toward you: sideways if it can,",
      "otherwise up or down. It never walks round a wall, so lure it behind one.",
    ],
    guide,
    legend: LEGEND,
    settings: Object.values(SETTINGS),
    starter: {
      name: "My Room",
      settings: { hint: "Lure the monster behind the wall" },
      rows: [
        "############",
        "#..........#",
        "#...###....#",
        "#P....#..M.E",
        "#...###....#",
        "#..........#",
        "############",
      ],
    },
  },
  revisions: [{ ...REVISION_1, tuning: TUNING_1 }, { ...REVISION_2, tuning: TUNING }],
  readLevel,
  deal: dealRoom,
  start,
  step,
  status,
  gauges,
  renderer,
  autopilot,
  generate,
};
