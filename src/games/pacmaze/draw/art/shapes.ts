// Pixel art of any size, as rows of characters: "#" body, "W" white of an eye, "p" pupil, "f" face.
import type { Point, Size } from "../../../../graphics/geometry.ts";
import { sketch } from "../../../../graphics/sprite.ts";

export type Picture = string[];

/** The pixels that a figure has at a sprite size. */
function canvasOf(size: number): Size {
  return { width: 2 * size - 1, height: 2 * size - 2 };
}

/** A pixel's place with the canvas running from -1 to 1. */
function centred({ width, height }: Size, x: number, y: number): Point {
  return { x: (2 * x + 1) / width - 1, y: (2 * y + 1) / height - 1 };
}

/** A disc with a mouth toward `facing`. At a `gape` of 1 it is all mouth. */
export function disc(size: number, facing: Point, gape: number): Picture {
  const canvas = canvasOf(size);
  return sketch(canvas, (column, row) => {
    const { x, y } = centred(canvas, column, row);
    // The jaw hinges behind the middle, which makes a bite readable in few pixels.
    const ahead = x * facing.x + y * facing.y + (size < 5 ? 0.3 : 0.15) * (1 - gape);
    const aside = Math.abs(x * facing.y + y * facing.x);
    const isMouth = Math.atan2(aside, ahead) < gape * Math.PI;
    return x * x + y * y <= 1.02 && !isMouth ? "#" : " ";
  });
}

/** Radii are shares of the whole figure's. */
export function ring(size: number, inner = 0.7, outer = 1.01): Picture {
  const canvas = canvasOf(size);
  return sketch(canvas, (column, row) => {
    const { x, y } = centred(canvas, column, row);
    const reach = Math.hypot(x, y);
    return reach >= inner && reach <= outer ? "#" : " ";
  });
}

/** Below size 3 a disc would be a box, so the smallest balls are a diamond, then a hollow one. */
export function ball(size: number): Picture {
  return size >= 3 ? ring(size, 0) : ring(3, size === 2 ? 0 : 0.4, 0.78);
}

function bodyPixel(size: number, pose: number, column: number, row: number): string {
  const canvas = canvasOf(size);
  const { x, y } = centred(canvas, column, row);
  if (y < 0) return x * x + y * y <= 1.02 ? "#" : " ";
  const tooth = Math.max(1, Math.floor(size / 3.5));
  const fromMiddle = Math.round(Math.abs(column - (size - 1)) / tooth - 0.01);
  const isHem = row >= canvas.height - tooth && column > 0 && column < canvas.width - 1;
  return isHem && (fromMiddle + pose) % 2 ? " " : "#";
}

/** The part of an eye that a pixel is, if any. The eyes shift and roll toward `gaze`. */
function eyePixel(size: number, gaze: Point, column: number, row: number): string | undefined {
  const side = Math.floor(size / 2);
  const pupil = Math.floor(side / 2);
  const shift = size < 5 ? 0 : gaze.x;
  const top = side + (size < 5 ? 0 : Math.min(0, gaze.y));
  const gap = size > 8 ? 1 : 0;
  const left = [size - 1 - gap - side + shift, size + gap + shift].find((x) =>
    column >= x && column < x + side
  );
  if (left === undefined || row < top || row >= top + side) return undefined;
  const rolled = (toward: number, offset: number): boolean => {
    const first = Math.round((side - pupil) * (toward + 1) / 2);
    return offset >= first && offset < first + pupil;
  };
  return rolled(gaze.x, column - left) && rolled(gaze.y, row - top) ? "p" : "W";
}

export function ghost(size: number, gaze: Point, pose: number): Picture {
  return sketch(
    canvasOf(size),
    (x, y) => eyePixel(size, gaze, x, y) ?? bodyPixel(size, pose, x, y),
  );
}

export function eyes(size: number, gaze: Point): Picture {
  return sketch(canvasOf(size), (x, y) => eyePixel(size, gaze, x, y) ?? " ");
}

/** Small eyes and a trembling mouth. */
export function frightenedGhost(size: number, pose: number): Picture {
  const canvas = canvasOf(size);
  const dot = Math.max(1, Math.floor(size / 4.5));
  return sketch(canvas, (column, row) => {
    const across = Math.ceil(Math.abs(column - (size - 1)) / dot);
    const down = Math.floor(row / dot);
    const eyeRow = Math.max(1, Math.floor(canvas.height / dot / 3.5));
    const isEye = down === eyeRow && across === 1;
    const mouthRow = size > 4 ? eyeRow + 2 + across % 2 : size - 1;
    const isMouth = down === mouthRow && (size > 3 ? across * dot < size - 1 : across === 0);
    return isEye || isMouth ? "f" : bodyPixel(size, pose, column, row);
  });
}

/** Two rows of pixels as one row of ASCII, for windows too large for the drawn art. */
export function asAscii(picture: Picture): Picture {
  const glyphOf = (upper = " ", lower = " "): string => {
    const detail = [..."pWf"].find((part) => part === upper || part === lower);
    if (detail) return { p: "@", W: "O" }[detail] ?? "o";
    if (upper === " ") return lower === " " ? " " : ",";
    return lower === " " ? '"' : "#";
  };
  return picture.filter((_, y) => y % 2 === 0).map((row, y) =>
    [...row].map((pixel, x) => glyphOf(pixel, picture[2 * y + 1]?.[x])).join("")
  );
}

/** In rows of faint glyphs, so that without colour it is neither a solid ghost nor a few pellets. */
export function shaded(picture: Picture, body: string, edge: string, face: string): Picture {
  return asAscii(picture).map((row) =>
    row.replaceAll("#", body).replace(/[,"]/g, edge).replaceAll("o", face)
  );
}
