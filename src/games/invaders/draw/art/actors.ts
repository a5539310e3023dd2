// Each actor's drawings in its colours.
import { Color, INVERSE, type Look } from "../../../../graphics/color.ts";
import { fit } from "../../../../graphics/fit.ts";
import type { Size } from "../../../../graphics/geometry.ts";
import { inkFor, recolored } from "../../../../graphics/sprite.ts";
import { FLYER, KIND_COLORS } from "../../settings.ts";
import { ALIENS, BLAST, DIVER } from "./aliens.ts";
import { MITE, MOTH } from "./rarities.ts";
import { SAUCERS } from "./saucers.ts";
import type { Figure } from "./sheet.ts";
import { candidatesOf, type Palette, type Poses } from "./sprites.ts";

const RED: Palette = { body: Color.red, shade: Color.crimson, light: Color.yellow };

const ACTORS = {
  A: [ALIENS.A, { body: KIND_COLORS.A, shade: Color.teal, light: Color.white }],
  B: [ALIENS.B, { body: KIND_COLORS.B, shade: Color.orange, light: Color.crimson }],
  C: [ALIENS.C, { body: KIND_COLORS.C, shade: Color.purple, light: Color.white }],
  D: [ALIENS.D, { body: KIND_COLORS.D, shade: Color.slate, light: Color.red }],
  S: [ALIENS.S, { body: KIND_COLORS.S, shade: Color.crimson, light: Color.white }],
  mite: [MITE, { body: KIND_COLORS.S, shade: Color.red, light: Color.white }],
  flyer: [MOTH, { body: FLYER.color, shade: Color.white, light: Color.yellow }],
  charging: [DIVER, { body: Color.red, shade: Color.orange, light: Color.white }],
  warning: [DIVER, { body: Color.white, shade: Color.white, light: Color.red }],
  blast: [BLAST, { body: Color.yellow, shade: Color.orange, light: Color.white }],
  barge: [SAUCERS.barge, RED],
  saucer: [SAUCERS.saucer, RED],
  raider: [SAUCERS.raider, RED],
  dart: [SAUCERS.dart, RED],
} satisfies Record<string, [Figure, Palette]>;

export type Actor = keyof typeof ACTORS;

/** The two poses that best fill `room`, which is in cells. */
export function fitActor(actor: Actor, room: Size, look: Look): Poses {
  const [figure, palette] = ACTORS[actor];
  // Red alone cannot set a diver apart, so it is filled in among letters, and without colour it is
  // in letters among blocks.
  if (figure === DIVER && (!look.color || (look.effects && !look.unicode))) {
    const [first, second] = fit(
      room,
      candidatesOf(figure, palette, room, { ...look, unicode: false }),
    );
    const accents = inkFor(look.unicode ? "" : "Ww", palette.body | INVERSE);
    return [recolored(first, first.ink, accents), recolored(second, second.ink, accents)];
  }
  const unicode = look.unicode && (look.color || figure !== MITE);
  return fit(room, candidatesOf(figure, palette, room, { ...look, unicode }));
}
