import { DOWN, LEFT, RIGHT, SPECIAL, UP } from "../../engine/buttons.ts";
import { type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { autopilot } from "./autopilot.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { status, step } from "./rules/rules.ts";
import { figures } from "./rules/score.ts";
import { rush } from "./rush.ts";
import { LEGEND, SCRIPT_ACTIONS, SETTINGS } from "./settings.ts";
import { dealRoom, start } from "./start.ts";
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
    together: ["race"],
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "step" }, {
      buttons: SPECIAL,
      does: "step back",
      notOn: "hard",
    }],
    instructions: [
      "Reach the exit. Nothing moves until you do, and every room can be won.",
      "Par is the fewest turns that will do. Each turn over it costs points, and",
      "so does a step taken back, which undoes even a catch (but not on hard).",
      "After your step, monsters and hounds come straight at you. They never walk",
      "round a wall, so leave them behind one, or lure them into a trap.",
    ],
    togetherRules: {
      race: ["Speed wins here, not par. Five steps a second count, and no more."],
    },
    guide,
    legend: LEGEND,
    settings: Object.values(SETTINGS),
    scriptActions: SCRIPT_ACTIONS,
    starter: {
      name: "My Room",
      settings: { hint: "Fetch the key, and mind the monster on the way" },
      rows: [
        "##############",
        "#........#...#",
        "#...###..#...#",
        "#P....#.MD.T.E",
        "#...###..#...#",
        "#.......K#.H.#",
        "##############",
      ],
    },
  },
  revisions: [{ ...REVISION_1, tuning: TUNING_1 }, { ...REVISION_2, tuning: TUNING }],
  rush,
  readLevel,
  deal: dealRoom,
  start,
  step,
  status,
  gauges,
  figures,
  renderer,
  autopilot,
  generate,
};
