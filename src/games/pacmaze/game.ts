import { DOWN, LEFT, RIGHT, UP } from "../../engine/buttons.ts";
import { BOLD, Color, type Look } from "../../engine/color.ts";
import type { Span } from "../../engine/frame.ts";
import type { CastMember, Game } from "../../engine/game.ts";
import { poseAt, type Sprite } from "../../engine/sprite.ts";
import { autopilot } from "./autopilot.ts";
import { draw } from "./draw.ts";
import { fruitSprite } from "./fruit.ts";
import { generate } from "./generate.ts";
import { LEGEND, type Personality } from "./legend.ts";
import { type Level, readLevel, SETTINGS } from "./level.ts";
import { start, status, step } from "./rules.ts";
import { spritesFor } from "./sprites.ts";
import type { State } from "./state.ts";
import { EAST, SOUTH } from "./tiles.ts";
import { TUNING, type Tuning } from "./tuning.ts";

const GAUGE_CELLS = 8;
/** The sprite size that is two rows tall. */
const CAST_SIZE = 3;

function gauges({ pelletsLeft, frightLeft, rules }: State, look: Look): Span[] {
  const left = [{ text: "LEFT ", ink: Color.gray }, {
    text: String(pelletsLeft),
    ink: Color.tan | BOLD,
  }];
  if (frightLeft === 0) return left;
  const full = Math.ceil(GAUGE_CELLS * frightLeft / rules.frightTicks);
  return [
    { text: "POWER ", ink: Color.gray },
    { text: (look.unicode ? "■" : "#").repeat(full), ink: Color.sky },
    { text: `${(look.unicode ? "·" : ".").repeat(GAUGE_CELLS - full)}  `, ink: Color.slate },
    ...left,
  ];
}

function cast(look: Look): CastMember[] {
  const sprites = spritesFor(CAST_SIZE, look);
  const still = (poses: Sprite[] = []): Sprite => poseAt(poses, 0, 1);
  const ghost = (personality: Personality): Sprite => still(sprites.ghosts[personality][SOUTH]);
  const { ghostPoints, fruitPoints, pelletPoints, powerPoints } = TUNING;
  return [
    { sprite: still(sprites.player[EAST]), name: "You", note: `${pelletPoints} for each pellet` },
    { sprite: ghost("hunter"), name: "Hunter", note: "comes straight for you" },
    { sprite: ghost("ambusher"), name: "Ambusher", note: "aims ahead of you" },
    { sprite: ghost("trickster"), name: "Trickster", note: "takes the other flank" },
    { sprite: ghost("shy"), name: "Shy", note: "loses its nerve nearby" },
    {
      sprite: still(sprites.power),
      name: "Power pellet",
      note: `${powerPoints}, frightens ghosts`,
    },
    { sprite: still(sprites.frightened), name: "Frightened", note: ghostPoints.join(", ") },
    {
      sprite: fruitSprite(0, CAST_SIZE, look),
      name: "Fruit",
      note: `${fruitPoints[0]} to ${fruitPoints.at(-1)} points`,
    },
  ];
}

export const pacmaze: Game<Level, State, Tuning> = {
  about: {
    id: "pacmaze",
    title: "Pac-maze",
    color: Color.yellow,
    tagline: "Eat the dots, dodge ghosts",
    stageWord: "MAZE",
    controls: "steer",
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "steer" }],
    instructions: [
      "Eat every pellet, and stay away from the ghosts.",
      "Tap a turn early: it is taken at the first opening. No need to hold keys.",
      "After a power pellet you can eat the ghosts, until they stop flashing.",
      "Ghosts are slow in tunnels and on waves, and lose ground at corners.",
      `You get an extra life at ${TUNING.extraLifeScore} points.`,
    ],
    cast,
    legend: LEGEND,
    settings: SETTINGS,
    starter: {
      name: "My Maze",
      settings: { speed: "1", frightened: "6", color: "blue" },
      rows: [
        "###################",
        "#o.......#.......o#",
        "#.##.###.#.###.##.#",
        "#........G........#",
        "####.#.##-##.#.####",
        "~~~~.#.#G G#.#.~~~~",
        "####.#.#####.#.####",
        "#........F........#",
        "#.##.###.#.###.##.#",
        "#o.......P.......o#",
        "###################",
      ],
    },
  },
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
