import type { GuideEntry } from "../../../engine/game.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { recolored, textSprite } from "../../../graphics/sprite.ts";
import { TUNING } from "../tuning.ts";
import { figuresFor } from "./art.ts";
import { spike } from "./things.ts";

export function guide(look: Look): GuideEntry[] {
  const figures = figuresFor({ width: 5, height: 2 }, look);
  const exit = textSprite(["EXIT", look.unicode ? "►►►►" : ">>>>"], Color.lime | INVERSE);
  const door = textSprite(
    ["DOOR", look.unicode ? "║o║║" : "|o||"],
    Color.gold | (look.color ? INVERSE : BOLD),
  );
  const trap = textSprite(["TRAP", spike(look.unicode).repeat(4)], Color.silver);
  return [
    { sprite: figures("stand"), name: "You", note: "one step a turn" },
    { sprite: exit, name: "Exit", note: `${TUNING.parPoints} points in par` },
    { sprite: figures("monster"), name: "Monster", note: "1 step, sideways first" },
    { sprite: figures("hound"), name: "Hound", note: "2 steps, up/down first" },
    { sprite: figures("key"), name: "Key", note: "opens any one door" },
    { sprite: door, name: "Door", note: "stops monsters too" },
    { sprite: trap, name: "Trap", note: "a monster fills it" },
    { sprite: recolored(figures("hole"), Color.cyan), name: "Wormhole", note: "leads to its twin" },
  ];
}
