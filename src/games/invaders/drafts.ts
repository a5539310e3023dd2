// The makings of a generated wave: formations, ships and fly-bys, without their settings.
import { pick, type Rng, shuffled } from "../../engine/rng.ts";
import type { Size } from "../../graphics/geometry.ts";
import { PATTERNS } from "./settings.ts";

/** Whether an alien stands `out` columns from the middle and `down` rows from the top. */
export type Outline = (out: number, down: number, grid: Size) => boolean;

export const OUTLINES: Record<string, Outline> = {
  Wedge: (out, down, { width, height }) => out / width * 2 <= 1 - down / (height + 1),
  Pyramid: (out, down, { width, height }) => out / width * 2 <= (down + 2) / (height + 1),
  Lattice: (out, down) => (out + down) % 2 === 0,
  Pillars: (out) => out % 3 !== 2,
  Chevrons: (out, down) => (out + down) % 4 !== 3,
  Arch: (out, down, { width, height }) => down < height / 2 || out >= width / 4,
  Comb: (out, down, { height }) => down < height / 2 || out % 2 === 0,
};

const MOODS = ["Silent", "Burning", "Distant", "Iron", "Restless", "Midnight", "Hungry", "Pale"];

/** The card at `index` of a deck that goes round. */
export function cardAt<T>(deck: readonly T[], index: number): T {
  return deck[index % deck.length] as T;
}

export function moodyName(rng: Rng, name: string): string {
  return `${pick(rng, MOODS)} ${name}`;
}

export function headCount(rows: readonly string[]): number {
  return rows.join("").replaceAll(".", "").length;
}

export function layOut(
  stands: Outline,
  grid: Size,
  kindAt: (out: number, down: number) => string,
): string[] {
  return Array.from(
    { length: grid.height },
    (_, down) =>
      Array.from({ length: grid.width }, (_, x) => {
        const out = Math.floor(Math.abs(x - (grid.width - 1) / 2));
        return stands(out, down, grid) ? kindAt(out, down) : ".";
      }).join(""),
  );
}

/** Symmetrical, with the kinds in rows, columns or slopes. */
export function formationRows(
  rng: Rng,
  stands: Outline,
  grid: Size,
  kinds: readonly string[],
): string[] {
  const [across, along] = pick(rng, [[0, 1], [0, 1], [1, 0], [1, 1]] as const);
  return layOut(stands, grid, (out, down) => cardAt(kinds, out * across + down * along));
}

/** The right halves of ships, from the middle column out. Any top fits on any belly. */
export const TOPS = {
  Dome: ["HHH", "HHHHHH", "HHHHHHHH"],
  Crown: ["H.H....H", "HHH...HH", "HHHHHHHH"],
  Spire: ["H", "HH", "HHHHH"],
  Mask: ["HHHHH", "HH..HH", "HHHHHHH"],
  Manta: [".......HH", "HH...HHH", "HHHHHHHH"],
};
/** The first has no laser. */
export const BELLIES = [
  ["OOHHHHHHH", "OOHGGHHGG", "PP.GG..GG"],
  ["OOHHHHHHH", "OOHLLHHGG", "PP.LL..GG"],
  ["OOHHHHHHH", "OOHGGHLLH", "...GG.LL."],
  ["HHHOOOHHH", "LLHOOOHGG", "LL.PPP.GG"],
];

/** A whole ship, and any escort, from the right halves of its rows. */
export function shipRows(halves: readonly string[]): string[] {
  return halves.map((row) => {
    const right = row.padEnd(9, ".");
    return [...right.slice(1)].reverse().join("") + right;
  });
}

export function flyPast(rng: Rng, squadrons: number): { patterns: string; rows: string[] } {
  const patterns = shuffled(rng, PATTERNS).slice(-squadrons);
  const rows = patterns.map(() => pick(rng, ["FFFFF", "FF.FF", "FFFFF", "FFF.F"]));
  return { patterns: patterns.join(" "), rows };
}
