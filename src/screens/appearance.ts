import type { Settings } from "../store/settings.ts";
import { hasUnicodeLocale, paletteFor } from "../terminal/environment.ts";
import type { Style } from "../terminal/painter.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Whether the look depends on how wide this terminal draws box glyphs. */
export function needsGlyphWidth({ look }: Settings, { env }: Terminal): boolean {
  return look === "auto" && hasUnicodeLocale(env);
}

/** Settings decide, and what they leave on "auto" the terminal and its link decide. */
export function styleFor(settings: Settings, terminal: Terminal): Style {
  const isCrawling = terminal.pacer.isCrawling();
  const fullest = paletteFor(terminal.env);
  const usable = isCrawling && fullest === "256" ? "16" : fullest;
  const suitsUnicode = terminal.abilities.narrowGlyphs !== false && !isCrawling;
  return {
    palette: settings.colors === "auto" ? usable : settings.colors,
    unicode: settings.look === "unicode" || (needsGlyphWidth(settings, terminal) && suitsUnicode),
  };
}
