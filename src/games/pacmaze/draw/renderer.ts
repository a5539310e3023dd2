import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { drawEffects } from "../../../graphics/effects.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { sceneRenderer } from "../../../graphics/scene.ts";
import type { State } from "../state.ts";
import { drawBoard, drawThings } from "./board.ts";
import { drawCommands, drawEaters, drawGhosts } from "./figures.ts";
import { SMALLEST_SIZE } from "./layout.ts";
import { drawLineup } from "./lineup.ts";
import { drawCalls, drawOwnMarks } from "./marks.ts";
import { focusOf, prepareScene, type Scene } from "./scene.ts";

const GHOSTLESS: readonly State["phase"][] = ["dying", "cheering", "cleared", "lost"];

function drawScene(scene: Scene): void {
  const { state, frame, viewport, look, layout } = scene;
  drawBoard(scene);
  drawThings(scene);
  const { phase } = state;
  const style = { viewport, look, spread: layout.size / SMALLEST_SIZE };
  // Where play goes on under them, sparks and points must hide nobody.
  const isHectic = state.rules.pauses.gulp === 0;
  if (isHectic) drawEffects(frame, state.effects, state.tick, style);
  if (phase === "playing") drawOwnMarks(scene);
  if (!GHOSTLESS.includes(phase)) drawGhosts(scene);
  if (phase !== "lost") drawEaters(scene);
  if (phase === "playing" || phase === "ready") drawCommands(scene);
  drawCalls(scene);
  if (!isHectic) drawEffects(frame, state.effects, state.tick, style);
  // Before the first tick the cabinet has its own banner up.
  if (phase === "lineup" && state.tick > 0) drawLineup(scene);
}

export function renderer(size: Size, look: Look, own: readonly number[]): Renderer<State> {
  return sceneRenderer({
    stageOf: ({ level, rules, seats }) => [level, rules.fruitKind, seats.length],
    prepare: (state: State) => prepareScene(state, size, look, own),
    focusOf,
    drawScene,
  });
}
