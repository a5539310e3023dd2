import type { GuideEntry } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { type SaucerKind, TUNING } from "../tuning.ts";
import { type Actor, fitActor } from "./art/actors.ts";

export function guide(look: Look): GuideEntry[] {
  const { points, saucer } = TUNING;
  const height = look.unicode ? 1.5 : 1;
  const member = (actor: Actor, width: number, name: string, note: string): GuideEntry => (
    { sprite: fitActor(actor, { width, height }, look)[0], name, note }
  );
  const saucers = (Object.keys(saucer.kinds) as SaucerKind[]).map((kind) => {
    const { points, width } = saucer.kinds[kind];
    return member(kind, width, kind.charAt(0).toUpperCase() + kind.slice(1), `${points} points`);
  });
  return [
    member("A", 5, "Bomber", `${points.A}, shoots down`),
    member("B", 5, "Charger", `${points.B}, or ${points.charging} in its dive`),
    member("C", 5, "Slinger", `${points.C}, shoots slanted`),
    ...saucers,
  ];
}
