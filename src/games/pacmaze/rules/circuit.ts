// A maze with gates is two mazes, one for each position of its switches. Laid one after the other,
// with each switch as a teleport between them, they can be searched like any other.
import { UNREACHED } from "../../../engine/grid.ts";
import { GATES, SWITCH } from "./legend.ts";
import {
  beside,
  closeWay,
  type Distances,
  type Exits,
  opposite,
  type Tiles,
  tilesWith,
  WAYS,
} from "./tiles.ts";

/** Of all the switches at once: 0 at the start, and 1 after a flip. */
export type Position = 0 | 1;

/** Its tiles are called spots: a tile's own number at the start, and that plus the maze's size after a flip. */
export interface Circuit extends Tiles {
  exits: Exits;
}

export function isShut({ glyphs }: Tiles, tile: number, position: Position): boolean {
  return glyphs[tile] === GATES[position];
}

/** Nobody enters a shut gate, but whoever it shuts on walks out of it, to either side. */
export function withGatesShut(tiles: Tiles, exits: Exits, position: Position): Exits {
  const gates = tilesWith(tiles, GATES.charAt(position));
  const left = gates.length > 0 ? exits.slice() : exits;
  for (const gate of gates) {
    for (const way of WAYS) {
      const from = beside(tiles, gate, way);
      if (!isShut(tiles, from, position)) closeWay(left, from, opposite(way));
    }
  }
  return left;
}

/** `exits` are those with every gate open. */
export function circuitOf(tiles: Tiles, exits: Exits): Circuit {
  const size = tiles.glyphs.length;
  const doubled = (links: Int32Array): Int32Array => {
    const both = new Int32Array(2 * links.length);
    both.set(links);
    for (let at = 0; at < links.length; at++) both[links.length + at] = (links[at] ?? 0) + size;
    return both;
  };
  const landings = doubled(tiles.landings);
  for (const tile of tilesWith(tiles, SWITCH)) {
    landings[tile] = tile + size;
    landings[tile + size] = tile;
  }
  const both = new Uint8Array(2 * size);
  both.set(withGatesShut(tiles, exits, 0));
  both.set(withGatesShut(tiles, exits, 1), size);
  return {
    width: tiles.width,
    height: 2 * tiles.height,
    glyphs: tiles.glyphs.repeat(2),
    sides: doubled(tiles.sides),
    landings,
    exits: both,
  };
}

/** For each tile, the fewer of the steps that a search of the circuit gave its spots. */
export function inEitherPosition({ glyphs }: Tiles, steps: Distances): Distances {
  if (steps.length === glyphs.length) return steps;
  const fewer = steps.slice(0, glyphs.length);
  for (let tile = 0; tile < fewer.length; tile++) {
    const first = fewer[tile] ?? UNREACHED;
    const second = steps[tile + fewer.length] ?? UNREACHED;
    if (second !== UNREACHED && (first === UNREACHED || second < first)) fewer[tile] = second;
  }
  return fewer;
}
