import type { LegendEntry, Setting } from "../../engine/game.ts";
import { type Direction, DIRECTIONS } from "../../engine/grid.ts";
import { Color } from "../../graphics/color.ts";
import { MAX_CHASERS, MAX_GRID_SIDE } from "../../levels/limits.ts";
import {
  choiceSetting,
  glyphSetting,
  numberSetting,
  sizeSetting,
  switchSetting,
} from "../../levels/settings.ts";

export const MAX_EXITS = 64;
/** A digit marks each pair. */
export const MAX_WORMHOLES = 18;
/** A position has one bit of a number for each key, door and trap. */
export const MAX_LOCKS = 8;
export const MAX_TRAPS = 14;
export const MAX_WALLS = 2000;

export const COMPASS: Readonly<Record<Direction, string>> = {
  up: "north",
  left: "west",
  down: "south",
  right: "east",
};

export const LEGEND: readonly LegendEntry[] = [
  { glyph: ".", meaning: "floor", color: Color.slate },
  { glyph: " ", meaning: "floor", color: Color.slate },
  { glyph: "#", meaning: "wall", color: Color.tan },
  { glyph: "P", meaning: "player", color: Color.yellow },
  { glyph: "E", meaning: "exit", color: Color.lime },
  { glyph: "M", meaning: "monster", color: Color.red },
  { glyph: "O", meaning: "wormhole", color: Color.cyan },
  { glyph: "H", meaning: "hound", color: Color.orange },
  { glyph: "K", meaning: "key", color: Color.gold },
  { glyph: "D", meaning: "locked door", color: Color.gold },
  { glyph: "T", meaning: "trap", color: Color.silver },
];

export const THEMES = ["cellar", "sewer", "crypt", "hedge", "ice", "vault"] as const;
export type Theme = (typeof THEMES)[number];

function scriptAction(key: string, help: string): Setting<null> {
  return { key, help, expects: "alone on its line", fallback: null, parse: () => undefined };
}

export const SCRIPT_ACTIONS = [
  scriptAction("wake", "the monsters wake, having slept from the start or since a sleep"),
  scriptAction("sleep", "the monsters fall asleep"),
  scriptAction("open", "the exits open, having been shut from the start or since a shut"),
  scriptAction("shut", "the exits shut"),
];

function countSetting(key: string, help: string, max: number, on: number): Setting<number> {
  return numberSetting({ key, help, fallback: 0, min: 0, max, whole: true, on });
}

const MAX_TURNS = 9999;

const TURN_LIMIT: Setting<number | null> = {
  key: "time-limit",
  help: "how many turns the room may take",
  expects: `a number of turns from 1 to ${MAX_TURNS}, such as 40 or 40 turns`,
  fallback: null,
  parse(raw: string): number | undefined {
    const turns = Number(/^(\d+)\s*(?:turns?)?$/i.exec(raw)?.[1]);
    return turns >= 1 && turns <= MAX_TURNS ? turns : undefined;
  },
};

export const SETTINGS = {
  size: sizeSetting({
    key: "size",
    help: "squares inside the border, when there is no grid",
    fallback: { width: 12, height: 8 },
    min: 2,
    max: MAX_GRID_SIDE,
  }),
  exitWall: choiceSetting({
    key: "exit-wall",
    help: "the wall in which exits are dealt",
    fallback: "east",
    choices: [...DIRECTIONS.map((side) => COMPASS[side]), "any", "random"],
  }),
  exits: numberSetting({
    key: "exits",
    help: "exits in all",
    fallback: 1,
    min: 1,
    max: MAX_EXITS,
    whole: true,
  }),
  movingExit: switchSetting({
    key: "moving-exit",
    help: "exits slide along their walls, a square a turn",
    fallback: false,
  }),
  monsters: countSetting("monsters", "monsters in all", MAX_CHASERS, 1),
  wormholes: countSetting("wormholes", "wormholes in all, two to a pair", MAX_WORMHOLES, 2),
  hounds: countSetting("hounds", "hounds in all", MAX_CHASERS, 1),
  keys: countSetting("keys", "keys in all, or else one for each dealt door", MAX_LOCKS, 1),
  doors: countSetting(
    "doors",
    "locked doors in all, each dealt in a wall of its own",
    MAX_LOCKS,
    1,
  ),
  traps: countSetting("traps", "traps in all", MAX_TRAPS, 2),
  walls: countSetting("walls", "short inner walls to add where they fit", MAX_WALLS, 6),
  tricky: numberSetting({
    key: "tricky",
    help: "multiplies the deals from which the trickiest is taken",
    fallback: 1,
    min: 1,
    max: 10,
    whole: true,
  }),
  theme: choiceSetting({
    key: "theme",
    help: "what the walls and floor are made of",
    fallback: "any",
    choices: [...THEMES, "any"],
  }),
  timeLimit: TURN_LIMIT,
  border: switchSetting({
    key: "border",
    help: "a wall round a room that does not draw its own",
    fallback: true,
  }),
  playerGlyph: glyphSetting("player-glyph", "draws the player"),
  exitGlyph: glyphSetting("exit-glyph", "draws the exits"),
  floorGlyph: glyphSetting("floor-glyph", "draws the floor"),
  wallGlyph: glyphSetting("wall-glyph", "draws the walls"),
};

/** The level's own glyphs, or null where it leaves the look to the game. */
export type Glyphs = Record<"player" | "exit" | "floor" | "wall", string | null>;

/** A level's own glyph, unless the terminal cannot show it. */
export function ownGlyph(glyph: string | null, unicode: boolean): string | undefined {
  return glyph !== null && (unicode || glyph <= "~") ? glyph : undefined;
}
