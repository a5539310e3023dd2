import { TICKS_PER_SECOND } from "../../../engine/buttons.ts";
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import type { Span } from "../../../graphics/frame.ts";
import { isBoosted, reloadTicks } from "../rules/plane.ts";
import { WIND_ARROW, windArrows } from "../rules/wind.ts";
import { type Plane, planeOf, type State } from "../state.ts";

const RELOAD_CELLS = 3;

function tank({ level }: State, plane: Plane, look: Look): Span {
  // Squares would run together into a bar, and loads must be counted at a glance.
  const [water, air] = look.unicode ? ["●", "·"] : ["#", "."];
  const name = level.hasWind ? "" : "TANK ";
  const text = `${name}[${water.repeat(plane.water).padEnd(level.tank, air)}]`;
  return { text, ink: plane.water ? Color.cyan | BOLD : Color.red | BOLD | INVERSE };
}

/** Without a tank, how soon the next load is ready. */
function reload(state: State, plane: Plane, look: Look): Span {
  const wait = Math.max(0, plane.readyAt.water - state.tick);
  const full = Math.max(
    0,
    RELOAD_CELLS - Math.ceil(RELOAD_CELLS * wait / reloadTicks(state, plane)),
  );
  const [water, air] = look.unicode ? ["■", "·"] : ["#", "."];
  // The wind gauge takes the room of the word.
  const name = state.level.hasWind ? "" : "WATER ";
  const text = `${name}[${water.repeat(full).padEnd(RELOAD_CELLS, air)}]`;
  return { text, ink: wait ? Color.blue : Color.cyan };
}

function wind(state: State, look: Look): Span {
  const count = windArrows(state);
  const arrows = (look.unicode ? "◄►" : "<>").charAt(count < 0 ? 0 : 1).repeat(Math.abs(count));
  return { text: ` WIND ${(arrows || "-").padEnd(WIND_ARROW.most)}`, ink: Color.white };
}

export function gauges(state: State, look: Look, seat: number): Span[] {
  const plane = planeOf(state, seat);
  if (plane.lives === 0 && state.phase === "flying") {
    return [{ text: "BACK NEXT STAGE", ink: Color.silver }];
  }
  const spans = [(state.level.tank ? tank : reload)(state, plane, look)];
  if (state.level.hasWind) spans.push(wind(state, look));
  if (plane.charges) spans.push({ text: ` RET ${plane.charges}`, ink: Color.pink | BOLD });
  if (isBoosted(state, plane)) {
    const seconds = Math.ceil((plane.boostUntil - state.tick) / TICKS_PER_SECOND);
    // A tank leaves room only for the sign on the booster's crate.
    spans.push({
      text: ` ${state.level.tank ? ">>" : "BOOST "}${seconds}`,
      ink: Color.lime | BOLD,
    });
  }
  return spans;
}
