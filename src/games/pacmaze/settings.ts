import type { Setting } from "../../engine/game.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import {
  choiceSetting,
  livesSetting,
  multiplierSetting,
  numberSetting,
  switchSetting,
  TIME_LIMIT,
} from "../../levels/settings.ts";

export const WALL_COLORS = [
  "blue",
  "sky",
  "teal",
  "green",
  "gold",
  "orange",
  "red",
  "magenta",
  "purple",
  "silver",
] as const;
export type WallColor = (typeof WALL_COLORS)[number];

export const THEMES = ["plain", "brick", "hedge", "glass", "steel"] as const;
export type Theme = (typeof THEMES)[number];

export const SPEED = multiplierSetting("speed", "how fast the player and the ghosts move");
export const FRIGHTENED = numberSetting({
  key: "frightened",
  help: "seconds that a power pellet lasts; without it, fewer in later mazes",
  fallback: null,
  min: 0,
  max: 60,
});
export const LIVES = livesSetting("lives of a run that starts in this maze");
export const GHOST_COUNT = numberSetting({
  key: "ghosts",
  help: "how many ghosts, if not one for each mark; extra ones share the starts",
  fallback: null,
  min: 0,
  max: MAX_CHASERS,
  whole: true,
});
export const CHAIN = switchSetting({
  key: "chain",
  help: "whether power pellets that overlap multiply the points",
  fallback: false,
});
export const LIGHT = numberSetting({
  key: "light",
  help: "makes the maze dark, but for so many tiles round the player",
  fallback: null,
  min: 3,
  max: 20,
  whole: true,
});
export const THEME = choiceSetting({
  key: "theme",
  help: "what the walls are made of",
  fallback: "plain",
  choices: THEMES,
});
export const COLOR = choiceSetting({
  key: "color",
  help: "the colour of the walls",
  fallback: "blue",
  choices: WALL_COLORS,
});

export const SETTINGS: readonly Setting<unknown>[] = [
  SPEED,
  FRIGHTENED,
  LIVES,
  GHOST_COUNT,
  CHAIN,
  LIGHT,
  TIME_LIMIT,
  THEME,
  COLOR,
];
