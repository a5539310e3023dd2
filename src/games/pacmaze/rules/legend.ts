import type { LegendEntry } from "../../../engine/game.ts";
import { Color } from "../../../graphics/color.ts";

/** In the order in which they leave the house. */
export const PERSONALITIES = ["hunter", "ambusher", "trickster", "shy"] as const;
export type Personality = (typeof PERSONALITIES)[number];

export const GHOST_COLORS: Readonly<Record<Personality, Color>> = {
  hunter: Color.red,
  ambusher: Color.pink,
  trickster: Color.cyan,
  shy: Color.orange,
};

/** Even among 16 colours, no other figure and no wall has it. */
export const FRIGHTENED_COLOR = Color.lime;

export const WALL = "#";
export const DOOR = "-";
export const PLAYER = "P";
export const FRUIT = "F";
export const POWER_PELLET = "o";
export const PELLETS = ".,:";
export const SLOW = "~,";
export const NO_UPWARD_TURN = "_:";
/** In the order of DIRECTIONS. */
export const ARROWS = "^<v>";
export const TELEPORTS = "123456789";
export const SWITCH = "!";
/** The gate that is shut at the start, and the one that is shut after a flip. */
export const GATES = "()";
/** In the order of PERSONALITIES. */
export const CHOSEN_GHOSTS = "HATS";
export const GHOSTS = `G${CHOSEN_GHOSTS}`;

export const LEGEND: readonly LegendEntry[] = [
  { glyph: " ", meaning: "floor", color: Color.slate },
  { glyph: WALL, meaning: "wall", color: Color.blue },
  { glyph: ".", meaning: "pellet", color: Color.tan },
  { glyph: POWER_PELLET, meaning: "power pellet", color: Color.white },
  { glyph: PLAYER, meaning: "player", color: Color.yellow },
  { glyph: "G", meaning: "ghost", color: Color.red },
  { glyph: DOOR, meaning: "house door", color: Color.pink },
  { glyph: FRUIT, meaning: "fruit spot", color: Color.green },
  { glyph: "~", meaning: "slow zone", color: Color.teal },
  { glyph: ",", meaning: "slow zone, pellet", color: Color.teal },
  { glyph: "_", meaning: "no upward turn", color: Color.gray },
  { glyph: ":", meaning: "no upward turn, pellet", color: Color.gray },
  { glyph: "<", meaning: "one-way left", color: Color.lime },
  { glyph: ">", meaning: "one-way right", color: Color.lime },
  { glyph: "^", meaning: "one-way up", color: Color.lime },
  { glyph: "v", meaning: "one-way down", color: Color.lime },
  { glyph: SWITCH, meaning: "switch", color: Color.white, needsGame: true },
  { glyph: GATES.charAt(0), meaning: "shut gate", color: Color.silver, needsGame: true },
  { glyph: GATES.charAt(1), meaning: "open gate", color: Color.gray, needsGame: true },
  ...PERSONALITIES.map((personality, index) => ({
    glyph: CHOSEN_GHOSTS.charAt(index),
    meaning: `${personality} ghost`,
    color: GHOST_COLORS[personality],
  })),
  ...[...TELEPORTS].map((glyph) => ({ glyph, meaning: `teleport ${glyph}`, color: Color.magenta })),
];
