// A run being played by the person at the keys.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { type Run, scoreOf } from "../../engine/run.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { Match } from "../../match/match.ts";
import { keyboardSeat } from "../../match/seats.ts";
import { type Attempt, newAttempt } from "../../store/attempt.ts";
import { causeOf } from "../../store/files.ts";
import { tableOfAttempt } from "../../store/results.ts";
import { saveRun } from "../../store/saved-runs.ts";
import { buttonOf } from "../../terminal/bindings.ts";
import { createControls, needsReleases } from "../../terminal/controls.ts";
import { actionHints, commandHints, drawBottomRow, type Hint, keyLabel } from "../../ui/hints.ts";
import { labelled, span } from "../../ui/line.ts";
import { Playfield } from "../../ui/playfield.ts";
import { hasHintRow, stageHint } from "../../ui/run-picture.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { openGameOver, openTrialOver } from "./game-over.ts";
import { askToQuit, type NextStep, openPause, openPausedHelp, type Pausing } from "./pause.ts";

export interface PlayOptions {
  /** Kept for "play again". */
  seed?: number;
  /** For trying out a level: no score and no unfinished run is saved. */
  isPractice?: boolean;
  startsPaused?: boolean;
}

/** Told when play is left, with "menu" if the player asked for the main menu. */
export type OnExit = (exit?: "menu") => void;

/** A banner is gone before its hint can be read twice, so the bottom row keeps it this long. */
const HINT_TICKS = 6 * TICKS_PER_SECOND;
const RINGING_EVENTS = ["death", "extra-life", "alert"];

function showsStageHint(run: Run): boolean {
  const isNew = run.ready === 0 && run.tick - run.stageStart < HINT_TICKS;
  return isNew && run.stagesCleared > 0 && !run.game.about.isTurnBased && !!stageHint(run);
}

export function openPlay(
  cabinet: Cabinet,
  attempt: Attempt,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const { settings, terminal, context: { board, clock, playerFolder } } = cabinet;
  const { recording } = attempt;
  const { run } = recording;
  const { about } = run.game;
  const best = board.scoresIn(tableOfAttempt(attempt))[0]?.score ?? 0;
  const folder = options.isPractice ? undefined : playerFolder;
  const controls = createControls({
    kind: about.controls,
    now: clock.time.now,
    cannonMode: () => settings.cannon,
    promisesReleases: () => needsReleases(about) && terminal.abilities.releases,
  });
  const match = new Match(clock, run, [keyboardSeat(controls)], { recording });
  const pausing: Pausing = { game: run.game, save: folder === undefined ? undefined : save };
  let shownHints: { look: Look; needsStop: boolean; hints: Hint[] } | undefined;

  function save(): boolean {
    try {
      if (folder !== undefined) saveRun(folder, attempt);
      return folder !== undefined;
    } catch (error) {
      cabinet.notify(`The run was not saved: ${causeOf(error)}.`);
      return false;
    }
  }

  function follow(choice?: NextStep): void {
    if (choice === "lap") match.goAgain();
    else if (choice === "leave") screen.close();
    else if (choice === "menu") screen.close("menu");
    else if (choice === "quit") cabinet.quit();
    else if (choice === "again") {
      cabinet.screens.removeFrom(screen);
      const next = newAttempt(attempt.set, { ...run.setup, seed: options.seed });
      openPlay(cabinet, next, { ...options, startsPaused: false }, onExit);
    }
  }

  function keyHints(look: Look): readonly Hint[] {
    const needsStop = about.controls === "cannon" && settings.cannon === "glide" &&
      !controls.hasReleases();
    if (shownHints?.look !== look || shownHints.needsStop !== needsStop) {
      const stop: Hint[] = needsStop ? [[keyLabel("down", look), "stop"]] : [];
      const hints = [
        ...actionHints(about, settings.keys, look),
        ...stop,
        ...commandHints(settings.keys),
      ];
      shownHints = { look, needsStop, hints };
    }
    return shownHints.hints;
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    wantsReleases: needsReleases(about),
    ignoresWheel: true,
    draw(frame): void {
      if (hasHintRow(frame.height) && showsStageHint(run)) {
        drawBottomRow(frame, [span(stageHint(run), Color.yellow)]);
      }
    },
    hints: (look) => showsStageHint(run) ? undefined : keyHints(look),
    key(key): boolean {
      const button = buttonOf(key.name, settings.keys);
      const command = key.action === "press" && !button ? key.name : "";
      if (command === "p" || command === "escape") openPause(cabinet, pausing, follow);
      else if (command === "q") askToQuit(cabinet, pausing, follow);
      else if (command === "?") openPausedHelp(cabinet, run.game);
      else {
        controls.key(key, button);
        if (controls.hasPresses()) match.hurry();
      }
      return true;
    },
    interrupt(): void {
      if (!about.isTurnBased) openPause(cabinet, pausing, follow);
    },
    uncovered(): void {
      controls.clear();
      // The keys may have been changed from the pause menu.
      shownHints = undefined;
    },
    closing(abruptly): void {
      cabinet.match = undefined;
      const hasBegun = run.ready === 0 || run.stagesCleared > 0;
      if (abruptly && run.outcome === "playing" && hasBegun && save()) {
        cabinet.notify('Your run is saved. Choose "Continue" in the menu to go on with it.');
      }
    },
  }, onExit);
  new Playfield(screen, {
    beside: () => labelled("BEST", Math.max(best, scoreOf(run)), Color.gold),
    ticked(_run, events): void {
      const rings = events.some(({ kind }) => RINGING_EVENTS.includes(kind));
      if (rings && settings.bell === "on") terminal.ring();
      if (run.outcome === "playing") return;
      (options.isPractice ? openTrialOver : openGameOver)(cabinet, attempt, follow);
    },
  }).show(cabinet.match = match);
  if (options.startsPaused) openPause(cabinet, pausing, follow);
}
