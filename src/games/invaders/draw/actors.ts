// Each actor's drawings in its colours.
import { Color } from "../../../graphics/color.ts";
import { KIND_COLORS } from "../level.ts";
import { ALIENS, BLAST } from "./art-aliens.ts";
import { SAUCERS } from "./art-saucers.ts";
import { fitter, type Palette } from "./sprites.ts";

const RED: Palette = { body: Color.red, shade: Color.crimson, light: Color.yellow };

export const CANNON_PALETTE: Palette = { body: Color.lime, shade: Color.slate, light: Color.white };

export const ACTORS = {
  A: fitter(ALIENS.A, { body: KIND_COLORS.A, shade: Color.teal, light: Color.white }),
  B: fitter(ALIENS.B, { body: KIND_COLORS.B, shade: Color.orange, light: Color.crimson }),
  C: fitter(ALIENS.C, { body: KIND_COLORS.C, shade: Color.purple, light: Color.white }),
  charging: fitter(ALIENS.B, { body: Color.red, shade: Color.orange, light: Color.white }),
  warning: fitter(ALIENS.B, { body: Color.white, shade: Color.white, light: Color.red }),
  blast: fitter(BLAST, { body: Color.yellow, shade: Color.orange, light: Color.white }),
  barge: fitter(SAUCERS.barge, RED),
  saucer: fitter(SAUCERS.saucer, RED),
  raider: fitter(SAUCERS.raider, RED),
  dart: fitter(SAUCERS.dart, RED),
};
