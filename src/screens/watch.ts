// Someone else's run, drawn afresh in the watcher's own window, look and pace.
import type { Run } from "../engine/run.ts";
import { BOLD, Color, INVERSE, type Look } from "../graphics/color.ts";
import { type Frame, writeCentred } from "../graphics/frame.ts";
import { printable } from "../graphics/text.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, stepAcross } from "./navigation.ts";
import { drawRun, hasHintRow } from "./run-picture.ts";
import type { Activity, Cabinet, View } from "./view.ts";
import { span } from "./widgets.ts";

export interface Visitor {
  /** Counts up from the server's start, and tells apart those with the same name. */
  number: number;
  isGuest: boolean;
  watchers: number;
  cabinet(): Cabinet | undefined;
  activity(): Activity;
}

/** How often a watcher of a still picture looks whether it has changed. */
const GLANCE_MS = 100;
const ENDINGS = { won: "WON", lost: "GAME OVER", playing: "" };

export function nameOf(visitor: Visitor): string {
  return printable(visitor.cabinet()?.settings.name || (visitor.isGuest ? "Guest" : "Player"));
}

export function labelOf(visitor: Visitor): string {
  return `${nameOf(visitor)} #${visitor.number}`;
}

/** Follows `first` from run to run. Left and Right go to the others. */
export function watchView(cabinet: Cabinet, first: Visitor, others: () => Visitor[]): View {
  let visitor = first;
  let shown: { run?: Run; tick?: number; caption?: string } = {};
  let cancel = cabinet.venue.clock.time.after(GLANCE_MS, glance);
  visitor.watchers++;

  function caption(): string {
    const { run, isCovered } = visitor.activity();
    if (run) return ENDINGS[run.outcome] || (isCovered ? "PAUSED" : "");
    const isHere = others().includes(visitor);
    return `${labelOf(visitor)} ${isHere ? "is not playing just now" : "has left"}`;
  }

  function glance(): void {
    cancel = cabinet.venue.clock.time.after(GLANCE_MS, glance);
    const { run } = visitor.activity();
    if (run !== shown.run || run?.tick !== shown.tick || caption() !== shown.caption) {
      cabinet.refresh();
    }
  }

  function drawPlay(frame: Frame, run: Run, look: Look): void {
    try {
      drawRun(frame, run, look, [span(labelOf(visitor), Color.cyan | BOLD)]);
    } catch {
      // The fault lies in the player's game, and must not end the watcher's cabinet.
      writeCentred(frame, frame.width / 2, frame.height >> 1, "No picture", Color.gray);
    }
  }

  function switchTo(next: Visitor): void {
    visitor.watchers--;
    visitor = next;
    visitor.watchers++;
  }

  return {
    draw(frame, look): void {
      const { run } = visitor.activity();
      if (run !== shown.run) cabinet.newScene();
      shown = { run, tick: run?.tick, caption: caption() };
      if (run) drawPlay(frame, run, look);
      if (!shown.caption) return;
      const ink = Color.yellow | BOLD | INVERSE;
      const y = run ? 1 : frame.height >> 1;
      writeCentred(frame, frame.width / 2, y, ` ${shown.caption} `, ink, Color.black);
    },
    hints: (look) =>
      hasHintRow(cabinet.terminal.size().height)
        ? [["Watching", labelOf(visitor)], [keyLabels(["left", "right"], look), "other players"], [
          "q",
          "back",
        ]]
        : undefined,
    key(key): void {
      const move = moveOf(key, cabinet);
      if (move === "back") cabinet.pop();
      if (move !== "left" && move !== "right") return;
      switchTo(stepAcross(others().filter((each) => each.activity().run), visitor, move));
    },
    isMoving(): boolean {
      const { run, isCovered } = visitor.activity();
      return !!run && !isCovered;
    },
    close(): void {
      cancel();
      visitor.watchers--;
    },
  };
}
