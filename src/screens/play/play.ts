// A run being played by the person at the keys.
import type { Recording } from "../../engine/replay.ts";
import { scoreOf } from "../../engine/run.ts";
import { Color } from "../../graphics/color.ts";
import { labelled } from "../../graphics/frame.ts";
import { Dealer } from "../../match/dealer.ts";
import { Match } from "../../match/match.ts";
import { type Attempt, newAttempt, type RunChoices, tableOfAttempt } from "../../store/attempt.ts";
import type { LevelSet } from "../../store/level-files.ts";
import { buttonOf } from "../../terminal/bindings.ts";
import { needsReleases } from "../../terminal/controls.ts";
import { ALONE } from "../../ui/picture/viewpoint.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { Countdown } from "./countdown.ts";
import { openEnding } from "./ending.ts";
import { openGameOver, openTrialOver } from "./game-over.ts";
import { openIntro } from "./intro.ts";
import { type Claim, LOOK_MS, RunKeeper } from "./keeper.ts";
import { askToQuit, type NextStep, openPause, openPausedHelp, type Pausing } from "./pause.ts";
import { PlayerInput } from "./player-input.ts";

export interface PlayOptions {
  /** For trying out a level: no score and no unfinished run is saved. */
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

/** Starts a new run, as soon as its first stage is dealt. */
export function startPlay(
  cabinet: Cabinet,
  set: LevelSet,
  choices: RunChoices,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  waitFor<Recording>(cabinet.screens, {
    doing: "Setting up the level",
    start: (done) => new Dealer(cabinet.context.background, set).startRecording(choices, done),
    ready(take): void {
      const attempt = newAttempt(set, choices, take());
      options.makeWay?.();
      openPlay(cabinet, attempt, options, onExit);
    },
  });
}

export function openPlay(
  cabinet: Cabinet,
  attempt: Attempt,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const { settings, terminal, context: { background, board, clock } } = cabinet;
  const { recording } = attempt;
  const { run } = recording;
  const { about } = run.game;
  const table = tableOfAttempt(attempt);
  const keeper = options.isPractice ? undefined : new RunKeeper(cabinet, attempt, options.claim);
  const input = new PlayerInput(cabinet, run);
  const dealer = new Dealer(background, attempt.set);
  const match = new Match(clock, run, [input.seat], { recording, dealer });
  const pausing: Pausing = { game: run.game, save: keeper?.canSave ? saveAndLeave : undefined };
  let best = 0;

  /** A long score file may still be being read. */
  function readBest(): void {
    best = board.scoresIn(table)[0]?.score ?? 0;
    if (!board.isCurrent()) screen.after(LOOK_MS, readBest);
  }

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

  function follow(choice?: NextStep): void {
    const discard = (): void => run.outcome === "playing" ? keeper?.discard() : undefined;
    if (choice === "lap") match.goAgain();
    else if (choice === "menu") screen.close("menu");
    else if (choice === "quit") cabinet.quit();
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
      startPlay(cabinet, attempt.set, choices, { isPractice: options.isPractice, makeWay }, onExit);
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
      else if (command === "?") openPausedHelp(cabinet, run.game);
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
    beside: () => labelled("BEST", Math.max(best, scoreOf(run)), Color.gold),
    ticked(_run, events): void {
      const rings = events.some(({ kind }) => RINGING_EVENTS.includes(kind));
      if (rings && settings.bell === "on") terminal.ring();
      if (run.stageStart === run.tick) {
        keeper?.look();
        openIntro(cabinet, run);
      }
      if (run.outcome === "playing") return;
      if (keeper) openGameOver(cabinet, run, keeper, follow);
      else openTrialOver(cabinet, run, follow);
      openEnding(cabinet, run, attempt.set);
    },
  }).show(cabinet.match = match);
  readBest();
  if (keeper) screen.every(LOOK_MS, look);
  if (options.claim) openPause(cabinet, pausing, follow);
  else openIntro(cabinet, run);
}
