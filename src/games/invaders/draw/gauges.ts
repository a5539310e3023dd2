import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { labelled, type Span, spansWidth } from "../../../graphics/frame.ts";
import { fullHealth } from "../rules/boss.ts";
import { cannonOf } from "../rules/crew.ts";
import { dropsToLanding } from "../rules/march.ts";
import { WEAPON_COLORS } from "../settings.ts";
import { isVital, type Ship } from "../ship.ts";
import type { Boss, Cannon, State } from "../state.ts";

/** The formation is about to land when it has this few drops to go. */
const ALARM_DROPS = 2;
const BOSS_BAR = 6;
const SHORT_BOSS_BAR = 4;

function bar(full: number, length: number, color: Color, look: Look): Span[] {
  const [on, off] = look.unicode ? ["■", "·"] : ["#", "."];
  return [{ text: on.repeat(full), ink: color }, {
    text: off.repeat(length - full),
    ink: Color.gray,
  }];
}

/** How much of a gauge is shown: all, only its figures, or its figures without their bars. */
type Detail = "named" | "brief" | "bare";

function named(name: string, value: number | string, detail: Detail): Span[] {
  return labelled(name, value, Color.white).slice(detail === "named" ? 0 : 1);
}

function bossBar(
  { level, tuning }: State,
  ship: Ship,
  boss: Boss,
  look: Look,
  length: number,
): Span[] {
  let left = 0;
  let whole = 0;
  ship.parts.forEach((part, index) => {
    if (!isVital(part)) return;
    left += boss.health[index] ?? 0;
    whole += fullHealth(level, tuning, part);
  });
  return bar(Math.ceil(length * left / whole), length, Color.red, look);
}

function enemy(state: State, look: Look, detail: Detail): Span[] {
  const { aliens, boss, flyersShot, level: { flyers, ship } } = state;
  if (flyers.length > 0) return named("HIT", `${flyersShot}/${flyers.length}`, detail);
  if (!boss || !ship) return named("ALIENS", aliens.length, detail);
  const health = bossBar(state, ship, boss, look, detail === "bare" ? SHORT_BOSS_BAR : BOSS_BAR);
  return detail === "named" ? [{ text: "BOSS ", ink: Color.gray }, ...health] : health;
}

/** The multiplier, and the hits towards its next step. */
function streak({ level, tuning }: State, cannon: Cannon, look: Look, detail: Detail): Span[] {
  if (!level.hasMultiplier) return [];
  const { hits, most } = tuning.multiplier;
  const earned = cannon.multiplier === most ? hits - 1 : cannon.streak % hits;
  const factor = { text: `${gapOf(detail)}x${cannon.multiplier}`, ink: Color.yellow | BOLD };
  return detail === "bare" ? [factor] : [factor, ...bar(earned, hits - 1, Color.yellow, look)];
}

function weapon({ clock }: State, { weapon }: Cannon, detail: Detail): Span[] {
  if (!weapon) return [];
  const seconds = Math.ceil((weapon.until - clock) / TICKS_PER_SECOND);
  const name = weapon.kind.toUpperCase();
  const text = detail === "named" ? ` ${name} ${seconds}` : ` ${name.charAt(0)}${seconds}`;
  return [{ text, ink: WEAPON_COLORS[weapon.kind] | BOLD }];
}

function gapOf(detail: Detail): string {
  return detail === "named" ? "  " : " ";
}

function spansOf(state: State, cannon: Cannon, look: Look, detail: Detail): Span[] {
  const isLanding = state.phase !== "cleared" && dropsToLanding(state) <= ALARM_DROPS;
  const middle = isLanding
    ? [{ text: `${gapOf(detail)}LANDING!`, ink: Color.red | BOLD }]
    : streak(state, cannon, look, detail);
  return [...enemy(state, look, detail), ...middle, ...weapon(state, cannon, detail)];
}

/** In the most detail that fits `room` columns. */
export function gauges(state: State, look: Look, seat: number, room = Infinity): Span[] {
  const cannon = cannonOf(state, seat);
  for (const detail of ["named", "brief"] as const) {
    const spans = spansOf(state, cannon, look, detail);
    if (room === Infinity || spansWidth(spans) <= room) return spans;
  }
  return spansOf(state, cannon, look, "bare");
}
