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

export const SETTINGS = {
  speed: multiplierSetting("speed", "how fast the player and the ghosts move"),
  frightened: numberSetting({
    key: "frightened",
    help: "seconds that a power pellet lasts; without it, fewer in later mazes",
    fallback: null,
    min: 0,
    max: 60,
  }),
  lives: livesSetting("lives of a run that starts in this maze"),
  ghosts: numberSetting({
    key: "ghosts",
    help: "how many ghosts, if not one for each mark; extra ones share the starts",
    fallback: null,
    min: 0,
    max: MAX_CHASERS,
    whole: true,
  }),
  chain: switchSetting({
    key: "chain",
    help: "whether power pellets that overlap multiply the points",
    fallback: false,
  }),
  light: numberSetting({
    key: "light",
    help: "makes the maze dark, but for so many tiles round the player",
    fallback: null,
    min: 3,
    max: 20,
    whole: true,
  }),
  timeLimit: TIME_LIMIT,
  theme: choiceSetting({
    key: "theme",
    help: "what the walls are made of",
    fallback: "plain",
    choices: THEMES,
  }),
  color: choiceSetting({
    key: "color",
    help: "the colour of the walls",
    fallback: "blue",
    choices: WALL_COLORS,
  }),
};
