// What the field has to say at the moment, the most urgent first.
import { TICKS_PER_SECOND } from "../../../../engine/buttons.ts";
import { BOLD, Color, INVERSE } from "../../../../graphics/color.ts";
import { EFFECT_TICKS } from "../../../../graphics/effects.ts";
import { blink } from "../../../../graphics/sprite.ts";
import { damage, isDangerous, isInHeat, secondsLeft } from "../../rules/fires.ts";
import { groundAt } from "../../rules/land.ts";
import { ticksToCatch } from "../../rules/spread.ts";
import { isEmpty, isScooping } from "../../rules/tank.ts";
import type { Plane, State } from "../../state.ts";
import { drawnSize } from "../art/flames.ts";
import { shownSize } from "../fires.ts";
import { isWatched } from "../markings.ts";
import { lakesIn, type Scene } from "../scene.ts";
import { perchOf } from "../sparks.ts";
import type { Caption } from "./placing.ts";

function addDangers(captions: Caption[], state: State, scene: Scene): void {
  for (const fire of state.fires) {
    if (!isDangerous(state, fire)) continue;
    const ink = blink(state.tick) || !scene.look.effects ? Color.yellow | INVERSE : Color.red;
    const seconds = Math.ceil(secondsLeft(state, fire));
    const y = fire.y - drawnSize(scene, shownSize(fire)).height - 0.5;
    const text = ` DANGER ${seconds} `;
    captions.push({ text, brief: `!${seconds}!`, ink: ink | BOLD, x: fire.x, y });
  }
}

/** A spark counts down to the fire that it will start. */
function addCountdowns(captions: Caption[], state: State, scene: Scene): void {
  for (const spark of state.sparks) {
    const { x, y } = perchOf(state, scene, spark);
    const brief = `${Math.ceil(ticksToCatch(state, spark) / TICKS_PER_SECOND)}`;
    captions.push({ text: `SPARK ${brief}`, brief, ink: Color.yellow | BOLD, x, y: y - 1.5 });
  }
}

/** An empty tank is shown the way to water. */
function addLakeSigns(captions: Caption[], state: State, scene: Scene): void {
  const { level, phase, planes } = state;
  const isThirsty = (plane: Plane): boolean =>
    isEmpty(state, plane) && !isScooping(state, plane) && isWatched(scene, plane);
  if (phase !== "flying" || !planes.some(isThirsty)) return;
  const text = scene.look.unicode ? "▼ SCOOP ▼" : "v SCOOP v";
  const ink = Color.cyan | BOLD | INVERSE;
  for (const { from, to } of lakesIn(scene, level)) {
    const y = groundAt(level, from) - 4.5 * scene.squash;
    captions.push({ text, brief: "SCOOP", ink, x: (from + to) / 2, y });
  }
}

function addCalls(captions: Caption[], state: State, scene: Scene): void {
  const { level } = state;
  for (let index = 0; index < level.plots.length; index++) {
    const plot = level.plots[index];
    if (plot?.kind !== "house" || damage(state, index) >= 1 || !isInHeat(state, plot.x)) continue;
    const isUrgent = damage(state, index) > 0.6;
    const ink = isUrgent ? Color.white | INVERSE : Color.white;
    const y = groundAt(level, plot.x) - 3.5 * scene.squash;
    captions.push({ text: isUrgent ? "HELP!!" : "help!", brief: "", ink, x: plot.x, y });
  }
}

/** Points and words, where they were earned. */
function addNews(captions: Caption[], { effects, tick }: State): void {
  for (const { text, color, born, x, y } of effects) {
    if (!text || tick - born >= EFFECT_TICKS) continue;
    captions.push({ text, brief: "", ink: color | BOLD, x, y: y - 1 });
  }
}

export function captionsOf(state: State, scene: Scene): Caption[] {
  const captions: Caption[] = [];
  addDangers(captions, state, scene);
  addCountdowns(captions, state, scene);
  addLakeSigns(captions, state, scene);
  addCalls(captions, state, scene);
  addNews(captions, state);
  return captions;
}
