import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import type { Span } from "../../../graphics/frame.ts";
import { isBoosted, reloadTicks } from "../rules/plane.ts";
import { WIND_ARROW, windArrows } from "../rules/wind.ts";
import type { State } from "../state.ts";

const TANK_CELLS = 3;

function tank(state: State, look: Look): Span {
  const wait = Math.max(0, state.plane.readyAt.water - state.tick);
  const full = Math.max(0, TANK_CELLS - Math.ceil(TANK_CELLS * wait / reloadTicks(state)));
  const [water, air] = look.unicode ? ["■", "·"] : ["#", "."];
  // The wind gauge takes the room of the word.
  const name = state.level.wind ? "" : "WATER ";
  const text = `${name}[${water.repeat(full).padEnd(TANK_CELLS, air)}]`;
  return { text, ink: wait ? Color.blue : Color.cyan };
}

function wind(state: State, look: Look): Span {
  const count = windArrows(state);
  const arrows = (look.unicode ? "◄►" : "<>").charAt(count < 0 ? 0 : 1).repeat(Math.abs(count));
  return { text: ` WIND ${(arrows || "-").padEnd(WIND_ARROW.most)}`, ink: Color.white };
}

export function gauges(state: State, look: Look): Span[] {
  const spans = [tank(state, look)];
  if (state.level.wind) spans.push(wind(state, look));
  if (state.charges) spans.push({ text: ` RET ${state.charges}`, ink: Color.pink | BOLD });
  if (isBoosted(state)) {
    const seconds = Math.ceil((state.boostUntil - state.tick) / TICKS_PER_SECOND);
    spans.push({ text: ` BOOST ${seconds}`, ink: Color.lime | BOLD });
  }
  return spans;
}
