// A level's `intro`, over the field before its stage begins.
import { type Run, shownStage } from "../../engine/field.ts";
import { Color } from "../../graphics/color.ts";
import { span, wrapped } from "../../ui/line.ts";
import { stageTitle } from "../../ui/picture/banner.ts";
import { levelWords, readingTime } from "../../ui/picture/messages.ts";
import type { Cabinet } from "../cabinet.ts";

const WIDTH = 60;
/** Keys that follow each other more closely than this are still those of the last stage. */
const CALM_MS = 500;

/** Opens nothing if the level has no intro, or if the player has been round once already. */
export function openIntro(cabinet: Cabinet, run: Run): void {
  const intro = levelWords(run, "intro");
  if (!intro || shownStage(run).lap > 0) return;
  const lines = wrapped(intro, WIDTH);
  const { now } = cabinet.context.clock.time;
  let lastKeyAt = now();
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      const inside = { width: WIDTH + 2, height: lines.length + 2 };
      panel.dialog(stageTitle(run), run.game.about.color, inside);
      lines.forEach((line, row) => panel.centred(row + 1, [span(line, Color.white)]));
    },
    hints: () => [["Any key", "start"]],
    key({ name, action }): boolean {
      const isMeant = name === "enter" || (action === "press" && now() - lastKeyAt > CALM_MS);
      lastKeyAt = now();
      if (isMeant) screen.close();
      return true;
    },
    // Somebody who has looked away must not come back to a lost life.
    interrupt: () => cancelStart(),
  });
  const cancelStart = screen.after(readingTime(intro), () => screen.close());
}
