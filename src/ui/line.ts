// A line of text as screens write it, and as blessed's elements take it.
import { BOLD, Color, COLOR_BITS, type Ink, INVERSE } from "../graphics/color.ts";
import { type Span, spansWidth } from "../graphics/frame.ts";
import { printable, textWidth, wrapped } from "../graphics/text.ts";

export { wrapped };

/** Plain text, or pieces in their own inks. */
export type Line = string | readonly Piece[];

/** On a panel, a piece of a line may answer a click. */
export type Piece = Span & { click?(): void };

export function span(text: string, ink: Ink = Color.silver): Span {
  return { text, ink };
}

export function spansOf(line: Line): readonly Piece[] {
  return typeof line === "string" ? [span(line)] : line;
}

export function textOf(line: Line): string {
  return spansOf(line).map(({ text }) => text).join("");
}

export function pieceAt(line: Line, column: number): Piece | undefined {
  let end = 0;
  return spansOf(line).find(({ text }) => column < (end += textWidth(text)));
}

/** Tags stay off and control characters go, so that the only styling is what is added here. */
export function styled(line: Line): string {
  return spansOf(line).map(({ text, ink }) => {
    const flags = (ink & BOLD ? "1;" : "") + (ink & INVERSE ? "7;" : "");
    return `\x1b[${flags}38;5;${ink & COLOR_BITS}m${printable(text)}\x1b[m`;
  }).join("");
}

/** `wrapped` for a line in several inks. One that fits stays as it is. */
export function wrappedLine(line: Line, width: number): Line[] {
  const spans = spansOf(line).map((piece) => ({ ...piece, text: printable(piece.text) }));
  if (spansWidth(spans) <= width) return [line];
  const whole = textOf(spans);
  let end = 0;
  return wrapped(whole, width).map((row) => row.trim()).filter(Boolean).map((row) => {
    const start = whole.indexOf(row, end);
    end = start + row.length;
    return sliced(spans, start, end);
  });
}

export function wrappedLines(lines: readonly Line[], width: number): Line[] {
  return lines.flatMap((line) => wrappedLine(line, width));
}

/** Prose that was broken into lines for a wider page. It stays so where all of them fit. */
export function reflowed(lines: readonly string[], width: number): readonly string[] {
  return lines.every((line) => textWidth(line) <= width) ? lines : wrapped(lines.join(" "), width);
}

function sliced(pieces: readonly Piece[], start: number, end: number): Piece[] {
  let passed = 0;
  return pieces.map((piece) => {
    const text = piece.text.slice(Math.max(0, start - passed), Math.max(0, end - passed));
    passed += piece.text.length;
    return { ...piece, text };
  }).filter(({ text }) => text);
}
