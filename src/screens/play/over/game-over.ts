// The end of a run: go round again, or enter a name and go on to the table.
import { canGoAgain, type Run } from "../../../engine/field.ts";
import { scoreOf } from "../../../engine/run.ts";
import { Color } from "../../../graphics/color.ts";
import { labelled } from "../../../graphics/frame.ts";
import type { Attempt } from "../../../store/attempt.ts";
import { rankOf } from "../../../store/results.ts";
import { buttonOf } from "../../../terminal/keys/bindings.ts";
import type { Choice } from "../../../ui/dialog.ts";
import { type Hint, listHints } from "../../../ui/hints.ts";
import { type Line, span } from "../../../ui/line.ts";
import { List } from "../../../ui/list.ts";
import { Page } from "../../../ui/page.ts";
import type { Panel } from "../../../ui/panel.ts";
import type { Screen } from "../../../ui/screen.ts";
import type { Cabinet } from "../../cabinet.ts";
import { hasOwnName, NAME_ROWS, NameEntry } from "../../online/naming.ts";
import type { RunKeeper } from "../keeper.ts";
import type { NextStep, OnNextStep } from "../pause.ts";
import { rankText } from "../score-line.ts";
import { afterwards, heading, PRACTISE_AGAIN } from "./choices.ts";
import { endLine, figureLines, FIGURES_WIDTH } from "./figures.ts";
import { openStandings } from "./standings.ts";

/** Keys are ignored until those of the game have been left alone for this long. */
const CALM_MS = 600;
const WIDTH = FIGURES_WIDTH + 8;

interface Step {
  label: string;
  act(): void;
}

/** The top of the page that a run ends on. `remark` stands under the score. */
function tallyPage(panel: Panel, run: Run, remark?: Line): Page {
  const page = new Page(panel, WIDTH).gap().text([labelled("SCORE", scoreOf(run), Color.white)]);
  return (remark ? page.text([remark]) : page.gap())
    .text([endLine(run)]).gap().text(figureLines(run)).gap();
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
      const place = (top: number): void => {
        if (field) field.place(panel, top);
        else if (list) panel.place(list, top, steps.length, 4);
      };
      tallyPage(panel, run, [span(rank, Color.gold)]).add({ rows: NAME_ROWS, place })
        .show(title, color);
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
  const { title, color } = heading(run);
  const screen: Screen<NextStep> = cabinet.screens.open({
    isOverlay: true,
    ignoresFire: true,
    layout: (panel) =>
      tallyPage(panel, run).text([note]).gap().widget(list, choices.length).gap()
        .show(title, color),
    hints: listHints(["Enter", "select"], ["Esc", "back"]),
  }, (step = "leave") => onClose(step));
  const list = new List(screen, choices, {
    line: ({ label }) => label,
    pick: ({ result }) => screen.close(result),
  });
}

export function openPracticeOver(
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
