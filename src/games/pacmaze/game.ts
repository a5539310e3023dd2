import { DOWN, LEFT, RIGHT, UP } from "../../engine/buttons.ts";
import { type Game, REVISION_1, REVISION_2 } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { autopilot } from "./autopilot.ts";
import { gauges } from "./draw/gauges.ts";
import { guide } from "./draw/guide.ts";
import { renderer } from "./draw/renderer.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { mind } from "./mind.ts";
import { LEGEND } from "./rules/legend.ts";
import { figures, status, step } from "./rules/rules.ts";
import { act, SCRIPT_ACTIONS } from "./rules/script.ts";
import { rush } from "./rush.ts";
import { SETTINGS } from "./settings.ts";
import { start } from "./start.ts";
import type { State } from "./state.ts";
import { TUNING, type Tuning, TUNING_1 } from "./tuning.ts";

export const pacmaze: Game<Level, State, Tuning> = {
  about: {
    id: "pacmaze",
    title: "Pac-maze",
    color: Color.yellow,
    tagline: "Eat the dots, dodge ghosts",
    stageWord: "MAZE",
    controls: "steer",
    isTurnBased: false,
    hasLaps: true,
    hasLives: true,
    together: ["coop", "race", "versus"],
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "steer" }],
    instructions: [
      `Eat every pellet, and stay away from the ghosts. Extra life at ${TUNING.extraLifeScore}.`,
      "Tap a turn early: it is taken at the first opening. No need to hold keys.",
      "A power pellet makes ghosts edible. Another in time may multiply points.",
      "Ghosts are slow in tunnels and on waves, and lose ground at corners.",
      "In the dark a ghost is only a glint, and a power pellet lights the maze.",
    ],
    togetherRules: {
      coop: [
        "The ghosts divide you between them, so spread out.",
        "A power pellet works for all, and pays you half for a partner's ghost.",
        "If you are caught, you get up where you fell, and are safe for a moment.",
      ],
      versus: [
        "A turn at eating ends with its time, its lives or its pellets.",
        "A ghost steers as the eater does, and can turn back.",
        "It scores for a catch, for being near one, and for hunting close by.",
        "Once eaten you are a pair of eyes: move away from the eater to come back.",
      ],
    },
    guide,
    legend: LEGEND,
    settings: Object.values(SETTINGS),
    scriptActions: SCRIPT_ACTIONS,
    counted: "pellets",
    starter: {
      name: "My Maze",
      settings: { speed: "1", frightened: "6", chain: "yes", theme: "plain", color: "blue" },
      rows: [
        "###################",
        "#o.......#.......o#",
        "#.##.###.#.###.##.#",
        "#........G........#",
        "####.#.##-##.#.####",
        "~~~~.#.#G G#.#.~~~~",
        "####.#.#####.#.####",
        "#.......)!(.......#",
        "#.##.##.###.##.##.#",
        "#o...F...P.......o#",
        "###################",
      ],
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
  renderer,
  autopilot,
  mind,
  act,
  generate,
};
