import type { Settings } from "../store/settings.ts";
import { hasUnicodeLocale, paletteFor } from "../terminal/environment.ts";
import type { Style } from "../terminal/painter.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Whether the look depends on how wide this terminal draws box glyphs. */
export function needsGlyphWidth({ look }: Settings, { env }: Terminal): boolean {
  return look === "auto" && hasUnicodeLocale(env);
}

/** Settings decide, and what they leave on "auto" the terminal decides. */
export function styleFor(settings: Settings, terminal: Terminal): Style {
  return {
    palette: settings.colors === "auto" ? paletteFor(terminal.env) : settings.colors,
    unicode: settings.look === "unicode" ||
      (needsGlyphWidth(settings, terminal) && terminal.abilities.narrowGlyphs !== false),
  };
}
