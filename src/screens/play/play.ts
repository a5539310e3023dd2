// A run being played by the person at the keys.
import type { Recording } from "../../engine/replay.ts";
import { scoreOf } from "../../engine/run.ts";
import { Dealer } from "../../match/dealer.ts";
import { Match } from "../../match/match.ts";
import { type Attempt, newAttempt, type RunChoices, tableOfAttempt } from "../../store/attempt.ts";
import type { LevelSet } from "../../store/levels/level-files.ts";
import { graceLeft, TOO_LATE } from "../../store/progress/closing.ts";
import {
  type Contest,
  contestAt,
  contestFor,
  dealtChoices,
  type Ruling,
  tryToResume,
  whyPractice,
} from "../../store/progress/contests.ts";
import type { SavedRun } from "../../store/saved-runs.ts";
import { buttonOf } from "../../terminal/keys/bindings.ts";
import { needsReleases } from "../../terminal/keys/controls.ts";
import { ALONE } from "../../ui/picture/viewpoint.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Screen } from "../../ui/screen.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import { lookForCompetitions, upToDate } from "../known-competitions.ts";
import { fetchRun } from "./continue.ts";
import { Countdown } from "./countdown.ts";
import { openIntro } from "./intro.ts";
import { type HeldSave, LOOK_MS, RunKeeper, unfinishedRuns } from "./keeper.ts";
import { openEnding } from "./over/ending.ts";
import { openGameOver, openPracticeOver } from "./over/game-over.ts";
import { bestAndLead } from "./pace.ts";
import { askToQuit, type NextStep, openPause, openPausedHelp, type Pausing } from "./pause.ts";
import { PlayerInput } from "./player-input.ts";
import { listen } from "./sound.ts";
import { askForEntrant, askForTry, openTryCard, watchClosingTime } from "./tries.ts";

export interface PlayOptions {
  /** For trying out a level or practising: no score, medal or unfinished run is saved. */
  isPractice?: boolean;
  /** Of a run that is being continued. It opens paused. */
  held?: HeldSave;
  /** Clears away what the run takes the place of, once it is ready to be shown. */
  makeWay?(): void;
  /** The id of the run that `makeWay` ends. */
  replaces?: string;
  /** Whether it counts, which a card says before play. */
  ruling?: Ruling;
  /** What it is a try at or practice for. Its terms may be newer than those in the levels. */
  contest?: Contest;
}

/** Told when play is left, with "menu" if the player asked for the main menu. */
export type OnExit = (exit?: "menu") => void;

const SAVED = 'Your run is saved. Choose "Continue" in the menu to go on with it.';
const MOVED = "Your run has moved to the window where you continued it.";

/** Starts a new run, as soon as its first stage is dealt. A try that was begun goes on instead. */
export function startPlay(
  cabinet: Cabinet,
  set: LevelSet,
  choices: RunChoices,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const { background, playerFolder } = cabinet.context;
  const contest = options.isPractice
    ? undefined
    : options.contest ?? contestFor(set, choices, playerFolder);
  const saved = contest ? unfinishedRuns(cabinet).filter(({ id }) => id !== options.replaces) : [];
  const begun = contest && tryToResume(contest, choices, saved);
  if (begun) return continueRun(cabinet, begun, onExit, contest);

  function open(attempt: Attempt, ruling?: Ruling): void {
    options.makeWay?.();
    const isPractice = ruling ? !ruling.isTry : options.isPractice;
    openPlay(
      cabinet,
      attempt,
      { ...options, isPractice, ruling, ...contest && { contest } },
      onExit,
    );
  }

  function deal(practice?: string): void {
    const dealt = contest ? dealtChoices(contest, choices, playerFolder, !!practice) : choices;
    waitFor<Recording>(cabinet.screens, {
      doing: "Setting up the level",
      start: (done) => new Dealer(background, set).startRecording(dealt, done),
      ready(take): void {
        const attempt = newAttempt(set, dealt, take());
        if (!contest) open(attempt);
        else if (practice) open(attempt, { isTry: false, text: practice });
        else askForTry(cabinet, contest, attempt, (ruling) => open(attempt, ruling));
      },
    });
  }

  const refusal = (): string | undefined => contest && whyPractice(contest, choices, playerFolder);
  if (!contest?.terms || refusal()) return deal(refusal());
  // It may close while the name is being typed, and a shared name comes with the tries it has had.
  askForEntrant(cabinet, (practice) => {
    if (cabinet.context.playerFolder === playerFolder) deal(practice ?? refusal());
    else startPlay(cabinet, set, choices, options, onExit);
  });
}

/** `newer` has later terms than those that a try was saved with. */
export function continueRun(
  cabinet: Cabinet,
  saved: SavedRun,
  onExit?: OnExit,
  newer?: Contest,
): void {
  const { context, screens } = cabinet;

  function open(attempt: Attempt, held: HeldSave): void {
    const known = saved.competition ? newer ?? contestAt(attempt.set, {}) : undefined;
    const contest = known && upToDate(context, known);
    if (graceLeft(contest?.terms) > 0) {
      return openPlay(cabinet, attempt, { held, contest }, onExit);
    }
    cabinet.writes.run("discardSavedRun", [held.path], held.lock.release);
    cabinet.notify(TOO_LATE);
  }

  if (!saved.competition) return fetchRun(cabinet, saved, open);
  waitFor<void>(screens, {
    doing: "Looking for the competition",
    start: (done) => lookForCompetitions(context, () => done(() => {})),
    ready: () => fetchRun(cabinet, saved, open),
  });
}

export function openPlay(
  cabinet: Cabinet,
  attempt: Attempt,
  options: PlayOptions = {},
  onExit?: OnExit,
): void {
  const { settings, context: { background, clock } } = cabinet;
  const { recording } = attempt;
  const { run } = recording;
  const { about } = run.game;
  const keeper = options.isPractice ? undefined : new RunKeeper(cabinet, attempt, options.held);
  const input = new PlayerInput(cabinet, run);
  const dealer = new Dealer(background, attempt.set);
  const match = new Match(clock, run, [input.seat], { recording, dealer });
  const contest = options.contest ??
    (keeper?.isTry ? contestAt(attempt.set, run.setup) : undefined);
  const pausing: Pausing = {
    run,
    contest: keeper && contest,
    playerFolder: cabinet.context.playerFolder,
    save: keeper?.canSave ? saveAndLeave : undefined,
  };
  /** A try that is given up is over, though its run is not. */
  let isOver = false;
  let isClosed = false;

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
    else openPracticeOver(cabinet, run, contest !== undefined, follow);
    openEnding(cabinet, run, attempt.set);
  }

  function endAtClosingTime(): void {
    if (isOver || isClosed) return;
    cabinet.screens.closeAbove(screen);
    cabinet.notify("The competition has closed, and your try ends here.");
    end();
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
      const isPractice = options.isPractice || (contest && !contest.terms);
      const next = {
        isPractice,
        makeWay,
        replaces: attempt.id,
        contest: contest && upToDate(cabinet.context, contest),
      };
      startPlay(cabinet, attempt.set, choices, next, onExit);
    }
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    wantsReleases: needsReleases(about),
    wantsPlaces: !about.isTurnBased,
    isGame: true,
    mouseReports: () => input.mouseReports(),
    mouse: (mouse) => input.mouse(mouse) && match.hurry(),
    draw(frame, look): void {
      if (!screen.isActive) return;
      input.drawLesson(frame, look);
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
      isClosed = true;
      if (run.outcome === "playing") keeper?.enterSoFar();
      if (abruptly && run.outcome === "playing") {
        keeper?.save((isSaved) => isSaved && cabinet.notify(SAVED));
      }
      keeper?.release();
    },
  }, onExit);
  const countdown = new Countdown(screen, match);
  const hear = listen(cabinet, screen, ALONE.own);
  new Playfield(screen, {
    own: ALONE.own,
    beside: bestAndLead(cabinet, screen, attempt, !keeper),
    ticked(_run, events): void {
      hear(run, events);
      keeper?.ticked(events);
      if (run.stageStart === run.tick) openIntro(cabinet, run);
      if (run.outcome !== "playing") end();
    },
  }).show(cabinet.match = match);
  cabinet.lastTable = tableOfAttempt(attempt);
  if (keeper) screen.every(LOOK_MS, look);
  if (keeper && contest?.terms) watchClosingTime(cabinet, screen, contest, endAtClosingTime);
  if (options.held) openPause(cabinet, pausing, follow);
  else if (options.ruling) {
    openTryCard(cabinet, attempt, options.ruling, () => openIntro(cabinet, run));
  } else openIntro(cabinet, run);
}
