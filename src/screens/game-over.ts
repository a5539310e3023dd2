// The end of a run: go round again, enter a name, see the table, and choose what comes next.
import { canGoAgain, type Run, scoreOf } from "../engine/run.ts";
import { BOLD, Color } from "../graphics/color.ts";
import type { Attempt } from "../store/attempt.ts";
import { type Result, saveResult, tableOfAttempt } from "../store/results.ts";
import { NAME_LENGTH, scoreName } from "../store/scores.ts";
import { TABLE_LENGTH } from "../store/tables.ts";
import { buttonOf } from "../terminal/bindings.ts";
import type { Key } from "../terminal/input.ts";
import { type Choice, dialogView } from "./dialog.ts";
import { keyLabels } from "./hints.ts";
import { moveOf, stepDown } from "./navigation.ts";
import { DIALOG_AND_RUN, type PlayActions } from "./pause.ts";
import { labelled } from "./run-picture.ts";
import { scoreLines } from "./score-lines.ts";
import type { Cabinet, View } from "./view.ts";
import { type Panel, span } from "./widgets.ts";

/** Keys are ignored until those of the game have been left alone for this long. */
const CALM_MS = 600;

function heading({ outcome }: Run): { title: string; color: Color } {
  return outcome === "won"
    ? { title: "YOU WIN", color: Color.lime }
    : { title: "GAME OVER", color: Color.red };
}

function record(cabinet: Cabinet, attempt: Attempt, name: string): Result {
  const result = saveResult(cabinet.venue.home, cabinet.venue.board, attempt, name);
  if (name) cabinet.remember({ name });
  if (result.notice) cabinet.notify(result.notice);
  return result;
}

function nextChoices(cabinet: Cabinet, play: PlayActions): Choice[] {
  const again = { label: "Play again", pick: () => cabinet.replace(play.again(), DIALOG_AND_RUN) };
  const leave = { keys: ["q", "escape"], pick: () => cabinet.pop(DIALOG_AND_RUN) };
  if (play.isPractice) return [again, { label: "Stop", ...leave }];
  return [again, { label: "Main menu", pick: cabinet.goToMenu }, {
    label: "Quit",
    pick: cabinet.quit,
  }];
}

function standingsView(
  cabinet: Cabinet,
  attempt: Attempt,
  play: PlayActions,
  { score }: Result,
): View {
  const { title, color } = heading(attempt.recording.run);
  const scores = cabinet.venue.board.scoresIn(score);
  const choices = nextChoices(cabinet, play);
  let selected = 0;
  return {
    isOverlay: true,
    layout(ui): void {
      const panel = ui.dialog(title, color, {
        width: 40,
        height: TABLE_LENGTH + choices.length + 4,
      });
      panel.centred(0, labelled(`${score.name} scored`, score.score, Color.white));
      scoreLines(scores, score.id).forEach((line, index) => panel.text(2 + index, line, 2));
      panel.list(TABLE_LENGTH + 3, choices.length, choices.map(({ label }) => label), selected);
    },
    hints: (
      look,
    ) => [[keyLabels(["up", "down"], look), "choose"], ["Enter", "select"], ["q", "back"]],
    key(key): void {
      const move = moveOf(key, cabinet);
      selected = stepDown(selected, move, choices.length);
      if (move === "accept") choices[selected]?.pick();
      if (move === "back") cabinet.pop(DIALOG_AND_RUN);
    },
  };
}

function rankText(cabinet: Cabinet, attempt: Attempt): string {
  const score = scoreOf(attempt.recording.run);
  const rank =
    cabinet.venue.board.scoresIn(tableOfAttempt(attempt)).filter((each) => each.score >= score)
      .length + 1;
  if (score === 0 || rank > TABLE_LENGTH) return "";
  return rank === 1 ? "A new high score!" : `Number ${rank} in the table`;
}

/** Whatever closes this screen, the score is saved, unless the player goes round again. */
function scoreView(cabinet: Cabinet, attempt: Attempt, play: PlayActions): View {
  const { run } = attempt.recording;
  const { title, color } = heading(run);
  const { time } = cabinet.venue.clock;
  const rank = rankText(cabinet, attempt);
  const laps = ["Stop and enter a name", "Go round again, faster"];
  let step: "calming" | "choosing" | "naming" = "calming";
  let selected = 0;
  let name = cabinet.settings.name;
  let isNameTyped = false;
  let cancelCalm = time.after(CALM_MS, calmed);

  function calmed(): void {
    step = canGoAgain(run) ? "choosing" : "naming";
    cabinet.refresh();
  }

  function calm({ name, text }: Key): void {
    // Only a key that could end up in the name needs waiting out.
    if (!text || !buttonOf(name, cabinet.settings.keys)) return;
    cancelCalm();
    cancelCalm = time.after(CALM_MS, calmed);
  }

  function choose(key: Key): void {
    selected = stepDown(selected, moveOf(key, cabinet), laps.length);
    if (key.name === "enter" && selected === 1) {
      cabinet.pop();
      play.goAgain();
    } else if (key.name === "enter" || moveOf(key, cabinet) === "back") step = "naming";
  }

  function type(key: Key): void {
    if (key.name === "enter" || key.name === "escape") {
      return cabinet.replace(standingsView(cabinet, attempt, play, record(cabinet, attempt, name)));
    }
    if (key.name === "backspace") name = [...name].slice(0, -1).join("");
    else if (key.text && /[\p{L}\p{N}\p{P}\p{S}]/u.test(key.text)) {
      name = scoreName((isNameTyped ? name : "") + key.text);
    } else return;
    isNameTyped = true;
  }

  function layoutName(panel: Panel): void {
    const slots = Array.from({ length: NAME_LENGTH }, (_, index) => [...name][index] ?? "_");
    panel.centred(4, "Type your name, then Enter");
    panel.centred(5, [span(slots.join(" "), Color.yellow | BOLD)]);
  }

  return {
    isOverlay: true,
    layout(ui): void {
      const panel = ui.dialog(title, color, { width: 32, height: 7 });
      panel.centred(1, labelled("SCORE", scoreOf(run), Color.white));
      panel.centred(2, [span(rank, Color.gold)]);
      if (step === "choosing") panel.list(4, laps.length, laps, selected);
      if (step === "naming") layoutName(panel);
    },
    hints(look) {
      if (step === "choosing") {
        return [[keyLabels(["up", "down"], look), "choose"], ["Enter", "select"]];
      }
      return step === "naming" ? [["Backspace", "erase"], ["Enter", "save"]] : [];
    },
    key: (key) => ({ calming: calm, choosing: choose, naming: type })[step](key),
    close(abruptly): void {
      cancelCalm();
      if (abruptly) record(cabinet, attempt, name);
    },
  };
}

export function finishView(cabinet: Cabinet, attempt: Attempt, play: PlayActions): View {
  if (!play.isPractice) return scoreView(cabinet, attempt, play);
  const { run } = attempt.recording;
  const lines = [`SCORE ${scoreOf(run)}`, "A trial run saves no score."];
  return dialogView(cabinet, { ...heading(run), lines, choices: nextChoices(cabinet, play) });
}
