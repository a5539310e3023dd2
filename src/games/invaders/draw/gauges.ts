import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { labelled, type Span } from "../../../graphics/frame.ts";
import { fullHealth } from "../rules/boss.ts";
import { cannonOf } from "../rules/crew.ts";
import { dropsToLanding } from "../rules/march.ts";
import { WEAPON_COLORS } from "../settings.ts";
import { isVital } from "../ship.ts";
import type { Cannon, State } from "../state.ts";

/** The formation is about to land when it has this few drops to go. */
const ALARM_DROPS = 2;
const BOSS_BAR = 6;

function bar(full: number, length: number, color: Color, look: Look): Span[] {
  const [on, off] = look.unicode ? ["■", "·"] : ["#", "."];
  return [{ text: on.repeat(full), ink: color }, {
    text: off.repeat(length - full),
    ink: Color.gray,
  }];
}

function enemy({ aliens, boss, flyersShot, level, tuning }: State, look: Look): Span[] {
  if (level.flyers.length > 0) {
    return labelled("HIT", `${flyersShot}/${level.flyers.length}`, Color.white);
  }
  if (!boss || !level.ship) return labelled("ALIENS", aliens.length, Color.white);
  let [left, whole] = [0, 0];
  level.ship.parts.forEach((part, index) => {
    if (!isVital(part)) return;
    left += boss.health[index] ?? 0;
    whole += fullHealth(level, tuning, part);
  });
  return [
    { text: "BOSS ", ink: Color.gray },
    ...bar(Math.ceil(BOSS_BAR * left / whole), BOSS_BAR, Color.red, look),
  ];
}

/** The multiplier, and the hits towards its next step. */
function streak(
  { level, tuning: { multiplier: { hits, most } } }: State,
  cannon: Cannon,
  look: Look,
): Span[] {
  if (!level.hasMultiplier) return [];
  const earned = cannon.multiplier === most ? hits - 1 : cannon.streak % hits;
  return [
    { text: `  x${cannon.multiplier}`, ink: Color.yellow | BOLD },
    ...bar(earned, hits - 1, Color.yellow, look),
  ];
}

function weapon({ clock }: State, { weapon }: Cannon): Span[] {
  if (!weapon) return [];
  const seconds = Math.ceil((weapon.until - clock) / TICKS_PER_SECOND);
  return [{
    text: ` ${weapon.kind.toUpperCase()} ${seconds}`,
    ink: WEAPON_COLORS[weapon.kind] | BOLD,
  }];
}

export function gauges(state: State, look: Look, seat: number): Span[] {
  const cannon = cannonOf(state, seat);
  if (cannon.lives === 0 && !state.cause) {
    return [...enemy(state, look), { text: "  BACK NEXT WAVE", ink: Color.yellow }];
  }
  const isLanding = state.phase !== "cleared" && dropsToLanding(state) <= ALARM_DROPS;
  return [
    ...enemy(state, look),
    ...isLanding ? [{ text: "  LANDING!", ink: Color.red | BOLD }] : streak(state, cannon, look),
    ...weapon(state, cannon),
  ];
}
