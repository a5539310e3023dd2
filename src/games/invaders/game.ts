import { FIRE, LEFT, RIGHT } from "../../engine/buttons.ts";
import { Color, type Look } from "../../engine/color.ts";
import type { CastMember, Game } from "../../engine/game.ts";
import { autopilot } from "./autopilot.ts";
import { CAST } from "./cast.ts";
import { draw, gauges } from "./draw.ts";
import { generate } from "./generate.ts";
import { LEGEND, type Level, readLevel, SETTINGS } from "./level.ts";
import { start, status, step } from "./rules.ts";
import type { State } from "./state.ts";
import { type SaucerKind, TUNING, type Tuning } from "./tuning.ts";

function cast(look: Look): CastMember[] {
  const { points, saucer } = TUNING;
  const height = look.unicode ? 1.5 : 1;
  const member = (
    actor: keyof typeof CAST,
    width: number,
    name: string,
    note: string,
  ): CastMember => (
    { sprite: CAST[actor]({ width, height }, look)[0], name, note }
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

export const invaders: Game<Level, State, Tuning> = {
  about: {
    id: "invaders",
    title: "Invaders",
    color: Color.lime,
    tagline: "Hold the line, wave by wave",
    stageWord: "WAVE",
    controls: "cannon",
    actions: [{ buttons: LEFT | RIGHT, does: "move" }, { buttons: FIRE, does: "fire" }],
    instructions: [
      "Shoot every alien before one lands. They speed up as they die.",
      "You have one shot in the air at a time, so a miss costs you.",
      "An alien marked ! is about to dive at you: shoot it or step aside.",
      `Shields wear away. You get an extra life at ${TUNING.extraLifeScore} points.`,
    ],
    cast,
    legend: LEGEND,
    settings: Object.values(SETTINGS),
    starter: {
      name: "My Wave",
      settings: { shields: "4", speed: "1", "fire-rate": "1", saucer: "yes" },
      rows: ["..CCCCC..", ".BBBBBBB.", "AAAAAAAAA"],
    },
  },
  tuning: TUNING,
  readLevel,
  start,
  step,
  status,
  gauges,
  draw,
  autopilot,
  generate,
};
