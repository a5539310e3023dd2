import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { drawEffects, EFFECT_TICKS } from "../../../graphics/effects.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { sceneRenderer } from "../../../graphics/scene.ts";
import type { State } from "../state.ts";
import { drawCommands, drawEaters, drawGhosts } from "./figures.ts";
import { NARROW_SIZE, SMALL_SIZE } from "./layout.ts";
import { drawLineup } from "./lineup.ts";
import { drawCalls, drawOwnMarks } from "./marks.ts";
import { focusOf, prepareScene, type Scene } from "./scene.ts";
import { drawStill } from "./things.ts";

const GHOSTLESS: readonly State["phase"][] = ["dying", "cheering", "cleared", "lost"];

function drawSparks({ state, frame, viewport, look, layout }: Scene): void {
  const newest = state.effects[state.effects.length - 1];
  if (!newest || state.tick - newest.born >= EFFECT_TICKS) return;
  drawEffects(frame, state.effects, state.tick, {
    viewport,
    look,
    spread: layout.size / SMALL_SIZE,
  });
}

function drawScene(scene: Scene): void {
  const { phase, rules, tick } = scene.state;
  drawStill(scene);
  // Where play goes on under them, sparks and points must hide nobody.
  const isHectic = rules.pauses.gulp === 0 ||
    (scene.layout.size === NARROW_SIZE && phase === "playing");
  if (isHectic) drawSparks(scene);
  if (phase === "playing") drawOwnMarks(scene);
  if (!GHOSTLESS.includes(phase)) drawGhosts(scene);
  if (phase !== "lost") drawEaters(scene);
  if (phase === "playing" || phase === "ready") drawCommands(scene);
  if (phase !== "playing") drawCalls(scene);
  if (!isHectic) drawSparks(scene);
  // Before the first tick the cabinet has its own banner up.
  if (phase === "lineup" && tick > 0) drawLineup(scene);
}

export function renderer(size: Size, look: Look, own: readonly number[]): Renderer<State> {
  return sceneRenderer({
    stageOf: ({ level, rules, seats }) => [level, rules.fruitKind, seats.length],
    prepare: (state: State) => prepareScene(state, size, look, own),
    focusOf,
    drawScene,
  });
}
