import type { Checked, Flaw, LevelText } from "../../engine/game.ts";
import { pointOf, sizeOf } from "../../engine/grid.ts";
import type { Point } from "../../graphics/geometry.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import { isError } from "../../levels/problems.ts";
import { valueOf } from "../../levels/settings.ts";
import {
  DOOR,
  FRUIT,
  GATES,
  GHOSTS,
  PELLETS,
  PLAYER,
  POWER_PELLET,
  SWITCH,
  TELEPORTS,
  WALL,
} from "./rules/legend.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { beside, flood, isReached, tilesWith, WAYS } from "./rules/tiles.ts";
import { SETTINGS, type Theme, type WallColor } from "./settings.ts";

export interface Level {
  rows: string[];
  speed: number;
  /** Seconds, or null for the time that goes with the stage. */
  frightened: number | null;
  lives: number | null;
  ghosts: number;
  /** Ticks, or null for a time that goes with the maze's size. */
  timeLimit: number | null;
  hasChain: boolean;
  /** The lantern's reach in tiles, or null in a maze that is lit. */
  light: number | null;
  theme: Theme;
  color: WallColor;
}

function error(message: string, cell?: Point): Flaw {
  return { severity: "error", message, cell };
}

function warning(message: string, cell?: Point): Flaw {
  return { severity: "warning", message, cell };
}

/** The cells that hold any of `glyphs`, in reading order. */
type Finder = (glyphs: string) => Point[];

function unreachable(maze: Maze, glyphs: string): number[] {
  return tilesWith(maze, glyphs).filter((tile) => !isReached(maze.fromStart, tile));
}

function playerFlaws(find: Finder): Flaw[] {
  const [first, ...others] = find(PLAYER);
  if (!first) return [error('the maze has no player: put a "P" where the player starts')];
  return others.map((cell) => error('a second player: keep only one "P"', cell));
}

function teleportFlaws(find: Finder): Flaw[] {
  return [...TELEPORTS].flatMap((mark) => {
    const [first, second, third] = find(mark);
    if (third) return [error(`a third teleport "${mark}": give each pair its own digit`, third)];
    if (!first || second) return [];
    return [error(`teleport "${mark}" has no twin: put a second "${mark}" where it leads`, first)];
  });
}

/** One error for each patch of them, not one for each pellet. */
function pelletFlaws(maze: Maze, isScripted: boolean): Flaw[] {
  const lost = new Set(unreachable(maze, PELLETS + POWER_PELLET));
  if (lost.size === 0) return [];
  const butForGates = flood(maze, maze.exits, [maze.start]);
  const message = (tile: number): string =>
    isReached(butForGates, tile)
      ? "this pellet is unreachable, since a gate is shut whenever the player gets to it: " +
        `put a switch "${SWITCH}" before the gate, or remove the gate` +
        (isScripted ? ". Flips by the script do not count" : "")
      : "this pellet is unreachable, so the maze cannot be won: " +
        "open a way to it, or remove it and any beside it";
  return [...lost]
    .filter((tile) => !lost.has(tile - maze.width) && !(tile % maze.width && lost.has(tile - 1)))
    .map((tile) => error(message(tile), pointOf(maze, tile)));
}

function routeFlaws(maze: Maze, isScripted: boolean): Flaw[] {
  const isBlocked = (tile: number): boolean =>
    (WALL + DOOR + TELEPORTS).includes(maze.glyphs.charAt(tile));
  const walledIn = tilesWith(maze, TELEPORTS)
    .filter((pad) => WAYS.every((way) => isBlocked(beside(maze, pad, way))));
  const flaws = [
    ...pelletFlaws(maze, isScripted),
    ...walledIn.map((pad) =>
      error("there is no way off this teleport: put floor beside it", pointOf(maze, pad))
    ),
    ...unreachable(maze, FRUIT).map((spot) =>
      warning(
        "this fruit spot is unreachable, and is not used: open a way to it",
        pointOf(maze, spot),
      )
    ),
  ];
  if (maze.trap === undefined || walledIn.length) return flaws;
  const message =
    `there is no way back from here, so the ${maze.gates.length > 0 ? "gates and " : ""}` +
    "arrows will give way to whoever is trapped: add a way back to the start";
  return [...flaws, warning(message, pointOf(maze, maze.trap))];
}

function gateFlaws(find: Finder, isScripted: boolean): Flaw[] {
  const [[gate], [lever]] = [find(GATES), find(SWITCH)];
  if (gate) {
    return lever || isScripted
      ? []
      : [warning(`nothing flips this gate: add a switch "${SWITCH}"`, gate)];
  }
  const advice = `has no gate to flip: add a shut one "${GATES[0]}" or an open one "${GATES[1]}"`;
  if (lever) return [warning(`this switch ${advice}`, lever)];
  return isScripted ? [warning(`the script ${advice}`)] : [];
}

export function readLevel(text: LevelText): Checked<Level> {
  const rows = [...text.rows];
  const size = sizeOf(rows);
  const grid = { glyphs: rows.join("") };
  const find: Finder = (glyphs) => tilesWith(grid, glyphs).map((tile) => pointOf(size, tile));
  const marks = find(GHOSTS);
  const counts = {
    pellets: tilesWith(grid, PELLETS).length,
    power: find(POWER_PELLET).length,
    ghosts: valueOf(text, SETTINGS.ghosts) ?? marks.length,
  };
  const isScripted = text.script?.some(({ action }) => action === "gates") ?? false;
  const flaws = [...playerFlaws(find), ...teleportFlaws(find), ...gateFlaws(find, isScripted)];
  if (counts.pellets + counts.power === 0) {
    flaws.push(error('the maze has no pellets: put "." along its corridors'));
  }
  if (counts.ghosts > MAX_CHASERS) {
    const message = `the maze has ${counts.ghosts} ghosts, and the limit is ${MAX_CHASERS}`;
    flaws.push(error(`${message}: remove some`, marks[MAX_CHASERS]));
  }
  const level: Level = {
    rows,
    speed: valueOf(text, SETTINGS.speed),
    frightened: valueOf(text, SETTINGS.frightened),
    lives: valueOf(text, SETTINGS.lives),
    ghosts: counts.ghosts,
    timeLimit: valueOf(text, SETTINGS.timeLimit),
    hasChain: valueOf(text, SETTINGS.chain),
    light: valueOf(text, SETTINGS.light),
    theme: valueOf(text, SETTINGS.theme),
    color: valueOf(text, SETTINGS.color),
  };
  const hasPlayer = grid.glyphs.includes(PLAYER);
  const all = hasPlayer ? flaws.concat(routeFlaws(mazeOf(level), isScripted)) : flaws;
  return {
    level: all.some(isError) ? undefined : level,
    flaws: all,
    size,
    counts,
    left: counts.pellets + counts.power,
  };
}
