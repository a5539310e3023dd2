// A line of text as screens write it, and as blessed's elements take it.
import { BOLD, Color, COLOR_BITS, type Ink, INVERSE } from "../graphics/color.ts";
import type { Span } from "../graphics/frame.ts";
import { printable, textWidth } from "../graphics/text.ts";

/** Plain text, or pieces in their own inks. */
export type Line = string | readonly Span[];

export function span(text: string, ink: Ink = Color.silver): Span {
  return { text, ink };
}

export function labelled(label: string, value: number | string, ink: Ink): Span[] {
  return [span(`${label} `, Color.gray), span(`${value}`, ink | BOLD)];
}

export function spansOf(line: Line): readonly Span[] {
  return typeof line === "string" ? [span(line)] : line;
}

/** Tags stay off and control characters go, so that the only styling is what is added here. */
export function styled(line: Line): string {
  return spansOf(line).map(({ text, ink }) => {
    const flags = (ink & BOLD ? "1;" : "") + (ink & INVERSE ? "7;" : "");
    return `\x1b[${flags}38;5;${ink & COLOR_BITS}m${printable(text)}\x1b[m`;
  }).join("");
}

/** Breaks at spaces. A word that is too long gets a line to itself. */
export function wrapped(text: string, width: number): string[] {
  return printable(text).split(" ").reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && textWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
    return lines;
  }, []);
}
