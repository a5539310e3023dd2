// A try at a daily or a competition: getting it, telling the player whether they have it, and ending
// it when the competition closes.
import { spanText } from "../../engine/competition.ts";
import { BOLD, Color } from "../../graphics/color.ts";
import type { Frame } from "../../graphics/frame.ts";
import { plural } from "../../graphics/text.ts";
import { type Attempt, storedReplayOf } from "../../store/attempt.ts";
import { GRACE_MS, graceLeft } from "../../store/progress/closing.ts";
import { type Contest, ruleOnTry, type Ruling } from "../../store/progress/contests.ts";
import type { Try } from "../../store/progress/tries.ts";
import { newSavePath } from "../../store/saved-runs.ts";
import { span, wrapped } from "../../ui/line.ts";
import { drawBand } from "../../ui/notices.ts";
import { Page } from "../../ui/page.ts";
import type { Panel } from "../../ui/panel.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { keepCompetitionsFresh, lookForCompetitions, upToDate } from "../known-competitions.ts";
import { hasOwnName, NAME_ROWS, NameEntry } from "../online/naming.ts";
import { twistLines } from "./help.ts";
import { openCard } from "./intro.ts";
import { LOOK_MS } from "./keeper.ts";

const CARD_WIDTH = 60;
const LAST_CALL_MS = 60_000;

/** On a server a try at a competition needs a claimed name. `then` is told if it is practice for lack of one. */
export function askForEntrant(cabinet: Cabinet, then: (practice?: string) => void): void {
  const { club, key } = cabinet.context;
  if (!club || hasOwnName(cabinet)) return then();
  const screen = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      new Page(panel, CARD_WIDTH).gap()
        .text([[span("A try needs a name, which then belongs to your key.", Color.white)]]).gap()
        .add({ rows: NAME_ROWS, place: (top) => entry.place(panel, top) }).gap()
        .show("COMPETITION", Color.gold);
    },
    hints: () => [["Enter", "claim"], ["Esc", "practise without one"]],
  }, () => then(hasOwnName(cabinet) ? undefined : "Practice: a try needs a name."));
  const suggestion = (key && club.invitationFor(key)) ?? "";
  const entry: NameEntry = new NameEntry(cabinet, screen, {
    suggestion,
    done: () => screen.close(),
  });
}

/** `then` is told once the try is on disk, or why the attempt is only practice. */
export function askForTry(
  cabinet: Cabinet,
  contest: Contest,
  attempt: Attempt,
  then: (ruling: Ruling) => void,
): void {
  const { context: { home, playerFolder = home.folder, club }, screens, writes } = cabinet;
  const { id } = attempt;
  const name = club && cabinet.currentName();
  let hasLeft = false;
  waitFor<Try | undefined>(screens, {
    doing: "Recording your try",
    start: (done) =>
      void writes.run("enterContest", [playerFolder, contest, id, name], (take) => {
        if (!hasLeft) return done(take);
        if (!ruleOnTry(contest, attempt, take).isTry) return;
        writes.progress("writeReplay", [newSavePath(playerFolder, id), storedReplayOf(attempt)]);
      }),
    cancelled: () => hasLeft = true,
    ready: (take) => then(ruleOnTry(contest, attempt, take)),
  });
}

export function openTryCard(
  cabinet: Cabinet,
  { set, recording: { run } }: Attempt,
  { isTry, text }: Ruling,
  onClose: () => void,
): void {
  const { game: { about, rush }, setup: { day, difficulty } } = run;
  const ruling = [span(text, (isTry ? Color.lime : Color.orange) | BOLD)];
  const lines = day ? [...twistLines(run), "", ...rush.instructions, "", ruling] : [
    [span(set.name, Color.yellow | BOLD)],
    `${about.title}, ${plural(set.levels.length, "level")}, ${difficulty}`,
    "",
    ruling,
    isTry ? "Your best try counts." : "It saves no score.",
  ];
  openCard(cabinet, day ? `DAILY ${day}` : "COMPETITION", about.color, lines, onClose);
}

/** Warns as the competition closes, and calls `end` once the time for finishing a try is up too. */
export function watchClosingTime(
  cabinet: Cabinet,
  screen: Screen<never>,
  contest: Contest,
  end: () => void,
): void {
  const { context, screens } = cabinet;
  const left = (): number => graceLeft(upToDate(context, contest).terms);
  let warnings = [GRACE_MS, LAST_CALL_MS];
  let isLooking = false;
  screen.every(LOOK_MS, () => {
    if (left() > 0) {
      keepCompetitionsFresh(context);
      if (warnings.every((moment) => left() > moment)) return;
      warnings = warnings.filter((moment) => left() > moment);
      return cabinet.notify(
        `The competition has closed. Your try ends in ${spanText(left() + LOOK_MS)}.`,
      );
    }
    if (isLooking) return;
    isLooking = true;
    // The host may have moved the time only just now.
    lookForCompetitions(context, () =>
      screens.guarded(() => {
        isLooking = false;
        if (left() <= 0) end();
      }));
  });
}

export function shareRows(line: string | undefined, width: number): string[] {
  return line ? wrapped(line, width) : [];
}

/** Under the dialog, on rows of its own, so that selecting it takes no border along. */
export function drawShareLine(frame: Frame, { area }: Panel, line?: string): void {
  shareRows(line, frame.width).forEach((text, row) =>
    drawBand(frame, area.y + area.height + 1 + row, text, Color.white | BOLD)
  );
}
