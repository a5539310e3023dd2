import type { Renderer } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { type Frame, paste } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import type { Alien, State } from "../state.ts";
import { drawFormation, pasteFormation } from "./aliens.ts";
import { drawAttacks } from "./attacks.ts";
import { skyOf } from "./boss.ts";
import { drawCannons } from "./cannon.ts";
import { clearAroundCharger, drawCharger, drawHomer } from "./chargers.ts";
import { drawExplosions, drawLabels } from "./explosions.ts";
import { drawCapsules, drawFlyers, drawMites, drawSaucer } from "./flyers.ts";
import { drawNotice } from "./notices.ts";
import { prepareScene, type Scene } from "./scene.ts";
import { drawShields } from "./shields.ts";
import { asShown, clearAroundBomb, drawBomb, drawShot } from "./shots.ts";

/** All that is harmless. On a shrunk field nothing lies over the aliens, which it would hide whole. */
function drawTargets(scene: Scene, inFlight: readonly Alien[]): void {
  const { frame, isShrunk } = scene;
  if (isShrunk) {
    paste(frame, skyOf(scene), 0, 0);
    drawExplosions(scene);
    drawShields(scene);
    drawFormation(scene);
  } else pasteFormation(scene, skyOf(scene));
  for (const alien of inFlight) drawHomer(scene, alien);
  drawFlyers(scene);
  if (isShrunk) drawLabels(scene);
  else drawExplosions(scene);
}

function drawScene(scene: Scene): void {
  const { isShrunk, state } = scene;
  const inFlight = state.aliens.filter(isInFlight);
  const bombs = state.bombs.map((bomb) => asShown(scene, bomb));
  drawTargets(scene, inFlight);
  // Every margin is cleared before any threat is drawn, so that none hides another, or a shield.
  for (const alien of inFlight) clearAroundCharger(scene, alien);
  for (const bomb of bombs) clearAroundBomb(scene, bomb);
  drawMites(scene);
  if (!isShrunk) drawShields(scene);
  drawSaucer(scene);
  drawCapsules(scene);
  drawAttacks(scene);
  for (const alien of inFlight) drawCharger(scene, alien);
  drawCannons(scene);
  // Shots go on top, so that no spark or label hides one.
  for (const cannon of state.cannons) {
    for (const shot of cannon.shots) drawShot(scene, cannon, shot);
  }
  for (const bomb of bombs) drawBomb(scene, bomb);
  if (state.phase !== "playing") drawNotice(scene);
}

function isInFlight({ flight }: Alien): boolean {
  return flight !== null;
}

export function renderer(_size: Size, look: Look, own: readonly number[]): Renderer<State> {
  let scene: Scene | undefined;
  return {
    draw(state: State, frame: Frame): void {
      if (scene?.state.level !== state.level) scene = prepareScene(state, frame, look, own);
      scene.state = state;
      scene.frame = frame;
      drawScene(scene);
    },
  };
}
