import type { Look } from "./color.ts";
import type { Frame } from "./frame.ts";
import type { Size } from "./geometry.ts";

/** A player and those who watch may each have a window of their own. */
const WINDOWS_KEPT = 4;

type Build<State, T> = (state: State, frame: Frame, look: Look) => T;

/** Runs `build` once for each state, frame size and look. It makes no key, as every frame asks. */
export function perWindow<State extends object, T>(build: Build<State, T>): Build<State, T> {
  const byState = new WeakMap<State, (Size & Look & { built: T })[]>();
  return (state, frame, look) => {
    const { width, height } = frame;
    const kept = byState.get(state) ?? [];
    for (const each of kept) {
      if (
        each.width === width && each.height === height && each.unicode === look.unicode &&
        each.color === look.color && each.effects === look.effects
      ) return each.built;
    }
    const built = build(state, frame, { ...look });
    byState.set(state, [{ ...look, width, height, built }, ...kept].slice(0, WINDOWS_KEPT));
    return built;
  };
}
