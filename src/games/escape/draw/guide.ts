import type { GuideEntry } from "../../../engine/game.ts";
import { Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { recolored, textSprite } from "../../../graphics/sprite.ts";
import { TUNING } from "../tuning.ts";
import { figuresFor } from "./art.ts";

export function guide(look: Look): GuideEntry[] {
  const figures = figuresFor({ width: 5, height: 2 }, look);
  const door = textSprite(["EXIT", look.unicode ? "►►►►" : ">>>>"], Color.lime | INVERSE);
  return [
    { sprite: figures("stand"), name: "You", note: "one step a turn" },
    { sprite: door, name: "Exit", note: `${TUNING.parPoints} points in par` },
    { sprite: figures("monster"), name: "Monster", note: "chases, sideways first" },
    { sprite: recolored(figures("hole"), Color.cyan), name: "Wormhole", note: "leads to its twin" },
  ];
}
