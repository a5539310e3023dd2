// How to move a cannon in this terminal, said over the field as the first wave starts.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Run, shownStage } from "../../engine/field.ts";
import type { About } from "../../engine/game.ts";
import { Color } from "../../graphics/color.ts";
import { writeCentred } from "../../graphics/frame.ts";
import type { Size } from "../../graphics/geometry.ts";
import type { Settings } from "../../store/settings.ts";
import type { CannonMode } from "../../terminal/keys/cannon.ts";
import { span, wrapped } from "../../ui/line.ts";
import type { Layer } from "../../ui/picture/layer.ts";

const WITH_RELEASES = "Hold Left or Right to move, and let go to stop.";
const WITHOUT_RELEASES: Record<CannonMode, string> = {
  hop: "Tap Left or Right to hop. Held, it runs until you press another key.",
  glide: "Tap Left or Right to glide. Down stops. Settings has a shorter hop.",
  hold: "Tap Left or Right for one step. Held, it runs after a moment.",
};
const ON_A_SHARED_KEYBOARD = "Tap to move. A key that you hold ends when your partner presses one.";
/** It is gone before the first bomb could fall behind it. */
const LESSON_TICKS = 3 * TICKS_PER_SECOND;
const MOUSE_LESSON = "Or click, and aim with the mouse.";

/** A sentence, or "" for a game whose keys are the same everywhere. */
export function howToMove(
  { controls }: About,
  { cannon }: Settings,
  hasReleases: boolean,
  isShared = false,
): string {
  if (controls !== "cannon") return "";
  if (isShared && !hasReleases) return ON_A_SHARED_KEYBOARD;
  return hasReleases ? WITH_RELEASES : WITHOUT_RELEASES[cannon];
}

export function isLessonTime(run: Run): boolean {
  return run.tick < LESSON_TICKS && shownStage(run).number === 1;
}

/** Between the aliens and the shields. */
export function lessonLayer({ width, height }: Size, lesson: string, hasMouse: boolean): Layer {
  const rows = lesson ? wrapped(lesson, width - 2).map((row) => span(row, Color.yellow)) : [];
  const top = Math.floor(height * 0.65) + 1 - rows.length;
  if (lesson && hasMouse) rows.push(span(MOUSE_LESSON));
  return (frame) =>
    rows.forEach(({ text, ink }, row) =>
      writeCentred(frame, width / 2, top + row, ` ${text} `, ink, Color.black)
    );
}
