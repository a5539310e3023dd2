// Escape as lines of text, for line mode and for level files.
import { type Buttons, FIRE, SPECIAL } from "../../../engine/buttons.ts";
import { BUTTON, type Direction, DIRECTIONS } from "../../../engine/grid.ts";
import { plural } from "../../../graphics/text.ts";
import { keysHeld, tileAt } from "../rules/locks.ts";
import { canStepBack, exitTurn } from "../rules/moves.ts";
import { forecasts, refusal, tip } from "../rules/news.ts";
import {
  beside,
  DOOR,
  exitSquare,
  FLOOR,
  KEY,
  OUTSIDE,
  pairOf,
  type Position,
  type Room,
  TRAP,
  WALL,
  WORMHOLE,
} from "../rules/room.ts";
import { isOn } from "../rules/schedule.ts";
import { parText } from "../rules/score.ts";
import { isHound, isNapping } from "../rules/turn.ts";
import { COMPASS, ownGlyph } from "../settings.ts";
import type { State } from "../state.ts";

const STANDARD = { player: "P", exit: "E", floor: FLOOR, wall: WALL };
const MONSTER = "M";
const HOUND = "H";
const THINGS = {
  [KEY]: "A key, K, opens any one door.",
  [DOOR]: "A locked door, D, uses up a key. Until then it stops monsters too.",
  [TRAP]: "A trap, T, stops you until a monster falls in and fills it.",
};
const LETTERS: Record<Direction, string> = { up: "w", left: "a", down: "s", right: "d" };
const KEYS = new Map<string, Buttons>([
  ...DIRECTIONS.map((way) => [LETTERS[way], BUTTON[way]] as const),
  ["u", SPECIAL],
  ["x", SPECIAL],
]);

export const BAD_MOVE = "That is not a move. Type one of w, a, s or d, or q to quit.";

/** The steps as they are typed. */
export function routeLetters(route: readonly Direction[]): string {
  return route.map((way) => LETTERS[way]).join("");
}

/** The button that a typed line stands for, if any. */
export function readMove(line: string, state?: State): Buttons | "quit" | undefined {
  const typed = line.trim().toLowerCase();
  if (typed === "r" && state?.isRush && state.isStuck) return FIRE;
  return typed === "q" ? "quit" : KEYS.get(typed);
}

/** One character a square. One pair of wormholes is drawn as "O", and several by their numbers. */
export function roomRows(room: Room, position: Position, glyphs = STANDARD): string[] {
  const squares = Array.from(room.tiles, (_, square) => {
    const tile = tileAt(room, position.used, square) ?? FLOOR;
    if (tile !== WORMHOLE) {
      return tile === WALL ? glyphs.wall : tile === FLOOR ? glyphs.floor : tile;
    }
    return room.wormholes.length > 2 ? `${pairOf(room, square) + 1}` : WORMHOLE;
  });
  for (const exit of room.exits) squares[exitSquare(exit, position.turn)] = glyphs.exit;
  squares[position.player] = glyphs.player;
  position.monsters.forEach((square, index) => {
    if (square !== OUTSIDE) squares[square] = isHound(room, index) ? HOUND : MONSTER;
  });
  const { width, height } = room;
  return Array.from(
    { length: height },
    (_, y) => squares.slice(y * width, (y + 1) * width).join(""),
  );
}

export function glyphsOf({ glyphs }: State, unicode: boolean): typeof STANDARD {
  const glyph = (thing: keyof typeof STANDARD): string =>
    ownGlyph(glyphs[thing], unicode) ?? STANDARD[thing];
  return {
    player: glyph("player"),
    exit: glyph("exit"),
    floor: glyph("floor"),
    wall: glyph("wall"),
  };
}

export function instructions({ isRush }: State): string[] {
  const caught = isRush ? "A catch starts the room again." : "A monster's catch is final.";
  return [
    "ESCAPE",
    "Reach the exit in as few turns as you can. Par is the fewest that will do.",
    "Type w (up), a (left), s (down) or d (right), then Enter. Type q to quit.",
    `Type u to take a step back, for points (not on hard). ${caught}`,
  ];
}

/** What is in this room, and how it behaves. */
export function keyLines(state: State, unicode: boolean): string[] {
  const { room, position } = state;
  const { player, exit, wall } = glyphsOf(state, unicode);
  const lines = [`You are ${player}, an exit is ${exit} and a wall is ${wall}.`];
  if (room.firstHound > 0) {
    lines.push(`A monster, ${MONSTER}, steps toward you each turn: sideways first, if it can.`);
  }
  if (position.monsters.length > room.firstHound) {
    lines.push(`A hound, ${HOUND}, takes two steps toward you: up or down first, if it can.`);
  }
  for (const [tile, line] of Object.entries(THINGS)) {
    if (room.tiles.includes(tile)) lines.push(line);
  }
  if (room.wormholes.length > 2) lines.push("A digit is a wormhole that leads to the same digit.");
  else if (room.wormholes.length > 0) lines.push(`One wormhole, ${WORMHOLE}, leads to the other.`);
  return lines;
}

function exitHeadings({ room, position: { turn } }: State): string[] {
  return room.exits.flatMap((exit) =>
    DIRECTIONS.filter((way) =>
      beside(room, exitSquare(exit, turn), way) === exitSquare(exit, turn + 1)
    )
  ).map((way) => COMPASS[way]);
}

/** The room, and under it what a picture cannot show. */
export function roomLines(state: State, unicode: boolean): string[] {
  const { room, position, score } = state;
  const isInside = position.fate === "inside";
  const headings = isInside ? exitHeadings(state) : [];
  const facts = [`Turns ${position.turn}, par ${parText(state)}, score ${score}.`];
  if (headings.length > 0) facts.push(`Exit moving ${headings.join(", ")}.`);
  if (isInside && isNapping(room, position.turn)) facts.push("Monsters sleep this turn.");
  if (isInside && isOn(room.schedule.shut, position.turn)) facts.push("Exit shut.");
  if (isInside) facts.push(...forecasts(state));
  const keys = keysHeld(room, position.used);
  if (isInside && keys > 0) facts.push(`You hold ${plural(keys, "key")}.`);
  const { ending, move } = state;
  const notes = move?.kind === "refused" ? [refusal(state)] : [];
  if (state.isStuck && !ending && isInside) {
    const ways = [
      canStepBack(state) && "u to take a step back",
      state.isRush && "r to start the room again",
    ];
    notes.push(`There is no way out. Type ${ways.filter(Boolean).join(", or ")}.`);
  }
  if (tip(state)) notes.push(tip(state));
  if (ending && (ending.kind !== "escaped" || position.turn > state.par)) {
    notes.push(`The par route was ${routeLetters(state.route)}.`);
  }
  const shown = { ...position, turn: exitTurn(state) };
  return [...roomRows(room, shown, glyphsOf(state, unicode)), facts.join(" "), ...notes];
}
