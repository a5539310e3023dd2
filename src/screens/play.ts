// A run being played by the person at the keys.
import { AGAIN, type Buttons, TICKS_PER_SECOND } from "../engine/buttons.ts";
import { playThrough } from "../engine/playback.ts";
import { recordTick } from "../engine/replay.ts";
import { type Run, scoreOf } from "../engine/run.ts";
import { Color, type Look } from "../graphics/color.ts";
import { type Attempt, newAttempt } from "../store/attempt.ts";
import { causeOf } from "../store/files.ts";
import { tableOfAttempt } from "../store/results.ts";
import { saveRun } from "../store/saved-runs.ts";
import { buttonOf } from "../terminal/bindings.ts";
import { createControls } from "../terminal/controls.ts";
import { finishView } from "./game-over.ts";
import { actionHints, drawBottomRow, keyLabel } from "./hints.ts";
import { helpView } from "./instructions.ts";
import { pauseView, type PlayActions, quitView } from "./pause.ts";
import { drawRun, hasHintRow, labelled, stageHint } from "./run-picture.ts";
import type { Cabinet, Hint, View } from "./view.ts";
import { span } from "./widgets.ts";

export interface PlayOptions {
  /** Kept for "play again". */
  seed?: number;
  /** For trying out a level: no score and no unfinished run is saved. */
  isPractice?: boolean;
}

/** A banner is gone before its hint can be read twice, so the bottom row keeps it this long. */
const HINT_TICKS = 6 * TICKS_PER_SECOND;
const CABINET_HINTS: Hint[] = [["p", "pause"], ["?", "help"], ["q", "quit"]];
const RINGING_EVENTS = ["death", "extra-life", "alert"];

function showsStageHint(run: Run): boolean {
  const isNew = run.ready === 0 && run.tick - run.stageStart < HINT_TICKS;
  return isNew && run.stagesCleared > 0 && run.game.about.controls !== "turns" && !!stageHint(run);
}

export function playView(
  cabinet: Cabinet,
  attempt: Attempt,
  options: PlayOptions = {},
): View & PlayActions {
  const { settings, terminal, venue } = cabinet;
  const { run } = attempt.recording;
  const { about } = run.game;
  const best = venue.board.scoresIn(tableOfAttempt(attempt))[0]?.score ?? 0;
  const folder = options.isPractice ? undefined : venue.playerFolder;
  const controls = createControls({
    kind: about.controls,
    now: venue.clock.time.now,
    cannonMode: () => settings.cannon,
    promisesReleases: () => terminal.abilities.releases,
  });
  let shownHints: { look: Look; needsStop: boolean; hints: Hint[] } | undefined;

  function step(buttons: Buttons): void {
    const { stageStart } = run;
    try {
      const events = recordTick(attempt.recording, [buttons]);
      const rings = settings.bell === "on" &&
        events.some(({ kind }) => RINGING_EVENTS.includes(kind));
      if (rings) terminal.ring();
    } catch (error) {
      // The tick is half done. What gets saved on the way out is the run as it was before it.
      Object.assign(run, playThrough(run.game, run.setup, attempt.recording.presses).run);
      throw error;
    }
    if (run.stageStart !== stageStart) cabinet.newScene();
    if (run.outcome !== "playing") cover(finishView(cabinet, attempt, view));
  }

  function cover(overlay: View): void {
    controls.clear();
    cabinet.push(overlay);
  }

  function save(): boolean {
    try {
      if (folder !== undefined) saveRun(folder, attempt);
      return folder !== undefined;
    } catch (error) {
      cabinet.notify(`The run was not saved: ${causeOf(error)}.`);
      return false;
    }
  }

  function keyHints(look: Look): readonly Hint[] {
    const needsStop = about.controls === "cannon" && settings.cannon === "glide" &&
      !controls.hasReleases();
    if (shownHints?.look !== look || shownHints.needsStop !== needsStop) {
      const stop: Hint[] = needsStop ? [[keyLabel("down", look), "stop"]] : [];
      const hints = [...actionHints(about, settings.keys, look), ...stop, ...CABINET_HINTS];
      shownHints = { look, needsStop, hints };
    }
    return shownHints.hints;
  }

  const view: View & PlayActions = {
    run,
    wantsReleases: about.controls !== "turns",
    isPractice: options.isPractice ?? false,
    save: folder === undefined ? undefined : save,
    help: () => helpView(cabinet, run.game, `${about.title}: paused`),
    goAgain: () => step(AGAIN),
    again: () =>
      playView(cabinet, newAttempt(attempt.set, { ...run.setup, seed: options.seed }), options),
    draw(frame, look): void {
      drawRun(frame, run, look, labelled("BEST", Math.max(best, scoreOf(run)), Color.gold));
      if (hasHintRow(frame.height) && showsStageHint(run)) {
        drawBottomRow(frame, [span(stageHint(run), Color.yellow)]);
      }
    },
    hints: (look) =>
      hasHintRow(terminal.size().height) && !showsStageHint(run) ? keyHints(look) : undefined,
    key(key): void {
      const command = key.action === "press" ? key.name : "";
      if (command === "p" || command === "escape") return cover(pauseView(cabinet, view));
      if (command === "q") return cover(quitView(cabinet, view));
      if (command === "?") return cover(view.help());
      controls.key(key, buttonOf(key.name, settings.keys));
      if (controls.hasPresses()) cabinet.hurry();
    },
    isMoving: () =>
      run.outcome === "playing" &&
      (run.ready > 0 || controls.hasPresses() || !run.game.status(run.state).waiting),
    tick: () => step(controls.take()),
    // The keys may have been changed from the pause menu.
    uncovered: () => shownHints = undefined,
    interrupt(): void {
      if (about.controls !== "turns") cover(pauseView(cabinet, view));
    },
    close(abruptly): void {
      const hasBegun = run.ready === 0 || run.stagesCleared > 0;
      if (abruptly && run.outcome === "playing" && hasBegun && save()) {
        cabinet.notify('Your run is saved. Choose "Continue" in the menu to go on with it.');
      }
    },
  };
  return view;
}
