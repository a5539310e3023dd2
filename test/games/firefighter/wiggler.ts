import { FIRE, LEFT, RIGHT } from "../../../src/engine/buttons.ts";
import { lakesOf } from "../../../src/games/firefighter/rules/land.ts";
import { heartOf } from "../../../src/games/firefighter/rules/loads.ts";
import { driftTo } from "../../../src/games/firefighter/rules/wind.ts";

/** Columns past its mark at which it turns: tight enough for every load to hit the smallest fire. */
const SWING = 2;

/**
 * The one trick, done well: it holds the water key and wiggles over the nearest fire (or the titan,
 * if there is none), at once and with exact allowance for the wind. With `fetches`, it also flies to
 * the nearest lake when its tank is empty.
 */
export function wiggler(fetches) {
  return ({ state }) => {
    const { fires, level, planes: [plane], titan } = state;
    const marks = fetches && level.tank && plane.water === 0
      ? lakesOf(level).map(({ from, to }) => Math.max(from + 1, Math.min(to - 1, plane.x)))
      : fires.map((fire) => fire.x - driftTo(state, heartOf(fire)));
    const [mark = titan?.x ?? plane.x] = marks
      .sort((a, b) => Math.abs(a - plane.x) - Math.abs(b - plane.x));
    return FIRE | (plane.x > mark + SWING ? LEFT : plane.x < mark - SWING ? RIGHT : 0);
  };
}
