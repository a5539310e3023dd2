// Holds a match for a moment after a pause, so that the player can find their place on the field.
import { BOLD, Color, INVERSE } from "../../graphics/color.ts";
import type { Frame } from "../../graphics/frame.ts";
import type { Match } from "../../match/match.ts";
import { COUNT_MS, COUNTS } from "../../rooms/round.ts";
import { drawBand } from "../../ui/notices.ts";
import { hasHintRow, isNarrow } from "../../ui/picture/layout.ts";
import type { Screen } from "../../ui/screen.ts";

/** This much of the status bar stays in sight. */
const SCORE_WIDTH = 14;

/** It goes round the field, not over it, where it would hide what is about to hit the player. */
export function drawCount(frame: Frame, count: number): void {
  if (count === 0) return;
  const arrows = count * (isNarrow(frame.width) ? 1 : 4);
  const text = `${">".repeat(arrows)}  GO IN ${count}  ${"<".repeat(arrows)}`;
  const ink = Color.yellow | BOLD | INVERSE;
  drawBand(frame, 0, text, ink, SCORE_WIDTH);
  if (hasHintRow(frame)) drawBand(frame, frame.height - 1, text, ink);
}

export class Countdown {
  private count = 0;
  private cancel: (() => void) | undefined;

  constructor(private readonly screen: Screen<never>, private readonly match: Match) {}

  /** Starts from the top. A stage's own ready pause counts as one, while enough of it is left. */
  start(): void {
    const { game, ready, revision, outcome } = this.match.run;
    const isNeeded = !game.about.isTurnBased && outcome === "playing" &&
      ready < revision.readyTicks / 2;
    this.show(isNeeded ? COUNTS : 0);
  }

  draw(frame: Frame): void {
    drawCount(frame, this.count);
  }

  get isCounting(): boolean {
    return this.count > 0;
  }

  private show(count: number): void {
    const { screen, match } = this;
    const { display } = screen.host;
    this.count = count;
    this.cancel?.();
    match.pause(this, count > 0);
    display.playfieldChanged();
    if (count === 0) return;
    this.cancel = screen.after(COUNT_MS, () => {
      // On a slow link the field may not have arrived yet. Under a dialog, `start` comes again.
      if (screen.isActive) this.show(display.isBehind() ? count : count - 1);
    });
  }
}
