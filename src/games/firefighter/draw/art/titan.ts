// The titan is one drawing for each pose, brought to any size. Only its left half is written out.
import { BOLD, Color, INVERSE } from "../../../../graphics/color.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { resampled } from "./resample.ts";

export type Pose = "shut" | "aiming" | "open";

/** `s` and `S` are stone, `e` an eye, `R` a crack, and `O` and `y` the fire inside. */
const HALVES: Record<Pose, string> = {
  shut: `
    ....s.... ....s.... ....sssss ....sssss ....seess ....seess
    .ss..ssss ssss.ssSS sssssssss sssssssss sss.ssssR sss.sssRs
    sss.ssRss sss.sssRs ssS.ssssR ssS.sssss ....sssss ...SSSSSS`,
  aiming: `
    OO..s.... yyO.s.... yyO.sssss ss..sssss ss..seess ss..seess
    ss...ssOO sss..ssOO sssssssss .ssssssss ....ssssO ....sssOs
    ....ssOss ....sssOs ....ssssO ....sssss ....sssss ...SSSSSS`,
  open: `
    ........O ......O.O ....sOOOy ....sOyyy ....seeOy ....seeOy
    .....ssOy ..ss.sOOy .ssssOOyy sss.sOyyy ss..sOyyy ss..sOyyy
    ss..sOOyy ss..ssOOy ss..sssOO SS..sssss ....sssss ...SSSSSS`,
};
/** In so few dots, the nearest of each would lose its eyes and its fire. */
const SMALL_HALVES: Record<Pose, string> = {
  shut: `..s.. ..ses sssss s.ssR s.sRs s.sss ..SSS`,
  aiming: `y.s.. s.ses sssOO ..ssO ..sOs ..sss ..SSS`,
  open: `...Oy ..eOy .sOyy ssOyy s.OOy s.sss ..SSS`,
};
const FEW_DOTS = { width: 11, height: 8 };
const PIXELS = {
  S: Color.slate,
  e: Color.white,
  R: Color.crimson,
  O: Color.orange,
  y: Color.yellow,
};
const GLYPHS: Record<string, string> = { s: "#", S: "#", e: "@", R: "x", O: "%", y: "&", ".": " " };
const INKS = {
  "@": Color.white | BOLD,
  x: Color.red,
  "%": Color.orange | BOLD,
  "&": Color.yellow | BOLD,
};

/** `dots` counts pixels or cells. Only the top `shown` of its height is out of the ground. */
export function titanSprite(
  pose: Pose,
  dots: Size,
  shown: number,
  pixels: boolean,
  stone: Color,
): Sprite {
  const isSmall = dots.width < FEW_DOTS.width || dots.height < FEW_DOTS.height;
  const halves = (isSmall && !pixels ? SMALL_HALVES : HALVES)[pose].trim().split(/\s+/);
  const whole = halves.map((half) => half + [...half].reverse().slice(1).join(""));
  const rows = resampled(whole, dots).slice(0, Math.ceil(dots.height * shown));
  if (pixels) return pixelSprite(rows, stone, PIXELS);
  return textSprite(
    rows.map((row) => row.replace(/./g, (dot) => GLYPHS[dot] ?? " ")),
    stone | INVERSE,
    INKS,
  );
}
