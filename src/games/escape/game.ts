import { DOWN, LEFT, RIGHT, UP } from "../../engine/buttons.ts";
import { Color, INVERSE, type Look } from "../../engine/color.ts";
import type { CastMember, Game } from "../../engine/game.ts";
import { textSprite } from "../../engine/sprite.ts";
import { autopilot } from "./autopilot.ts";
import { draw, gauges } from "./draw.ts";
import { generate } from "./generate.ts";
import { type Level, readLevel } from "./level.ts";
import { start, type State, status, step } from "./rules.ts";
import { LEGEND, SETTINGS } from "./settings.ts";
import { figuresFor } from "./sprites.ts";
import { TUNING, type Tuning } from "./tuning.ts";

function cast(look: Look): CastMember[] {
  const { stand, monster, hole } = figuresFor({ width: 5, height: 2 }, look);
  const door = textSprite(["EXIT", look.unicode ? "►►►►" : ">>>>"], Color.lime | INVERSE);
  return [
    { sprite: stand, name: "You", note: "one step a turn" },
    { sprite: door, name: "Exit", note: `${TUNING.parPoints} points in par` },
    { sprite: monster, name: "Monster", note: "chases, sideways first" },
    { sprite: { ...hole, ink: Color.cyan }, name: "Wormhole", note: "leads to its twin" },
  ];
}

export const escape: Game<Level, State, Tuning> = {
  about: {
    id: "escape",
    title: "Escape",
    color: Color.sky,
    tagline: "Outwit the monsters, get out",
    stageWord: "ROOM",
    controls: "turns",
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "step" }],
    instructions: [
      "Reach the exit. Nothing moves until you do, so take your time.",
      "Par is the fewest turns that will do; each turn over it costs points.",
      "After your step, each monster takes one toward you: sideways if it can,",
      "otherwise up or down. It never walks round a wall, so lure it behind one.",
      "If a monster reaches you, the game is over. Every room can be won.",
    ],
    cast,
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
