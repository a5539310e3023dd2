// The end of a run: go round again, enter a name, see the table, and choose what comes next.
import { canGoAgain, type Run } from "../../engine/field.ts";
import { scoreOf } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import { labelled } from "../../graphics/frame.ts";
import { type Attempt, tableOfAttempt } from "../../store/attempt.ts";
import { contestAt, triesOpen } from "../../store/progress/contests.ts";
import { streakOn } from "../../store/progress/dailies.ts";
import { readTries } from "../../store/progress/tries.ts";
import { boundName, rankOf } from "../../store/results.ts";
import type { Score } from "../../store/scores.ts";
import { STANDINGS_LENGTH, TABLE_LENGTH } from "../../store/tables.ts";
import { buttonOf } from "../../terminal/keys/bindings.ts";
import { type Choice, openDialog } from "../../ui/dialog.ts";
import { type Hint, listHints } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { upToDate } from "../known-competitions.ts";
import { hasOwnName, NameEntry } from "../online/naming.ts";
import { figureLines, FIGURES_WIDTH } from "./figures.ts";
import type { RunKeeper } from "./keeper.ts";
import type { NextStep, OnNextStep } from "./pause.ts";
import { rankText, scoreLine } from "./score-line.ts";
import { drawShareLine } from "./tries.ts";

/** Keys are ignored until those of the game have been left alone for this long. */
const CALM_MS = 600;
const PRACTISE_AGAIN = "Play again, for practice";

interface Step {
  label: string;
  act(): void;
}

function afterwards(again = "Play again"): Choice<NextStep>[] {
  return [
    { label: again, result: "again" },
    { label: "Main menu", result: "menu" },
    { label: "Quit", result: "quit" },
  ];
}

function choicesAfter(
  { context }: Cabinet,
  { set, competition, recording: { run } }: Attempt,
): Choice<NextStep>[] {
  const contest = contestAt(set, run.setup);
  if (!contest || (contest.terms && !competition)) return afterwards();
  const left = triesOpen(upToDate(context, contest), context.playerFolder);
  if (left === 0) return afterwards(PRACTISE_AGAIN);
  if (left === Infinity) return afterwards("Play another try");
  // It does not come first, so that one Enter too many costs no try.
  const choices = afterwards(`Play another try (${left} left)`);
  choices.splice(1, 0, ...choices.splice(0, 1));
  return choices;
}

function heading({ outcome }: Run): { title: string; color: Color } {
  return outcome === "won"
    ? { title: "YOU WIN", color: Color.lime }
    : { title: "GAME OVER", color: Color.red };
}

/** A try has its table shown even without a `score`. */
function openStandings(
  cabinet: Cabinet,
  attempt: Attempt,
  { score, shareLine }: { score?: Score; shareLine?: string },
  onClose: OnNextStep,
): void {
  const { run } = attempt.recording;
  const { title, color } = heading(run);
  const { day } = run.setup;
  const table = tableOfAttempt(attempt);
  const name = score?.name ?? boundName(attempt);
  const choices = choicesAfter(cabinet, attempt);
  const streak = day && streakOn(day, readTries(cabinet.context.playerFolder).entries);
  // On a server the score may still be on its way to the file.
  cabinet.writes.afterAll(() => cabinet.screens.display.refresh());
  const screen: Screen<NextStep> = cabinet.screens.open({
    isOverlay: true,
    layout(panel): void {
      panel.dialog(title, color, { width: 40, height: TABLE_LENGTH + choices.length + 4 });
      const scores = cabinet.context.board.scoresIn(table, STANDINGS_LENGTH);
      panel.centred(0, labelled(`${score?.name ?? "You"} scored`, scoreOf(run), Color.white));
      if (streak) panel.centred(1, labelled(`Daily ${day}, streak`, streak, Color.orange));
      const own = scores.findIndex((each) =>
        attempt.competition ? each.name === name : each.id === score?.id
      );
      if (attempt.competition && own >= 0) {
        panel.centred(
          1,
          labelled(
            `Best ${scores[own]?.score}, number`,
            `${own + 1} of ${scores.length}`,
            Color.orange,
          ),
        );
      }
      for (let index = 0; index < TABLE_LENGTH; index++) {
        panel.text(2 + index, scoreLine(index, scores[index], index === own), 2);
      }
      panel.place(list, TABLE_LENGTH + 3, choices.length);
    },
    draw: (frame) => drawShareLine(frame, screen.panel, shareLine),
    hints: listHints(["Enter", "select"], ["q", "back"]),
  }, (step = "leave") => onClose(step));
  const list = new List(screen, choices, {
    line: ({ label }) => label,
    pick: ({ result }) => screen.close(result),
  });
}

/** The score is written first, and its name is asked for only once it is on disk. */
export function openGameOver(
  cabinet: Cabinet,
  attempt: Attempt,
  keeper: RunKeeper,
  onClose: OnNextStep,
): void {
  const { run } = attempt.recording;
  const { title, color } = heading(run);
  const score = keeper.finish();
  const { board } = cabinet.context;
  const rank = score && board.isCurrent() ? rankText(rankOf(score, board)) : "";
  const figures = figureLines(run);
  let isWritten = false;
  let steps: Step[] = [];
  let list: List<Step> | undefined;
  let field: NameEntry | undefined;
  let cancelCalm: (() => void) | undefined;

  function saveAs(name: string): void {
    cabinet.screens.removeFrom(screen);
    const named = keeper.rename(name || cabinet.currentName());
    openStandings(cabinet, attempt, { score: named, shareLine: keeper.shareLine }, onClose);
  }

  function askName(): void {
    if (!score && keeper.isTry) return saveAs("");
    if (!score) {
      cabinet.screens.removeFrom(screen);
      return askWhatNext(cabinet, run, "A score of 0 enters no table.", afterwards(), onClose);
    }
    if (!hasOwnName(cabinet)) {
      field = new NameEntry(cabinet, screen, { suggestion: cabinet.currentName(), done: saveAs });
    } else if (list) saveAs("");
    else offer([{ label: "Show the table", act: () => saveAs("") }]);
  }

  function offer(choices: Step[]): void {
    steps = choices;
    list = new List(screen, choices, { line: ({ label }) => label, pick: ({ act }) => act() });
  }

  function waitForCalm(): void {
    cancelCalm?.();
    if (!field && !list) cancelCalm = screen.after(CALM_MS, calmed);
  }

  function calmed(): void {
    if (!isWritten || !screen.isActive) return waitForCalm();
    cabinet.screens.display.refresh();
    if (!canGoAgain(run) || keeper.isTry) return askName();
    offer([
      { label: hasOwnName(cabinet) ? "Stop here" : "Stop and enter a name", act: askName },
      { label: "Go round again, faster", act: () => screen.close("lap") },
    ]);
  }

  const screen: Screen<NextStep> = cabinet.screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout(panel): void {
      const below = 4 + figures.length;
      panel.dialog(title, color, { width: FIGURES_WIDTH + 8, height: below + 3 });
      panel.centred(1, labelled("SCORE", scoreOf(run), Color.white));
      panel.centred(2, [span(rank, Color.gold)]);
      figures.forEach((line, row) => panel.centred(3 + row, line));
      if (field) field.place(panel, below);
      else if (list) panel.place(list, below, steps.length, 4);
    },
    hints(look): Hint[] {
      if (field) return field.hints;
      return list ? listHints(["Enter", "select"])(look) : [];
    },
    key({ name, text }): boolean {
      if (field || list) return false;
      // Only a key that could end up in the name needs waiting out.
      if (text && buttonOf(name, cabinet.settings.keys)) waitForCalm();
      return true;
    },
    keys: { back: askName },
    uncovered: waitForCalm,
    closing: (abruptly) =>
      abruptly && field && keeper.rename(field.keepTyped() || cabinet.currentName()),
  }, onClose);
  waitForCalm();
  cabinet.writes.afterAll(() => isWritten = true);
}

function askWhatNext(
  cabinet: Cabinet,
  run: Run,
  note: string,
  choices: Choice<NextStep>[],
  onClose: OnNextStep,
): void {
  const lines = [labelled("SCORE", scoreOf(run), Color.white), "", ...figureLines(run), "", note];
  openDialog(
    cabinet.screens,
    { ...heading(run), lines, choices },
    (step = "leave") => onClose(step),
  );
}

export function openTrialOver(
  cabinet: Cabinet,
  run: Run,
  isForContest: boolean,
  onClose: OnNextStep,
): void {
  if (isForContest) {
    return askWhatNext(
      cabinet,
      run,
      "Practice saves no score.",
      afterwards(PRACTISE_AGAIN),
      onClose,
    );
  }
  const choices: Choice<NextStep>[] = [{ label: "Play again", result: "again" }, { label: "Stop" }];
  askWhatNext(cabinet, run, "A trial run saves no score.", choices, onClose);
}
