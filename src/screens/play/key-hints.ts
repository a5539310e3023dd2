// What a game's keys do for this player. For a cannon that depends on the terminal and the settings.
import { NONE, TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Run, shownStage } from "../../engine/field.ts";
import type { About } from "../../engine/game.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { type Frame, writeCentred } from "../../graphics/frame.ts";
import type { Settings } from "../../store/settings.ts";
import type { CannonMode } from "../../terminal/keys/cannon.ts";
import { actionHints, type Hint, keyLabel, keysFor } from "../../ui/hints.ts";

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

/** What a game says about itself, less the actions that this run does not allow. */
export function aboutInPlay({ game, state }: Run): About {
  const { unused = NONE } = game.status(state);
  return { ...game.about, actions: game.about.actions.filter(({ buttons }) => buttons & ~unused) };
}

export function gameHints(
  about: About,
  settings: Settings,
  hasReleases: boolean,
  look: Look,
): Hint[] {
  const hints = actionHints(about, settings.keys, look);
  if (about.controls !== "cannon") return hints;
  if (!hasReleases) hints.push([keyLabel("down", look), "stop"]);
  const [toggle] = keysFor("autofire", settings.keys);
  if (toggle) hints.push([keyLabel(toggle, look), `autofire ${settings.autofire}`]);
  return hints;
}

/** Between the aliens and the shields, as the first wave starts. */
export function drawLesson(frame: Frame, run: Run, lesson: string, hasMouse: boolean): void {
  if (!lesson || run.tick >= LESSON_TICKS || shownStage(run).number > 1) return;
  const y = Math.floor(frame.height * 0.65);
  writeCentred(frame, frame.width / 2, y, ` ${lesson} `, Color.yellow, Color.black);
  if (run.game.steerTo && hasMouse) {
    writeCentred(frame, frame.width / 2, y + 1, ` ${MOUSE_LESSON} `, Color.silver, Color.black);
  }
}
