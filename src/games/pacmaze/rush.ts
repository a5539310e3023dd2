// The mazes of a rush. All have one size, so that an eater can stay in its place as they change.
import { type LevelText, type Rush, RUSH_TICKS } from "../../engine/game.ts";
import { createRng, pick, shuffled } from "../../engine/rng.ts";
import type { Size } from "../../graphics/geometry.ts";
import { mix } from "../../graphics/noise.ts";
import { drawMaze, withGates } from "./generate.ts";
import { SETTINGS, THEMES, type WallColor } from "./settings.ts";
import { withTrails } from "./trails.ts";
import type { Tuning } from "./tuning.ts";
import { TWISTS } from "./twists.ts";

const SIZE: Size = { width: 35, height: 19 };

interface Plan {
  name: string;
  ghosts: number;
  /** Seconds. */
  frightened: number;
  /** Pellets in each half. */
  trail: number;
  hasGates?: boolean;
  light?: number;
}

const PLANS: readonly Plan[] = [
  { name: "Appetiser", ghosts: 3, frightened: 6, trail: 32 },
  { name: "Soup", ghosts: 4, frightened: 5, trail: 36, hasGates: true },
  { name: "Candlelight", ghosts: 4, frightened: 5, trail: 36, light: 7 },
  { name: "Salad", ghosts: 5, frightened: 4, trail: 40, hasGates: true },
  { name: "Roast", ghosts: 5, frightened: 4, trail: 44, light: 6 },
  { name: "Pudding", ghosts: 6, frightened: 3, trail: 48, hasGates: true, light: 5 },
];

/** Gold, red and silver walls would hide the eater or the ghosts in a maze that is new. */
const COLORS: readonly WallColor[] = [
  "blue",
  "sky",
  "teal",
  "green",
  "orange",
  "magenta",
  "purple",
];

function stages(seed: number): LevelText[] {
  // No two are alike, since the colour is the first sign of a new maze.
  const colors = shuffled(createRng(seed), COLORS);
  return PLANS.map(({ name, ghosts, frightened, trail, hasGates, light }, index) => {
    const rng = createRng(mix(seed, index));
    const maze = drawMaze(rng, SIZE);
    return {
      name,
      settings: {
        color: colors[index] ?? SETTINGS.color.fallback,
        theme: pick(rng, THEMES),
        chain: "yes",
        ghosts: String(ghosts),
        frightened: String(frightened),
        ...light && { light: String(light) },
      },
      rows: withTrails(rng, hasGates ? withGates(rng, maze) : maze, trail),
    };
  });
}

export const rush: Rush<Tuning> = {
  budget: RUSH_TICKS,
  instructions: [
    "Clear one half of the maze, and the other half refills.",
    "After the last refill the maze changes round you.",
    "Pellets rise in worth until you lose a life.",
  ],
  stages,
  twists: TWISTS,
};
