import type { Renderer } from "../../../engine/game.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { paste, writeCentred } from "../../../graphics/frame.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { sceneRenderer } from "../../../graphics/scene.ts";
import { seatColor, seatDigit } from "../../../graphics/seats.ts";
import { toCell } from "../../../graphics/viewport.ts";
import { cannonOf, isCoop } from "../rules/crew.ts";
import { FIELD } from "../rules/field.ts";
import { isPerfect } from "../rules/flyers.ts";
import { closingAge } from "../rules/rules.ts";
import { accuracy, teamBonus } from "../rules/scoring.ts";
import type { State } from "../state.ts";
import { drawAliens, drawSaucer } from "./aliens.ts";
import { drawAttacks, drawBoss } from "./boss.ts";
import { drawCannons } from "./cannon.ts";
import { clearAroundCharger, drawCharger } from "./chargers.ts";
import { BLAST_TICKS, drawBlast, drawPoints, drawSparks } from "./explosions.ts";
import { drawCapsules, drawFlyers, drawMites } from "./flyers.ts";
import { focusOf, prepareScene, type Scene } from "./scene.ts";
import { backdropOf } from "./scenery.ts";
import { drawShields } from "./shields.ts";
import { asShown, clearAroundBomb, drawBomb, drawShot } from "./shots.ts";

function drawNotice({ frame, state, viewport }: Scene): void {
  const say = (row: number, text: string, color: Color): void => {
    const y = Math.floor(toCell(viewport, { x: 0, y: FIELD.height * 0.3 }).y) + row;
    writeCentred(frame, frame.width / 2, y, `  ${text}  `, color | BOLD, Color.black);
  };
  if (state.phase === "landed") say(0, "THEY HAVE LANDED", Color.red);
  if (state.phase !== "cleared" || state.isRush || closingAge(state) < BLAST_TICKS) return;
  const { length: flyers } = state.level.flyers;
  if (isPerfect(state)) {
    say(0, `P E R F E C T   +${state.tuning.flyers.perfectPoints}`, Color.yellow);
  } else if (flyers > 0) say(0, `YOU HIT ${state.flyersShot} OF ${flyers}`, Color.lime);
  else say(0, state.boss ? "S H I P   D O W N" : "W A V E   C L E A R", Color.lime);
  for (const cannon of state.cannons) {
    const { percent, bonus } = accuracy(state, cannon);
    const [share, points] = [`${percent}%`, `+${bonus}`];
    const { seat } = cannon;
    if (isCoop(state)) {
      const line = `${seatDigit(seat)}  ACCURACY ${share.padStart(4)}  ${points.padStart(4)}`;
      say(2 + seat, line, seatColor(seat));
    } else say(2, `ACCURACY ${share}   ${points}`, Color.white);
  }
  const bonus = teamBonus(state);
  if (bonus > 0) say(3 + state.cannons.length, `NOBODY HIT  +${bonus} EACH`, Color.white);
}

function drawScene(scene: Scene): void {
  const { state, look } = scene;
  paste(scene.frame, backdropOf(scene), 0, 0);
  drawShields(scene);
  drawBoss(scene);
  // In the plain looks a spark is much like a bomb, so there are fewer.
  const isRich = look.unicode && look.color;
  // Misses are many, so their sparks are few and stay behind everything.
  if (look.effects && isRich) drawSparks(scene, true, 0.24);
  drawAliens(scene);
  drawFlyers(scene);
  drawBlast(scene);
  if (look.effects) drawSparks(scene, false, isRich ? 0.55 : look.color ? 0.3 : 0);
  else drawPoints(scene);
  const bombs = state.bombs.map((bomb) => asShown(scene, bomb));
  // Every margin is cleared before any threat is drawn, so that none hides another, or a shield.
  for (const alien of state.aliens) clearAroundCharger(scene, alien);
  for (const bomb of bombs) clearAroundBomb(scene, bomb);
  drawMites(scene);
  drawShields(scene);
  drawSaucer(scene);
  drawCapsules(scene);
  drawAttacks(scene);
  for (const alien of state.aliens) drawCharger(scene, alien);
  drawCannons(scene);
  // Shots go on top, so that no spark or label hides one.
  for (const cannon of state.cannons) {
    for (const shot of cannon.shots) drawShot(scene, cannon, shot);
  }
  for (const bomb of bombs) drawBomb(scene, bomb);
  if (state.phase !== "playing") drawNotice(scene);
}

export function renderer(size: Size, look: Look, own: readonly number[]): Renderer<State> {
  return sceneRenderer({
    stageOf: ({ level }) => [level],
    prepare: (state: State) => prepareScene(state, size, look, own),
    focusOf: (state) => focusOf(state.cannons[own[0] ?? 0] ?? cannonOf(state, 0), size),
    drawScene,
  });
}
