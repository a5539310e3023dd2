// What stands in for a glyph that a terminal cannot show.
import { UNSHOWABLE } from "../graphics/cell.ts";

/** "console" is code page 437, the font that the Linux console starts with. */
export type GlyphSet = "unicode" | "console" | "ascii";

/** Each entry is a stand-in, and then the glyphs that it stands in for. */
function tableOf(entries: string): Map<number, number> {
  return new Map(
    entries.split(" ").flatMap((entry) => {
      const [standIn = 0, ...others] = Array.from(entry, (glyph) => glyph.charCodeAt(0));
      return others.map((code) => [code, standIn] as const);
    }),
  );
}

const ASCII = tableOf("-─ |│ +┌┐└┘");
const CONSOLE = tableOf(
  "─━╌ │┃╎ ┌╭┏ ┐╮┓ └╰┗ ┘╯┛ ┬┳ ┼╋ /╱ \\╲ ▀▘▝◤◥ ▄▖▗▂ █▙▟▛▜ ▒▚▞ ■□▪ ▲△ ▼▽▾ ►▶▷▸ ◄◀◁◂ ♦◆◇ " +
    "O●◐◑◒◓ *★ x× ·˙ <‹ >› -–— \"“” '‘’ .…",
);
/** Arrows, lines, blocks, shapes and symbols. Letters are left to the font of the player's language. */
const DRAWING = { first: 0x2190, last: 0x2bff };
const CONSOLE_DRAWING = "←↑→↓↔↕∙√∞∟∩≈≡≤≥⌂⌐⌠⌡─│┌┐└┘├┤┬┴┼═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟╠╡╢╣╤╥╦╧╨╩╪╫╬▀▄█▌▐░▒▓" +
  "■▬▲►▼◄○◘◙☺☻☼♀♂♠♣♥♦♪♫";
for (const glyph of CONSOLE_DRAWING) CONSOLE.set(glyph.charCodeAt(0), glyph.charCodeAt(0));

function withoutAccent(code: number): number {
  const plain = String.fromCodePoint(code).normalize("NFD").charCodeAt(0);
  return plain < 0x7f ? plain : UNSHOWABLE;
}

/** A glyph of `set` for one beyond ASCII. A stand-in is always one cell wide. */
export function glyphIn(set: GlyphSet, code: number): number {
  if (set === "unicode") return code;
  if (set === "ascii") return ASCII.get(code) ?? withoutAccent(code);
  return CONSOLE.get(code) ?? (code >= DRAWING.first && code <= DRAWING.last ? UNSHOWABLE : code);
}
