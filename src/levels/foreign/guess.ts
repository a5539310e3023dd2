// Guesses what the glyphs of a walled grid mean, from where they stand and how many there are.
import type { About } from "../../engine/game.ts";

/** What people tend to draw each thing with, likeliest first. */
const HABITS = { player: "@pCcSsY<☺", exit: "eXxFG>$D", power: "*O0@+$X•●", door: "=_" };
/** More of one glyph than this are the ground, and no creatures. */
const FEW = 8;
/** More kinds of glyph than this are a text or a picture. */
const MOST_KINDS = 30;
const LINE_ART = /[\u2500-\u259f]/;

function tally(glyphs: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const glyph of glyphs) if (glyph !== " ") counts.set(glyph, (counts.get(glyph) ?? 0) + 1);
  return new Map([...counts].sort((a, b) => b[1] - a[1]));
}

/** The glyphs of the border, or none if the rows have no border. */
function wallsOf(rows: readonly string[][], counts: ReadonlyMap<string, number>): string[] {
  const ends = [rows[0] ?? [], rows.at(-1) ?? []];
  const sides = rows.slice(1, -1).flatMap((row) => [row[0] ?? " ", row.at(-1) ?? " "]);
  const border = tally([...ends.flat(), ...sides]);
  const walls = [...border].filter(([glyph, count], rank) =>
    rank === 0 || (glyph !== "." && count > 1 && count * 4 > (counts.get(glyph) ?? 0)) ||
    LINE_ART.test(glyph)
  ).map(([glyph]) => glyph);
  const isWalled = ends.every((row) =>
    row.filter((glyph) => walls.includes(glyph)).length > 0.7 * row.length
  );
  const drawing = [...counts.keys()].filter((glyph) => LINE_ART.test(glyph));
  const isPlain = walls.filter((glyph) => !LINE_ART.test(glyph)).length <= 4;
  return isWalled && isPlain ? [...new Set([...walls, ...drawing])] : [];
}

/** For a glyph that is neither wall, player, exit nor ground. The game takes the first that it has. */
function likelyMeanings(glyph: string, count: number): string[] {
  if (count > FEW) return ["floor"];
  if (HABITS.power.includes(glyph)) return ["power pellet", "monster"];
  return HABITS.door.includes(glyph) ? ["house door", "floor"] : ["ghost", "monster"];
}

/** The file's glyphs that need a legend to be read by this game, and what each becomes. */
export function guessLegend(
  lines: readonly string[],
  about: About,
): Map<string, string> | undefined {
  const glyphFor = (meaning: string): string | undefined =>
    about.legend.find((entry) => entry.meaning === meaning)?.glyph;
  const [wall, pellet, exit] = ["wall", "pellet", "exit"].map(glyphFor);
  const counts = tally(lines.join(""));
  if (!wall || lines.length < 3 || counts.size > MOST_KINDS) return undefined;
  const walls = wallsOf(lines.map((line) => [...line.trim()]), counts);
  if (walls.length === 0 || walls.length === counts.size) return undefined;
  const meanings = new Map(walls.map((glyph) => [glyph, wall]));
  const count = (glyph: string): number => counts.get(glyph) ?? 0;
  const left = (): string[] => [...counts.keys()].filter((glyph) => !meanings.has(glyph));
  // A digit is a teleport only as one of a pair, in a grid that is not all digits.
  const isOurs = (glyph: string): boolean =>
    about.legend.some((entry) => entry.glyph === glyph) &&
    (!/\d/.test(glyph) || (count(glyph) === 2 && !/\d/.test(walls.join(""))));
  const assign = (ours: string | undefined, candidates: readonly string[]): void => {
    const glyph = [ours ?? "", ...candidates].find((each) => left().includes(each));
    if (ours && glyph) meanings.set(glyph, ours);
  };
  const single = (habits: string): string[] =>
    [...habits, ...left().filter((glyph) => !isOurs(glyph))].filter((glyph) => count(glyph) === 1);
  assign(glyphFor("player"), single(HABITS.player));
  assign(exit, single(HABITS.exit));
  assign(
    pellet ?? glyphFor("floor"),
    left().filter((glyph) => count(glyph) > 2 || (pellet && !isOurs(glyph) && count(glyph) > 1)),
  );
  for (const glyph of left().filter((each) => !isOurs(each))) {
    const ours = likelyMeanings(glyph, count(glyph)).map(glyphFor).find(Boolean);
    meanings.set(glyph, ours ?? " ");
  }
  return new Map([...meanings].filter(([glyph, ours]) => glyph !== ours));
}
