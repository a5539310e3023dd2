// Each actor's drawings in its colours.
import { Color, INVERSE, type Look } from "../../../../graphics/color.ts";
import { fit } from "../../../../graphics/fit.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { inkFor, recolored } from "../../../../graphics/sprite.ts";
import { FLYER, KIND_COLORS } from "../../settings.ts";
import { ALIENS, BLAST, DIVER } from "./aliens.ts";
import { MINIATURES } from "./miniatures.ts";
import { MITE, MOTH } from "./rarities.ts";
import { SAUCERS } from "./saucers.ts";
import type { Figure } from "./sheet.ts";
import { candidatesOf, type Palette, type Poses } from "./sprites.ts";

const RED: Palette = { body: Color.red, shade: Color.crimson, light: Color.yellow };

const ACTORS = {
  A: [ALIENS.A, MINIATURES.A, { body: KIND_COLORS.A, shade: Color.teal, light: Color.white }],
  B: [ALIENS.B, MINIATURES.B, { body: KIND_COLORS.B, shade: Color.orange, light: Color.crimson }],
  C: [ALIENS.C, MINIATURES.C, { body: KIND_COLORS.C, shade: Color.purple, light: Color.white }],
  D: [ALIENS.D, MINIATURES.D, { body: KIND_COLORS.D, shade: Color.slate, light: Color.red }],
  S: [ALIENS.S, MINIATURES.S, { body: KIND_COLORS.S, shade: Color.crimson, light: Color.white }],
  mite: [MITE, MINIATURES.mite, { body: KIND_COLORS.S, shade: Color.red, light: Color.white }],
  flyer: [MOTH, MINIATURES.moth, { body: FLYER.color, shade: Color.white, light: Color.yellow }],
  charging: [DIVER, MINIATURES.diver, { body: Color.red, shade: Color.orange, light: Color.white }],
  warning: [DIVER, MINIATURES.diver, { body: Color.white, shade: Color.white, light: Color.red }],
  blast: [BLAST, undefined, { body: Color.yellow, shade: Color.orange, light: Color.white }],
  barge: [SAUCERS.barge, MINIATURES.barge, RED],
  saucer: [SAUCERS.saucer, MINIATURES.saucer, RED],
  raider: [SAUCERS.raider, MINIATURES.raider, RED],
  dart: [SAUCERS.dart, MINIATURES.dart, RED],
} satisfies Record<string, [Figure, Figure | undefined, Palette]>;

export type Actor = keyof typeof ACTORS;

interface Manner {
  /** The field is shrunk, so the miniatures may be drawn too. */
  isShrunk?: boolean;
  /** It stands in the middle of a row. */
  isRaised?: boolean;
}

/** The two poses that best fill `room`, which is in cells. */
export function fitActor(actor: Actor, room: Size, look: Look, manner: Manner = {}): Poses {
  const { isShrunk = false, isRaised } = manner;
  const [figure, miniature, palette] = ACTORS[actor];
  const fitted = (unicode: boolean): Poses =>
    fit(
      room,
      (isShrunk && miniature ? [miniature, figure] : [figure])
        .flatMap((each) => candidatesOf(each, palette, room, { ...look, unicode }, isRaised)),
    );
  // Red alone cannot set a diver apart, so it is filled in among letters. Among blocks it is in
  // letters too, where they have no colour or are too small to have a shape of their own.
  if (figure === DIVER && (!look.color || (look.effects && (isShrunk || !look.unicode)))) {
    const [first, second] = fitted(false);
    const accents = inkFor(look.unicode && !look.color ? "" : "Ww", palette.body | INVERSE);
    return [recolored(first, first.ink, accents), recolored(second, second.ink, accents)];
  }
  return fitted(look.unicode && (figure !== MITE || (look.color && !isShrunk)));
}
