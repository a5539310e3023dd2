// Words over the field before a stage begins, such as its level's `intro`.
import { type Run, shownStage } from "../../engine/field.ts";
import { isRush } from "../../engine/setup.ts";
import { Color } from "../../graphics/color.ts";
import { type Line, span, textOf } from "../../ui/line.ts";
import { Page } from "../../ui/page.ts";
import { stageTitle } from "../../ui/picture/banner.ts";
import { levelWords, readingTime } from "../../ui/picture/messages.ts";
import type { Cabinet } from "../cabinet.ts";
import { reflowed } from "./guide-page.ts";

const WIDTH = 60;
/** Keys that follow each other more closely than this are still those of the last stage. */
const CALM_MS = 500;

/** Opens nothing if the level has no intro, in a rush, or if the player has been round once already. */
export function openIntro(cabinet: Cabinet, run: Run): void {
  const intro = levelWords(run, "intro");
  if (!intro || isRush(run.setup) || shownStage(run).lap > 0) return;
  openCard(cabinet, stageTitle(run), run.game.about.color, [[span(intro, Color.white)]]);
}

/** Holds play until a key is pressed, or until there has been time to read `lines`. */
export function openCard(
  cabinet: Cabinet,
  title: string,
  color: Color,
  lines: Line[],
  onClose?: () => void,
): void {
  const words = lines.map(textOf).join(" ");
  const { now } = cabinet.context.clock.time;
  let lastKeyAt = now();
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      const page = new Page(panel, WIDTH + 2);
      page.gap().text(reflowed(lines, Math.min(WIDTH, page.width))).gap().show(title, color);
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
  }, onClose);
  const cancelStart = screen.after(readingTime(words), () => screen.close());
}
