import type { GuideEntry } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { inkFor, poseAt, type Sprite, textSprite } from "../../../graphics/sprite.ts";
import type { Personality } from "../rules/legend.ts";
import { EAST, SOUTH } from "../rules/tiles.ts";
import { TUNING } from "../tuning.ts";
import { fittingsFor } from "./art/fittings.ts";
import { spritesFor } from "./art/sprites.ts";

/** The sprite size that is two rows tall. */
const GUIDE_SIZE = 3;

function switchAndGate(look: Look): Sprite {
  const { switches: [lever], uprightGate: { shut } } = fittingsFor(GUIDE_SIZE, look);
  // One bar of the gate, so that this is no wider than the other figures.
  const rows = lever.rows.map((row, y) => `${row.slice(1, -1)} ${shut.rows[y]?.charAt(0)}`);
  return textSprite(rows, lever.ink, { ...lever.accents, ...inkFor(shut.rows.join(""), shut.ink) });
}

export function guide(look: Look): GuideEntry[] {
  const sprites = spritesFor(GUIDE_SIZE, look);
  const still = (poses: Sprite[] = []): Sprite => poseAt(poses, 0, 1);
  const ghost = (personality: Personality): Sprite => still(sprites.ghosts[personality][SOUTH]);
  const { ghostPoints, pelletPoints, powerPoints } = TUNING;
  return [
    { sprite: still(sprites.player[EAST]), name: "You", note: `${pelletPoints} for each pellet` },
    { sprite: ghost("hunter"), name: "Hunter", note: "comes straight for you" },
    { sprite: ghost("ambusher"), name: "Ambusher", note: "aims ahead of you" },
    { sprite: ghost("trickster"), name: "Trickster", note: "takes the other flank" },
    { sprite: ghost("shy"), name: "Shy", note: "loses its nerve nearby" },
    {
      sprite: still(sprites.power),
      name: "Power pellet",
      note: `${powerPoints}, frightens ghosts`,
    },
    { sprite: still(sprites.frightened), name: "Frightened", note: ghostPoints.join(", ") },
    { sprite: switchAndGate(look), name: "Switch", note: "flips every gate" },
  ];
}
