// What `levels list` prints.
import { padded, printable, textWidth } from "../graphics/text.ts";
import type { ListedLevel } from "../store/levels/custom-levels.ts";
import { folded } from "./narrow.ts";

export function levelListLines(levels: readonly ListedLevel[], narrow?: number): string[] {
  const widest = (field: "game" | "name"): number =>
    levels.reduce((most, level) => Math.max(most, textWidth(level[field])), 0);
  const [games, names] = [widest("game"), widest("name")];
  return levels.flatMap(({ game, name, file, number, competition }) => {
    const note = competition ? `  (competition${competition.fault ? ", on hold" : ""})` : "";
    const place = number === null ? printable(file) + note : "built-in";
    const start = `${padded(game, games)}  ${`${number ?? ""}`.padStart(2)}  `;
    if (!narrow) return `${start}${padded(name, names)}  ${place}`;
    return folded([start + name, ...number === null ? [`  ${place}`] : []], narrow);
  });
}
