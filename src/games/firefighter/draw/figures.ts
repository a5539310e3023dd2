import type { Ink } from "../../../graphics/color.ts";
import { enlarged, mirrored, poseAt, type Sprite } from "../../../graphics/sprite.ts";
import type { Heading } from "../rules/world.ts";
import { LINE_ART } from "./line-art.ts";
import { PIXEL_ART } from "./pixel-art.ts";
import { keep, type View } from "./view.ts";

type FigureName = keyof typeof PIXEL_ART;

interface Styling {
  pose?: number;
  heading?: Heading;
  /** One ink for the whole figure. */
  tint?: Ink;
}

/** The scale that each set is drawn for, less what a field may fall short by. */
export const SET_SCALES = { small: 1, medium: 1.45, large: 1.95 };
const NAMES = Object.keys(PIXEL_ART);

/** The largest figures that fit. Pixels can be doubled, but line art cannot. */
function chooseSet({ scale, pixels }: View): { set: number; zoom: number } {
  const zoom = pixels ? Math.max(1, Math.floor(scale / 1.5)) : 1;
  return { set: Object.values(SET_SCALES).findLastIndex((least) => scale / zoom >= least), zoom };
}

function shapeFigure(view: View, name: FigureName, styling: Styling): Sprite {
  const { pose = 0, heading = 1, tint } = styling;
  const { set, zoom } = chooseSet(view);
  const drawn = poseAt((view.pixels ? PIXEL_ART : LINE_ART)[name][set] ?? [], pose & 1, 1);
  const sprite = enlarged(heading === 1 ? drawn : mirrored(drawn), zoom);
  return tint === undefined ? sprite : { ...sprite, ink: tint, accents: {} };
}

export function figure(view: View, name: FigureName, styling: Styling = {}): Sprite {
  const { pose = 0, heading = 1, tint = -1 } = styling;
  const key = (tint * NAMES.length + NAMES.indexOf(name)) * 4 + (pose & 1) + (heading + 1);
  return view.figures.get(key) ?? keep(view.figures, key, shapeFigure(view, name, styling));
}
