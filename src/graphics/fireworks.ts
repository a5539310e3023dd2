// Rockets that rise and burst over a whole frame. A picture depends on its beat alone.
import { BOLD, Color, type Look } from "./color.ts";
import { type Frame, put } from "./frame.ts";
import { blend } from "./geometry.ts";
import { noise } from "./noise.ts";

const COLORS = [Color.yellow, Color.cyan, Color.pink, Color.lime, Color.orange, Color.sky];
const BEATS = { between: 4, rising: 5, burning: 12 };
const SPARKS = { ascii: "****+++++...", unicode: "****+++++···" };
/** Of the burst's reach, for each ring of sparks. */
const RINGS = [1, 0.55];

function drawRocket(frame: Frame, number: number, age: number, ground: number, look: Look): void {
  // Rockets take the two sides in turn, which keeps most bursts off the words in the middle.
  const side = 0.06 + 0.24 * noise(number);
  const x = frame.width * (number % 2 ? side : 1 - side);
  const top = ground * (0.15 + 0.45 * noise(number, 1));
  const color = COLORS[number % COLORS.length] ?? Color.white;
  if (age < BEATS.rising) return put(frame, x, blend(ground, top, age / BEATS.rising), "|", color);
  const burnt = age - BEATS.rising;
  const part = (burnt + 1) / BEATS.burning;
  const reach = frame.height * (0.3 + 0.15 * noise(number, 2)) * Math.sqrt(part);
  const glyph = SPARKS[look.unicode ? "unicode" : "ascii"].charAt(burnt);
  for (const ring of RINGS) {
    const count = Math.round(ring * (8 + frame.height / 3));
    for (let spark = 0; spark < count; spark++) {
      const angle = 2 * Math.PI * (spark + ring) / count;
      const y = top + Math.sin(angle) * reach * ring / 2 + part * part * frame.height / 12;
      const ink = part < 0.5 ? color | BOLD : color;
      if (y < ground) put(frame, x + Math.cos(angle) * reach * ring, y, glyph, ink);
    }
  }
}

/** They start from the row `ground`. Ten beats a second suit them. */
export function drawFireworks(frame: Frame, beat: number, ground: number, look: Look): void {
  for (let age = beat % BEATS.between; age < BEATS.rising + BEATS.burning; age += BEATS.between) {
    if (age <= beat) drawRocket(frame, (beat - age) / BEATS.between, age, ground, look);
  }
}
