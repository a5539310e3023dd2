// Small things that are lettered or drawn in strokes in both looks.
import { BOLD, Color, INVERSE } from "../../../../graphics/color.ts";
import { inkFor, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import type { PowerUpKind } from "../../settings.ts";
import type { Scene } from "../scene.ts";

const CRATES = {
  retardant: { label: "RET", color: Color.pink },
  booster: { label: ">>", color: Color.lime },
};

export function crate(scene: Scene, kind: PowerUpKind): Sprite {
  const { label, color } = CRATES[kind];
  const box = `[${label}]`;
  const accents = inkFor(box, color | BOLD | INVERSE);
  const span = (left: string, middle: string, right: string, extra = 0): string =>
    left + middle.repeat(label.length + extra) + right;
  const rows = scene.isSmall ? [span("/", "^", "\\"), box] : [
    span(" .", "-", ". "),
    span("(", "_", ")", 2),
    span(" \\", " ", "/ "),
    ` ${box} `,
  ];
  return textSprite(rows, Color.white, accents);
}

export function smoulder({ isCompact, isSmall }: Scene): Sprite {
  const rows = isCompact ? ["\\*/"] : isSmall ? ["\\|/", "-*-"] : ["\\ | /", " *** ", "/ * \\"];
  return textSprite(rows, Color.orange | BOLD, { "*": Color.yellow | BOLD | INVERSE });
}
