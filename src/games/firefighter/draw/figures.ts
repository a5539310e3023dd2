import { cached } from "../../../graphics/cache.ts";
import type { Ink } from "../../../graphics/color.ts";
import { fit } from "../../../graphics/fit.ts";
import { enlarged, mirrored, poseAt, recolored, type Sprite } from "../../../graphics/sprite.ts";
import type { Heading } from "../rules/world.ts";
import { LINE_ART } from "./art/lines.ts";
import { PIXEL_ART } from "./art/pixels.ts";
import { PLAIN_LINES, PLAIN_PIXELS, type PlainName } from "./art/plain.ts";
import { type Scene, SET_ZOOMS } from "./scene.ts";

type FigureName = keyof typeof PIXEL_ART;

interface Styling {
  pose?: number;
  heading?: Heading;
  /** One ink for the whole figure. */
  tint?: Ink;
}

/** The largest poses that fit. Pixels can be doubled, but line art cannot. */
function fitPoses({ viewport: { zoom }, pixels }: Scene, name: FigureName): Sprite[] {
  const factor = pixels ? Math.max(1, Math.floor(zoom / 1.5)) : 1;
  const sets = (pixels ? PIXEL_ART : LINE_ART)[name];
  const candidates = Object.values(SET_ZOOMS).map((least, set) => (
    { width: least, height: least, build: poseAt(sets, set, 1) }
  ));
  const poses = fit({ width: zoom / factor, height: zoom / factor }, candidates);
  return poses.map((pose) => enlarged(pose, factor));
}

function facing(sprite: Sprite, heading: Heading): Sprite {
  return heading === 1 ? sprite : mirrored(sprite);
}

export function figure(scene: Scene, name: FigureName, styling: Styling = {}): Sprite {
  const { pose = 0, heading = 1, tint } = styling;
  return cached(scene.figures, [name, pose & 1, heading, tint], () => {
    const sprite = facing(poseAt(fitPoses(scene, name), pose & 1, 1), heading);
    return tint === undefined ? sprite : recolored(sprite, tint, {});
  });
}

/** Undefined where the scene shows the full figure. */
export function plainFigure(scene: Scene, name: PlainName, heading: Heading): Sprite | undefined {
  if (scene.look.effects || !scene.isSmall) return undefined;
  const build = (scene.pixels ? PLAIN_PIXELS : PLAIN_LINES)[name];
  return build && cached(scene.figures, [build, heading], () => facing(build(), heading));
}
