// Levels as `levels show` prints them.
import type { Game, LevelText } from "../engine/game.ts";
import type { Size } from "../graphics/geometry.ts";
import { printable } from "../graphics/text.ts";
import { writeCue } from "./script/cues.ts";
import { legendLines } from "./starter.ts";

/** "19x11, pellets 70, power 4, ghosts 3" */
export function countsText({ width, height }: Size, counts: Record<string, number>): string {
  const numbers = Object.entries(counts).map(([things, count]) => `${things} ${count}`);
  return [`${width}x${height}`, ...numbers].join(", ");
}

function levelLines(game: Game, text: LevelText, paint: (row: string) => string): string[] {
  const { about } = game;
  const { size, counts } = game.readLevel(text);
  const heading = [
    `${text.name} (${about.id}, ${countsText(size, counts)})`,
    ...Object.entries(text.settings).map(([key, value]) => `  ${key}: ${value}`),
    ...(text.script ?? []).map((cue) => `  ${writeCue(cue, about)}`),
  ].map(printable);
  if (text.rows.length === 0) return [...heading, "", "No grid: each run is dealt at random."];
  const used = about.legend.filter(({ glyph }) => text.rows.some((row) => row.includes(glyph)));
  const grid = text.rows.map((row) => paint(row.trimEnd()));
  return [...heading, "", ...grid, "", ...legendLines(used).map((line) => `  ${line}`)];
}

/** `paint` may colour each row of a grid. */
export function describeLevels(
  game: Game,
  levels: readonly LevelText[],
  paint: (row: string) => string = (row) => row,
): string {
  return levels.map((text) => levelLines(game, text, paint).join("\n")).join("\n\n");
}
