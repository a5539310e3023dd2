import type { Checked, Flaw, LevelText } from "../../engine/game.ts";
import { DIRECTIONS, pointOf, sizeOf, UNREACHED } from "../../engine/grid.ts";
import { createRng } from "../../engine/rng.ts";
import type { Size } from "../../graphics/geometry.ts";
import { plural, printable, shorten } from "../../graphics/text.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import { isError } from "../../levels/problems.ts";
import { valueOf } from "../../levels/settings.ts";
import { ANY_ROOM, type Deal, deal, type Misdeal } from "./rules/deal.ts";
import { exitFrom, type Plan, squaresOf } from "./rules/plan.ts";
import { around, FLOOR, NEVER, type Room, walksFrom, WALL, WORMHOLE } from "./rules/room.ts";
import { COMPASS, type Glyphs, MAX_EXITS, MAX_WORMHOLES, SETTINGS } from "./settings.ts";

export interface Level {
  plan: Plan;
  /** A deal that is known to be winnable, for a run whose own dealing fails. */
  proven: Deal;
  glyphs: Glyphs;
  /** What is new in this room. Empty if the level does not say. */
  hint: string;
}

/** A level's text, as the checks need it. */
interface Draft {
  text: LevelText;
  plan: Plan;
  players: number[];
  flawAt(square: number, severity: Flaw["severity"], message: string): Flaw;
}

/** Columns, which fit in the caption of the smallest window. */
const LONGEST_HINT = 78;

const MISDEALS: Record<Misdeal, string> = {
  crowded: "there is no place for everything: enlarge the room, clear the floor along the " +
    "exit-wall, or ask for fewer exits, monsters or wormholes",
  impossible: "this room cannot be won: the solver found no way to an exit that is not blocked " +
    "or caught. Move or remove a monster, or open another way",
  "gave-up": "the solver gave up before it could prove that this room can be won: " +
    "use fewer monsters, or start the player nearer to an exit",
};

function drawsOwnBorder(rows: readonly string[]): boolean {
  const { width, height } = sizeOf(rows);
  const ring = rows.map((row, y) => y % (height - 1) ? row.charAt(0) + row.slice(-1) : row);
  return width > 2 && height > 2 && /^[#E]*$/.test(ring.join(""));
}

function withBorder(rows: readonly string[]): string[] {
  const edge = WALL.repeat(sizeOf(rows).width + 2);
  return [edge, ...rows.map((row) => WALL + row + WALL), edge];
}

function draft(text: LevelText, { width, height }: Size): Draft {
  const hasGrid = sizeOf(text.rows).width > 0;
  const given = hasGrid ? text.rows : new Array<string>(height).fill(FLOOR.repeat(width));
  const margin = !drawsOwnBorder(given) && valueOf(text, SETTINGS.border) ? 1 : 0;
  const rows = margin ? withBorder(given) : given;
  const drawn = { ...sizeOf(rows), tiles: rows.join("") };
  const bordered = drawsOwnBorder(rows);
  const isDoor = (square: number): boolean => bordered && around(drawn, square).length < 4;
  const players = squaresOf(drawn, "P");
  const monsters = squaresOf(drawn, "M");
  const exits = squaresOf(drawn, "E");
  const wormholes = squaresOf(drawn, WORMHOLE);
  const allWormholes = Math.max(wormholes.length, valueOf(text, SETTINGS.wormholes));
  const named = DIRECTIONS.filter((side) => COMPASS[side] === valueOf(text, SETTINGS.exitWall));
  const plan: Plan = {
    ...drawn,
    tiles: drawn.tiles.replace(/[^#O.]/g, (_, square: number) => isDoor(square) ? WALL : FLOOR),
    bordered,
    player: players[0] ?? null,
    monsters,
    exits,
    wormholes,
    toDeal: {
      walls: valueOf(text, SETTINGS.walls),
      wormholes: allWormholes + allWormholes % 2 - wormholes.length,
      exits: Math.max(0, valueOf(text, SETTINGS.exits) - exits.length),
      monsters: Math.max(0, valueOf(text, SETTINGS.monsters) - monsters.length),
    },
    sides: named.length > 0 ? named : [...DIRECTIONS],
    movingExits: valueOf(text, SETTINGS.movingExit),
    limit: valueOf(text, SETTINGS.timeLimit) ?? NEVER,
  };
  const flawAt: Draft["flawAt"] = (square, severity, message) => {
    const { x, y } = pointOf(plan, square);
    return { severity, message, cell: { x: x - margin, y: y - margin } };
  };
  return { text, plan, players, flawAt };
}

function limitFlaws({ plan, flawAt }: Draft): Flaw[] {
  const limits = [
    ["monsters", MAX_CHASERS],
    ["exits", MAX_EXITS],
    ["wormholes", MAX_WORMHOLES],
  ] as const;
  return limits.flatMap(([things, limit]) => {
    const message = `there are ${plan[things].length} ${things}, and the limit is ${limit}`;
    return plan[things].slice(limit, limit + 1).map((square) => flawAt(square, "error", message));
  });
}

function gridFlaws({ text, plan, players, flawAt }: Draft): Flaw[] {
  const flaws = players.slice(1).map((square) =>
    flawAt(square, "error", 'a second player: keep one "P"')
  );
  const asksForExit = [SETTINGS.exits, SETTINGS.exitWall].some(({ key }) => key in text.settings);
  if (sizeOf(text.rows).width > 0 && plan.exits.length === 0 && !asksForExit) {
    const message = 'there is no exit: draw an "E", or set "exit-wall" to have one dealt';
    flaws.push({ severity: "error", message });
  }
  for (const square of plan.wormholes.slice(0, MAX_WORMHOLES)) {
    if (around(plan, square).some((next) => plan.tiles[next] === FLOOR)) continue;
    flaws.push(flawAt(square, "error", "no way off this wormhole: put floor beside it"));
  }
  return flaws;
}

function exitFlaws({ plan, flawAt }: Draft): Flaw[] {
  const drawn = plan.exits.slice(0, MAX_EXITS);
  const exits = drawn.map((square) => exitFrom(plan, plan, square));
  const flaws = drawn.filter((_, index) => plan.movingExits && exits[index]?.track.length === 1)
    .map((square) =>
      flawAt(square, "warning", "this exit cannot move: clear the way along its wall")
    );
  if (plan.player === null || plan.toDeal.wormholes > 0) return flaws;
  const room: Room = {
    ...plan,
    exits,
    wormholes: plan.wormholes.slice(0, MAX_WORMHOLES),
    napEvery: 0,
  };
  const walks = walksFrom(room, plan.player);
  const cutOff = drawn.filter((_, index) =>
    exits[index]?.track.every((square) => walks[square] === UNREACHED)
  );
  const severity = cutOff.length === drawn.length + plan.toDeal.exits ? "error" : "warning";
  const message = "this exit is unreachable: open a way to it from the player";
  return [...flaws, ...cutOff.map((square) => flawAt(square, severity, message))];
}

/** Settings that the grid overrules, or that had to be rounded. */
function settingFlaws({ text, plan, flawAt }: Draft): Flaw[] {
  const flaws: Flaw[] = [];
  const warn = (key: string, message: string): void => {
    if (key in text.settings) flaws.push({ severity: "warning", key, message });
  };
  if (sizeOf(text.rows).width > 0) warn("size", "the grid sets the size: remove this line");
  if (plan.toDeal.exits === 0) warn("exit-wall", "the grid draws every exit: remove this line");
  for (const things of ["exits", "monsters", "wormholes"] as const) {
    const drawn = plan[things].length;
    if (drawn <= valueOf(text, SETTINGS[things])) continue;
    warn(things, `the grid draws ${drawn}, and they all stay: raise or remove this line`);
  }
  const asked = valueOf(text, SETTINGS.wormholes);
  const odd = "wormholes come in pairs, so one more is dealt at random: use an even number";
  const last = plan.wormholes.at(-1);
  if (asked > plan.wormholes.length) {
    if (asked % 2) warn("wormholes", odd);
  } else if (last !== undefined && plan.toDeal.wormholes) flaws.push(flawAt(last, "warning", odd));
  return flaws;
}

/** Blames the time limit, where the room can be won without it. */
function misdealFlaw(plan: Plan, misdeal: Misdeal): Flaw {
  const unhurried = plan.limit < NEVER && deal({ ...plan, limit: NEVER }, ANY_ROOM, createRng(0));
  if (typeof unhurried !== "object") return { severity: "error", message: MISDEALS[misdeal] };
  const message = `the solver found no way out in ${plural(plan.limit, "turn")}, but one in ` +
    `${unhurried.route.length}: raise the time-limit`;
  return { severity: "error", key: SETTINGS.timeLimit.key, message };
}

function hintOf({ settings }: LevelText): string {
  return shorten(printable(settings.hint ?? ""), LONGEST_HINT);
}

export function readLevel(text: LevelText): Checked<Level> {
  const size = sizeOf(text.rows).width > 0 ? sizeOf(text.rows) : valueOf(text, SETTINGS.size);
  const level = draft(text, size);
  const { plan } = level;
  const flaws = [limitFlaws, gridFlaws, exitFlaws, settingFlaws].flatMap((check) => check(level));
  const counts = {
    exits: plan.exits.length + plan.toDeal.exits,
    monsters: plan.monsters.length + plan.toDeal.monsters,
    wormholes: plan.wormholes.length + plan.toDeal.wormholes,
  };
  if (flaws.some(isError)) return { flaws, size, counts };
  const proven = deal(plan, ANY_ROOM, createRng(0));
  if (typeof proven === "string") {
    return { flaws: [...flaws, misdealFlaw(plan, proven)], size, counts };
  }
  const glyphs = {
    player: valueOf(text, SETTINGS.playerGlyph),
    exit: valueOf(text, SETTINGS.exitGlyph),
    floor: valueOf(text, SETTINGS.floorGlyph),
    wall: valueOf(text, SETTINGS.wallGlyph),
  };
  return { level: { plan, proven, glyphs, hint: hintOf(text) }, flaws, size, counts };
}
