// A run being played by the person at the keys.
import type { Recording } from "../../engine/replay.ts";
import { scoreOf } from "../../engine/run.ts";
import { Dealer } from "../../match/dealer.ts";
import { Match } from "../../match/match.ts";
import { type Attempt, newAttempt, type RunChoices, tableOfAttempt } from "../../store/attempt.ts";
import type { LevelSet } from "../../store/level-files.ts";
import { savedTry } from "../../store/progress/dailies.ts";
import { today } from "../../store/progress/wall-clock.ts";
import type { SavedRun } from "../../store/saved-runs.ts";
import { buttonOf } from "../../terminal/bindings.ts";
import { needsReleases } from "../../terminal/controls.ts";
import { ALONE } from "../../ui/picture/viewpoint.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { fetchRun } from "./continue.ts";
import { Countdown } from "./countdown.ts";
import { askForTry, openDailyCard } from "./daily.ts";
import { openEnding } from "./ending.ts";
import { openGameOver, openTrialOver } from "./game-over.ts";
import { openIntro } from "./intro.ts";
import { type Claim, LOOK_MS, RunKeeper, unfinishedRuns } from "./keeper.ts";
import { bestAndLead } from "./pace.ts";
import { askToQuit, type NextStep, openPause, openPausedHelp, type Pausing } from "./pause.ts";
import { PlayerInput } from "./player-input.ts";

export interface PlayOptions {
  /** For trying out a level or practising a daily: no score, medal or unfinished run is saved. */
  isPractice?: boolean;
  /** Of a run that is being continued. It opens paused. */
  claim?: Claim;
  /** Clears away what the run takes the place of, once it is ready to be shown. */
  makeWay?(): void;
}

/** Told when play is left, with "menu" if the player asked for the main menu. */
export type OnExit = (exit?: "menu") => void;

const SAVED = 'Your run is saved. Choose "Continue" in the menu to go on with it.';
const MOVED = "Your run has moved to the window where you continued it.";
const RINGING_EVENTS = ["death", "extra-life", "alert"];

/** Starts a new run, as soon as its first stage is dealt. Today's daily goes on if it was begun. */
export function startPlay(
  cabinet: Cabinet,
  set: LevelSet,
  choices: RunChoices,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const isDaily = choices.mode === "daily" && !options.isPractice;
  const begun = isDaily && choices.day === today() &&
    savedTry({ game: set.game, day: choices.day }, unfinishedRuns(cabinet));
  if (begun) return continueRun(cabinet, begun, onExit);

  function open(attempt: Attempt, practice?: string): void {
    options.makeWay?.();
    openPlay(cabinet, attempt, practice ? { ...options, isPractice: true } : options, onExit);
    if (isDaily) openDailyCard(cabinet, attempt.recording.run, practice);
  }

  waitFor<Recording>(cabinet.screens, {
    doing: "Setting up the level",
    start: (done) => new Dealer(cabinet.context.background, set).startRecording(choices, done),
    ready(take): void {
      const attempt = newAttempt(set, choices, take());
      if (isDaily) askForTry(cabinet, attempt, (practice) => open(attempt, practice));
      else open(attempt);
    },
  });
}

export function continueRun(cabinet: Cabinet, saved: SavedRun, onExit?: OnExit): void {
  fetchRun(cabinet, saved, (attempt, claim) => openPlay(cabinet, attempt, { claim }, onExit));
}

export function openPlay(
  cabinet: Cabinet,
  attempt: Attempt,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const { settings, terminal, context: { background, clock } } = cabinet;
  const { recording } = attempt;
  const { run } = recording;
  const { about } = run.game;
  const keeper = options.isPractice ? undefined : new RunKeeper(cabinet, attempt, options.claim);
  const input = new PlayerInput(cabinet, run);
  const dealer = new Dealer(background, attempt.set);
  const match = new Match(clock, run, [input.seat], { recording, dealer });
  const pausing: Pausing = {
    run,
    isTry: keeper?.isTry,
    save: keeper?.canSave ? saveAndLeave : undefined,
  };
  /** A try that is given up is over, though its run is not. */
  let isOver = false;

  function look(): void {
    if (keeper?.isWanted && run.outcome === "playing") saveAndLeave(true);
    else keeper?.look(!match.isMoving);
  }

  /** The run stays on screen if it could not be saved. */
  function saveAndLeave(isHandover = false): void {
    if (!keeper || match.isHeldFor(keeper)) return;
    if (keeper.isEmpty) return screen.close();
    const leave = (isSaved: boolean): void =>
      cabinet.screens.guarded(() => {
        match.pause(keeper, false);
        if (isSaved && isHandover) cabinet.notify(MOVED);
        if (isSaved) screen.close();
      });
    match.pause(keeper, true);
    keeper.save(leave);
  }

  function end(): void {
    isOver = true;
    if (keeper) openGameOver(cabinet, attempt, keeper, follow);
    else openTrialOver(cabinet, run, follow);
    openEnding(cabinet, run, attempt.set);
  }

  function discard(): void {
    if (isOver) return;
    if (keeper?.isTry) keeper.finish();
    else keeper?.discard();
  }

  function follow(choice?: NextStep): void {
    if (choice === "lap") {
      isOver = false;
      match.goAgain();
    } else if (choice === "menu") screen.close("menu");
    else if (choice === "quit") cabinet.quit();
    else if (choice === "leave" && keeper?.isTry && !isOver && scoreOf(run) > 0) end();
    else if (choice === "leave") {
      discard();
      screen.close();
    } else if (choice === "again") {
      const { levels: _levels, seed, ...same } = run.setup;
      const choices = { ...same, seed: attempt.isSeedChosen ? seed : undefined };
      const makeWay = (): void => {
        discard();
        cabinet.screens.removeFrom(screen);
      };
      const isPractice = options.isPractice || keeper?.isTry;
      startPlay(cabinet, attempt.set, choices, { isPractice, makeWay }, onExit);
    }
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    wantsReleases: needsReleases(about),
    wantsPlaces: !about.isTurnBased,
    mouseReports: () => input.mouseReports(),
    mouse: (mouse) => input.mouse(mouse) && match.hurry(),
    draw(frame): void {
      input.drawLesson(frame);
      countdown.draw(frame);
    },
    hints: (look) => countdown.isCounting ? undefined : input.hints(look),
    key(key): boolean {
      const command = key.action === "press" && !buttonOf(key.name, settings.keys) ? key.name : "";
      if (command === "p" || command === "escape") openPause(cabinet, pausing, follow);
      else if (command === "q") askToQuit(cabinet, pausing, follow);
      else if (command === "?") openPausedHelp(cabinet, run);
      else if (input.key(key)) match.hurry();
      return true;
    },
    interrupt(): void {
      // A suspended process has no timers.
      keeper?.look(true);
      if (!about.isTurnBased) openPause(cabinet, pausing, follow);
    },
    uncovered(): void {
      input.reset();
      countdown.start();
    },
    closing(abruptly): void {
      cabinet.match = undefined;
      if (abruptly && run.outcome === "playing") {
        keeper?.save((isSaved) => isSaved && cabinet.notify(SAVED));
      }
      keeper?.release();
    },
  }, onExit);
  const countdown = new Countdown(screen, match);
  new Playfield(screen, {
    own: ALONE.own,
    beside: bestAndLead(cabinet, screen, attempt, !keeper),
    ticked(_run, events): void {
      const rings = events.some(({ kind }) => RINGING_EVENTS.includes(kind));
      if (rings && settings.bell === "on") terminal.ring();
      keeper?.ticked(events);
      if (run.stageStart === run.tick) openIntro(cabinet, run);
      if (run.outcome !== "playing") end();
    },
  }).show(cabinet.match = match);
  cabinet.lastTable = tableOfAttempt(attempt);
  if (keeper) screen.every(LOOK_MS, look);
  if (options.claim) openPause(cabinet, pausing, follow);
  else openIntro(cabinet, run);
}
