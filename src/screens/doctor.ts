// What this terminal can do, with a live test of its keys.
import { Color, type Look } from "../graphics/color.ts";
import { type Column, columnSpans } from "../graphics/columns.ts";
import { printable } from "../graphics/text.ts";
import { ACTION_NAMES, ACTIONS, buttonOf } from "../terminal/keys/bindings.ts";
import type { Key } from "../terminal/keys/input.ts";
import { styleFor } from "../ui/appearance.ts";
import { keyLabel } from "../ui/hints.ts";
import { type Line, span, wrapped } from "../ui/line.ts";
import { Page } from "../ui/page.ts";
import type { Cabinet } from "./cabinet.ts";

export type Finding = readonly [subject: string, answer: string];

/** A key, and the milliseconds since the one before it. */
interface Heard {
  key: Key;
  gap?: number;
}

const WIDTH = 74;
const KEYS_SHOWN = 6;
const FEWEST_KEYS = 3;
const FILES_LATER: Finding = ["Files", "listed when you leave"];
const KEY_COLUMNS: Column[] = [
  { width: 14, least: 10 },
  { width: 10, least: 8 },
  { width: 10, least: 8 },
  { width: 20, least: 14 },
];
const SUBJECT_WIDTH = 16;

export function findingLine([subject, answer]: Finding): string {
  return printable(subject.padEnd(SUBJECT_WIDTH) + answer);
}

export function terminalFindings({ terminal, settings }: Cabinet): Finding[] {
  const { abilities, pacer, env } = terminal;
  const { width, height } = terminal.size();
  const { palette, unicode } = styleFor(settings, terminal);
  const trip = pacer.roundTrip();
  const whyAscii = abilities.narrowGlyphs === false
    ? " (box glyphs are not one cell wide here)"
    : abilities.isConsole
    ? " (the Linux console has few glyphs)"
    : "";
  const fallback = abilities.keyboardProtocol ? "only in part" : "no";
  return [
    ["Terminal", `${env.TERM || "unnamed"}, ${width}x${height}${env.TMUX ? ", inside tmux" : ""}`],
    ["Look", unicode ? "Unicode" : `ASCII${whyAscii}`],
    ["Colours", palette],
    [
      "Key releases",
      abilities.releases
        ? "yes (kitty keyboard protocol)"
        : `${fallback}: the cannon uses ${settings.cannon} mode`,
    ],
    ["Synchronized", abilities.synchronizedOutput ? "yes" : "no"],
    [
      "Round trip",
      trip === undefined ? "no answer, so a slow link cannot be measured" : `${trip.toFixed(1)} ms`,
    ],
  ];
}

/** An answer wraps beside its subject. */
function findingLines([subject, answer]: Finding, width: number, indent: number): Line[] {
  return wrapped(answer, width - indent).map((text, row) => [
    span((row ? "" : subject).padEnd(indent), Color.gray),
    span(text, Color.white),
  ]);
}

function swatchLine({ unicode }: Look, width: number): Line {
  const colors = Object.values(Color);
  const swatch = (unicode ? "▀" : "#").repeat(2 * colors.length <= width ? 2 : 1);
  return colors.map((color) => span(swatch, color));
}

function keyLine({ key, gap }: Heard, { settings }: Cabinet, look: Look, width: number): Line {
  const button = buttonOf(key.name, settings.keys);
  return columnSpans(KEY_COLUMNS, [
    keyLabel(key.name, { ...look, unicode: false }),
    key.action,
    ACTION_NAMES.find((name) => ACTIONS[name].button === button) ?? "",
    gap === undefined ? "" : `after ${Math.round(gap)} ms`,
  ], width);
}

export function openDoctor(cabinet: Cabinet, files: readonly Finding[]): void {
  const log: Heard[] = [];
  let lastAt: number | undefined;
  cabinet.screens.open({
    wantsReleases: true,
    showsTerminal: true,
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const { width } = page;
      const [indent, inset] = width < WIDTH ? [SUBJECT_WIDTH - 3, 0] : [SUBJECT_WIDTH, 2];
      const linesOf = (findings: readonly Finding[]): Line[] =>
        findings.flatMap((finding) => findingLines(finding, width, indent));
      const fileLines = linesOf(files);
      const keyLines = log.map((heard) => keyLine(heard, cabinet, panel.look, width - inset));
      const terminalLines = linesOf(terminalFindings(cabinet));
      const hasRoom =
        terminalLines.length + fileLines.length + 2 + FEWEST_KEYS <= panel.fit().height;
      page.text([...terminalLines, ...hasRoom ? fileLines : linesOf([FILES_LATER])], { left: 0 });
      page.text([swatchLine(panel.look, width - indent)], { left: indent }).gap()
        .text([[span("Key test: press and hold any key", Color.yellow)]], { left: 0 })
        .add({
          rows: KEYS_SHOWN,
          least: FEWEST_KEYS,
          place: (top, rows) =>
            keyLines.slice(-rows).forEach((line, row) => panel.text(top + row, line, inset)),
        }).gap().show("DOCTOR", Color.cyan);
    },
    // Its findings are there to be copied.
    mouseReports: () => "none",
    hints: () => [["q", "leave"]],
    key(key): boolean {
      if (key.name === "q" && key.action === "press") return false;
      const now = cabinet.context.clock.time.now();
      if (log.push({ key, gap: lastAt === undefined ? undefined : now - lastAt }) > KEYS_SHOWN) {
        log.shift();
      }
      lastAt = now;
      cabinet.screens.display.refresh();
      return true;
    },
  });
}
