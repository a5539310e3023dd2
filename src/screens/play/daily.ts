// The start of a daily: getting the day's one try, and telling the player whether they have it.
import type { Run } from "../../engine/field.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import type { Frame } from "../../graphics/frame.ts";
import { type Attempt, storedReplayOf } from "../../store/attempt.ts";
import { causeOf, quietly } from "../../store/files.ts";
import { COUNTS, PRACTICE } from "../../store/progress/dailies.ts";
import { today } from "../../store/progress/wall-clock.ts";
import { newSavePath } from "../../store/saved-runs.ts";
import { span, wrapped } from "../../ui/line.ts";
import { drawBand } from "../../ui/notices.ts";
import type { Panel } from "../../ui/panel.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { twistLines } from "./help.ts";
import { openCard } from "./intro.ts";

/** `then` is told why the attempt is only practice, or nothing once its try is on disk. */
export function askForTry(
  cabinet: Cabinet,
  attempt: Attempt,
  then: (practice?: string) => void,
): void {
  const { context: { playerFolder }, screens, writes } = cabinet;
  const { id, recording: { run: { game, setup: { day } } } } = attempt;
  if (day !== today()) return then(PRACTICE.otherDay);
  // Nothing tells a guest who comes back from a new one.
  if (playerFolder === undefined) return then(PRACTICE.guest);
  let hasLeft = false;
  waitFor<boolean>(screens, {
    doing: "Recording your try",
    start: (done) =>
      void writes.run("takeDailyTry", [playerFolder, game.about.id, day, id], (take) => {
        if (!hasLeft) return done(take);
        if (!quietly(take)) return;
        writes.progress("writeReplay", [newSavePath(playerFolder, id), storedReplayOf(attempt)]);
      }),
    cancelled: () => hasLeft = true,
    ready(take): void {
      let practice: string | undefined;
      try {
        practice = take() ? undefined : PRACTICE.tried;
      } catch (error) {
        practice = PRACTICE.unrecorded(causeOf(error));
      }
      then(practice);
    },
  });
}

export function openDailyCard(cabinet: Cabinet, run: Run, practice?: string): void {
  const ink = (practice ? Color.orange : Color.lime) | BOLD;
  const verdict = wrapped(practice ?? COUNTS, 60).map((line) => [span(line, ink)]);
  const lines = [...twistLines(run), "", ...run.game.rush.instructions, "", ...verdict];
  openCard(cabinet, `DAILY ${run.setup.day}`, run.game.about.color, lines);
}

/** Under the dialog, on a row of its own, so that selecting it takes no border along. */
export function drawShareLine(frame: Frame, { area }: Panel, line?: string): void {
  if (line) drawBand(frame, area.y + area.height + 1, line, Color.white | BOLD);
}
