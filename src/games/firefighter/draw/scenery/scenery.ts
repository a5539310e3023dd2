// Everything that stands on the ground, and all that is behind it. It is kept as a pile of pictures,
// and each is painted again only when some of it has changed.
import { cached } from "../../../../graphics/cache.ts";
import { copyFrame, createFrame, type Frame, paste } from "../../../../graphics/frame.ts";
import { mix } from "../../../../graphics/noise.ts";
import type { Level } from "../../level.ts";
import { droughtDegree } from "../../rules/drought.ts";
import type { State } from "../../state.ts";
import { THEME_ART } from "../art/themes.ts";
import { drawFires, drawInferno, infernoReach, shownSize } from "../fires.ts";
import { drawKaiju, kaijuInputs } from "../monsters.ts";
import { beatOf } from "../motion.ts";
import type { Scene } from "../scene.ts";
import { drawTitan, titanFigure } from "../titan.ts";
import { drawGlints, paintGround } from "./ground.ts";
import { drawHouses, drawTrees, hashConditions, hashHidden } from "./plots.ts";
import { paintSky } from "./sky.ts";
import { drawSmokes, leanOf } from "./smoke.ts";

function paintBare(level: Level, scene: Scene, isDry: boolean): Frame {
  const bare = createFrame(scene);
  const seed = level.plots.reduce((hash, { x }) => mix(hash, x), 0);
  const theme = THEME_ART[level.theme];
  paintSky(bare, scene, { theme, seed, hasDragon: level.hasDragon });
  paintGround(bare, level, scene, theme, isDry);
  return bare;
}

function planted(state: State, scene: Scene, isDry: boolean): Frame {
  const { level } = state;
  const inputs = [level, isDry, hashConditions(state), hashHidden(state, scene)];
  return cached(scene.planted, inputs, (spare) => {
    const bare = cached(scene.bare, [level, isDry], () => paintBare(level, scene, isDry));
    const frame = copyFrame(bare, spare);
    drawTrees(frame, state, scene);
    return frame;
  });
}

function kindle(frame: Frame, state: State, scene: Scene): Frame {
  drawGlints(frame, state, scene);
  drawSmokes(frame, state, scene);
  drawHouses(frame, state, scene, "behind");
  drawFires(frame, state, scene);
  drawHouses(frame, state, scene, "before");
  drawInferno(frame, state, scene);
  return frame;
}

function besiege(frame: Frame, state: State, scene: Scene): Frame {
  drawTitan(frame, state, scene);
  drawKaiju(frame, state, scene);
  return frame;
}

export function drawScenery(frame: Frame, state: State, scene: Scene): void {
  const isDry = droughtDegree(state) > 0;
  const inputs: unknown[] = [
    state.level,
    isDry,
    hashConditions(state),
    beatOf(state, scene),
    leanOf(state),
    infernoReach(state, scene),
  ];
  for (const fire of state.fires) inputs.push(fire.x, shownSize(fire));
  let picture = cached(
    scene.burning,
    inputs,
    (spare) => kindle(copyFrame(planted(state, scene, isDry), spare), state, scene),
  );
  if (state.titan || state.kaiju) {
    const burning = picture;
    const giants = [state.titan?.x, titanFigure(state, scene), ...kaijuInputs(state, scene)];
    picture = cached(
      scene.besieged,
      giants.concat(inputs),
      (spare) => besiege(copyFrame(burning, spare), state, scene),
    );
  }
  paste(frame, picture, 0, 0);
}
