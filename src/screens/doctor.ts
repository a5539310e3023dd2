// What this terminal can do, with a live test of its keys.
import { Color } from "../graphics/color.ts";
import { printable, shorten } from "../graphics/text.ts";
import { ACTION_NAMES, ACTIONS, buttonOf } from "../terminal/keys/bindings.ts";
import type { Key } from "../terminal/keys/input.ts";
import { styleFor } from "../ui/appearance.ts";
import { keyLabel } from "../ui/hints.ts";
import { type Line, span } from "../ui/line.ts";
import type { Cabinet } from "./cabinet.ts";

export type Finding = readonly [subject: string, answer: string];

const KEYS_SHOWN = 6;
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

export function openDoctor(cabinet: Cabinet, files: readonly Finding[]): void {
  const log: { key: Key; gap?: number }[] = [];
  let lastAt: number | undefined;
  const findingSpans = ([subject, answer]: Finding): Line => [
    span(subject.padEnd(SUBJECT_WIDTH), Color.gray),
    span(shorten(answer, 74 - SUBJECT_WIDTH), Color.white),
  ];
  cabinet.screens.open({
    wantsReleases: true,
    showsTerminal: true,
    layout(panel): void {
      const findings = [...terminalFindings(cabinet), ...files];
      panel.dialog("DOCTOR", Color.cyan, {
        width: 74,
        height: findings.length + KEYS_SHOWN + 4,
      });
      findings.forEach((finding, row) => panel.text(row, findingSpans(finding)));
      const swatch = panel.look.unicode ? "▀▀" : "##";
      panel.text(
        findings.length,
        Object.values(Color).map((color) => span(swatch, color)),
        SUBJECT_WIDTH,
      );
      panel.text(findings.length + 2, [span("Key test: press and hold any key", Color.yellow)]);
      log.forEach(({ key, gap }, row) => {
        const button = buttonOf(key.name, cabinet.settings.keys);
        const action = ACTION_NAMES.find((name) => ACTIONS[name].button === button) ?? "";
        const after = gap === undefined ? "" : `after ${Math.round(gap)} ms`;
        const label = keyLabel(key.name, { ...panel.look, unicode: false });
        panel.text(
          findings.length + 3 + row,
          `${label.padEnd(14)}${key.action.padEnd(10)}${action.padEnd(10)}${after}`,
          2,
        );
      });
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
