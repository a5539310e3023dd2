import type { GuideEntry } from "../../../engine/game.ts";
import type { Look } from "../../../graphics/color.ts";
import { TUNING } from "../tuning.ts";
import { type Actor, fitActor } from "./art/actors.ts";
import { partSprite } from "./art/parts.ts";
import { capsuleSprite } from "./flyers.ts";

export function guide(look: Look): GuideEntry[] {
  const { points, saucer } = TUNING;
  const height = look.unicode ? 1.5 : 1;
  const member = (actor: Actor, width: number, name: string, note: string): GuideEntry => (
    { sprite: fitActor(actor, { width, height }, look)[0], name, note }
  );
  const worths = Object.values(saucer.kinds).map(({ points }) => points);
  const core = partSprite({ design: "core", damage: 0, isHot: false }, {
    width: 7,
    height: look.unicode && look.color ? 2 : 1,
  }, look);
  return [
    member("A", 5, "Bomber", `${points.A}, shoots down`),
    member("B", 5, "Charger", `${points.B}, or ${points.charging} in its dive`),
    member("C", 5, "Slinger", `${points.C}, shoots slanted`),
    member("D", 5, "Ironclad", `${points.D + points.A}, takes two hits`),
    member("S", 5, "Splitter", `${points.S}, becomes two mites`),
    member(
      "saucer",
      7,
      "Saucers",
      `${Math.min(...worths)} to ${Math.max(...worths)}, drop weapons`,
    ),
    { sprite: capsuleSprite("rapid", look, false), name: "Weapon", note: "catch it as it lands" },
    {
      sprite: core,
      name: "Boss's core",
      note: `${TUNING.boss.parts.core.points}, once it is open`,
    },
  ];
}
