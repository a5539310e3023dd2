import { cached } from "../../../graphics/cache.ts";
import { Color, type Ink } from "../../../graphics/color.ts";
import {
  enlarged,
  mirrored,
  pixelSprite,
  poseAt,
  recolored,
  type Sprite,
  textSprite,
} from "../../../graphics/sprite.ts";
import { type Heading, KAIJU } from "../rules/world.ts";
import { LINE_ART } from "./art/lines.ts";
import { PIXEL_ART } from "./art/pixels.ts";
import { PLAIN_LINES, PLAIN_PIXELS, type PlainName } from "./art/plain.ts";
import { inDots, keep, type Scene, setFor, type SetName } from "./scene.ts";

type FigureName = keyof typeof PIXEL_ART;

/** The order of the drawings of each figure. */
const SET_ORDER: readonly SetName[] = ["narrow", "slim", "small", "medium", "large"];
/** The columns of a plain figure in each set that has them. */
const PLAIN_WIDTHS: Partial<Record<SetName, number>> = { narrow: 8, slim: 9, small: 12 };

/** The kaiju's belly is repeated until it is as tall as what a load can hit. */
function heightened(sprite: Sprite, dots: number): Sprite {
  const { kind, rows, ink, accents } = sprite;
  const belly = kind === "text" ? rows.slice(-2, -1) : rows.slice(-5, -3);
  const at = rows.length - (kind === "text" ? 1 : 3);
  const more = Array.from(
    { length: dots - rows.length },
    (_, index) => belly[index % belly.length] ?? "",
  );
  const taller = rows.toSpliced(at, 0, ...more);
  if (kind === "text") return textSprite(taller, ink, accents);
  return pixelSprite(taller, ink as Color, accents as Record<string, Color>);
}

/** The largest drawing that fits. Pixels can be doubled, but line art cannot. */
function fitted(scene: Scene, name: FigureName, pose: number): Sprite {
  const { viewport: { scale, zoom }, pixels } = scene;
  const factor = pixels ? Math.max(1, Math.floor(zoom / 1.5)) : 1;
  const set = setFor({ x: scale.x / factor, y: scale.y / factor });
  const poses = poseAt((pixels ? PIXEL_ART : LINE_ART)[name], SET_ORDER.indexOf(set), 1)();
  const sprite = enlarged(poseAt(poses, pose, 1), factor);
  return scene.isCompact && name === "kaiju"
    ? heightened(sprite, inDots(scene, KAIJU).height)
    : sprite;
}

function facing(sprite: Sprite, heading: Heading): Sprite {
  return heading === 1 ? sprite : mirrored(sprite);
}

/** Even and odd poses differ. `tint` is one ink for the whole figure. */
export function figure(
  scene: Scene,
  name: FigureName,
  pose = 0,
  heading: Heading = 1,
  tint?: Ink,
): Sprite {
  const kept = scene.figures.get(name) ?? keep(scene.figures, name, new Map<number, Sprite>());
  const key = heading * (1 + (pose & 1) + 2 * (tint ?? Color.black));
  const known = kept.get(key);
  if (known) return known;
  const sprite = facing(fitted(scene, name, pose & 1), heading);
  return keep(kept, key, tint === undefined ? sprite : recolored(sprite, tint, {}));
}

/** Undefined where the scene shows the full figure. */
export function plainFigure(scene: Scene, name: PlainName, heading: Heading): Sprite | undefined {
  if (scene.look.effects || !scene.isSmall) return undefined;
  if (name === "kaiju" && scene.isCompact) return undefined;
  const build = (scene.pixels ? PLAIN_PIXELS : PLAIN_LINES)[name];
  const width = PLAIN_WIDTHS[scene.set] ?? 0;
  return build && cached(scene.extras, [build, heading], () => facing(build(width), heading));
}
