import type { Settings } from "../store/settings.ts";
import type { Style } from "../terminal/painter.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Whether the look depends on how wide this terminal draws box glyphs. */
export function needsGlyphWidth({ look }: Settings, { abilities }: Terminal): boolean {
  return look === "auto" && abilities.unicodeLocale;
}

/** Settings decide, and what they leave on "auto" the terminal and its link decide. */
export function styleFor(settings: Settings, terminal: Terminal): Style {
  const isCrawling = terminal.pacer.isCrawling();
  const fullest = terminal.abilities.palette;
  const usable = isCrawling && fullest === "256" ? "16" : fullest;
  const suitsUnicode = terminal.abilities.narrowGlyphs !== false && !isCrawling;
  return {
    palette: settings.colors === "auto" ? usable : settings.colors,
    unicode: settings.look === "unicode" || (needsGlyphWidth(settings, terminal) && suitsUnicode),
  };
}
