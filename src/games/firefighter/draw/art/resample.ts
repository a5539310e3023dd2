import type { Size } from "../../../../graphics/geometry.ts";
import { sketch } from "../../../../graphics/sprite.ts";

/** A drawing at any size, each dot taken from the nearest one. */
export function resampled(rows: readonly string[], size: Size): string[] {
  return sketch(size, (x, y) => {
    const row = rows[Math.floor((y + 0.5) * rows.length / size.height)] ?? "";
    return row.charAt((x + 0.5) * row.length / size.width);
  });
}
