// What a level's script can do. However many lines ask, each has its bounds.
import type { Cue, GameEvent, Setting } from "../../../engine/game.ts";
import { argumentOf } from "../../../engine/script.ts";
import { addEffect } from "../../../graphics/effects.ts";
import { MAX_CHASERS } from "../../../levels/limits.ts";
import { choiceSetting, numberSetting, plainAction } from "../../../levels/settings.ts";
import { SETTINGS } from "../settings.ts";
import { type State, toTicks } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { frightenGhosts, showFruit } from "./eating.ts";
import { addGhost } from "./ghosts.ts";
import { GHOST_COLORS, PERSONALITIES, type Personality } from "./legend.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { placeOf } from "./motion.ts";

const FRUIT_NOW = plainAction("fruit", "a fruit appears");
const FLIP = plainAction("gates", "the gates blink for a second, and flip");
const FRIGHTEN = numberSetting({
  key: "frighten",
  help: "frightens the ghosts for so many seconds, or as a power pellet does",
  fallback: null,
  min: 1,
  max: 20,
});
const LIGHTS: Setting<"on" | "off" | number | null> = {
  key: "lights",
  help: "lights the maze or darkens it; a number is the lantern's reach",
  expects: `on, off or ${SETTINGS.light.expects}`,
  fallback: null,
  parse: (raw) =>
    (["on", "off"] as const).find((word) => word === raw.toLowerCase()) ??
      SETTINGS.light.parse(raw),
};
const GHOST = choiceSetting({
  key: "ghost",
  help: `another ghost joins, up to ${TUNING.mostGuests} in a maze`,
  fallback: "hunter",
  choices: PERSONALITIES,
});

export const SCRIPT_ACTIONS: readonly Setting<unknown>[] = [
  FRUIT_NOW,
  FRIGHTEN,
  FLIP,
  LIGHTS,
  GHOST,
];

function frighten(state: State, seconds: number | null): void {
  const { rules } = state;
  const ticks = seconds === null ? rules.frightTicks : toTicks(seconds * rules.frightShare);
  if (ticks > state.frightLeft) frightenGhosts(state, ticks, null);
}

/** With no word, it is whichever the lights are not. */
function setLights({ light, level, tuning }: State, word: typeof LIGHTS.fallback): void {
  const isOn = word === "on" || (word === null && light.wanted !== null);
  light.wanted = isOn ? null : typeof word === "number" ? word : level.light ?? tuning.usualLight;
}

function invite(state: State, maze: Maze, personality: Personality): void {
  if (state.guests.length >= state.tuning.mostGuests || state.ghosts.length >= MAX_CHASERS) return;
  state.guests.push(personality);
  const place = placeOf(maze, addGhost(state, maze, personality));
  addEffect(state.effects, state.tick, {
    ...place,
    kind: "burst",
    color: GHOST_COLORS[personality],
  });
}

export function act(state: State, cue: Cue): GameEvent[] {
  const { action } = cue;
  const maze = mazeOf(state.level);
  if (action === FRUIT_NOW.key) showFruit(state, maze, state.tuning.fruitTicks.most);
  else if (action === FRIGHTEN.key) frighten(state, argumentOf(cue, FRIGHTEN));
  else if (action === FLIP.key) state.flipAt ??= state.clock + state.tuning.gateWarningTicks;
  else if (action === LIGHTS.key) setLights(state, argumentOf(cue, LIGHTS));
  else if (action === GHOST.key) invite(state, maze, argumentOf(cue, GHOST));
  return [{ kind: "alert" }];
}
