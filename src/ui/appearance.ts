import type { Settings } from "../store/settings.ts";
import type { Style } from "../terminal/painter.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** Whether the look depends on how wide this terminal draws box glyphs. */
export function needsGlyphWidth({ look }: Settings, { abilities }: Terminal): boolean {
  // The console fonts that Debian and Ubuntu load lack even the half blocks.
  return look === "auto" && abilities.unicodeLocale && !abilities.isConsole;
}

/** Settings decide, and what they leave on "auto" the terminal and its link decide. */
export function styleFor(settings: Settings, terminal: Terminal): Style {
  const isCrawling = terminal.pacer.isCrawling();
  const fullest = terminal.abilities.palette;
  const usable = isCrawling && fullest === "256" ? "16" : fullest;
  const suitsUnicode = terminal.abilities.narrowGlyphs !== false && !isCrawling;
  const { isConsole } = terminal.abilities;
  const palette = settings.colors === "auto" ? usable : settings.colors;
  return {
    // On the console a bright colour switches bold on, and a dark one does not switch it off.
    palette: isConsole && palette === "16" ? "8" : palette,
    isConsole,
    unicode: settings.look === "unicode" || (needsGlyphWidth(settings, terminal) && suitsUnicode),
  };
}
