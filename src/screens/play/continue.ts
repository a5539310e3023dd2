// Going on with a saved run: getting hold of it, and playing it up to where it was.
import type { Done, Task } from "../../background/slices.ts";
import { Color } from "../../graphics/color.ts";
import type { Attempt } from "../../store/attempt.ts";
import { askForLock, type FileLock, isLocked, tryLock } from "../../store/file-lock.ts";
import { causeOf, exists } from "../../store/files.ts";
import { attemptOf, type CheckedReplay } from "../../store/replays.ts";
import { isOutranked, type SavedRun } from "../../store/saved-runs.ts";
import { noOrYes, openDialog } from "../../ui/dialog.ts";
import { wrapped } from "../../ui/line.ts";
import { waitFor } from "../../ui/waiting.ts";
import type { Cabinet } from "../cabinet.ts";
import type { HeldSave } from "./keeper.ts";

type OnFetched = (attempt: Attempt, held: HeldSave) => void;

/** How long another window gets to hand a run over. */
const HANDOVER_MS = 5000;
const TRY_EVERY_MS = 50;
const OVER = "That run has been finished or discarded already.";
const STUCK = "That run is open in another window, which is suspended or cannot save it.";

/** Says whether it is on its way out, and tells the player why not. */
export function discardUnlessInPlay(cabinet: Cabinet, saved: SavedRun): boolean {
  const { context: { home, playerFolder = home.folder }, settings: { name }, writes } = cabinet;
  let isRefused = false;

  function refuse(cause: string): void {
    isRefused = true;
    cabinet.notify(`The run was not discarded: ${cause}.`);
  }

  const lock = tryLock(saved.path);
  if (!lock) refuse("it is in play in another window");
  else {
    writes.run("abandonSavedRun", [{ home, playerFolder, name }, saved], (take) => {
      lock.release();
      try {
        take();
      } catch (error) {
        refuse(causeOf(error));
      }
    });
  }
  return !isRefused;
}

function offerToDiscard(cabinet: Cabinet, saved: SavedRun, error: unknown): void {
  const cause = causeOf(error).replace(/^.*?cannot play this replay: /, "");
  const width = Math.min(64, cabinet.terminal.size().width - 4);
  openDialog(cabinet.screens, {
    title: "CANNOT CONTINUE",
    color: Color.red,
    lines: [
      ...wrapped(`This run cannot be played: ${cause}.`, width).slice(0, 8),
      "Discard it? (y/n)",
    ],
    choices: noOrYes("keep it", "discard it", saved),
  }, (chosen) => chosen && discardUnlessInPlay(cabinet, chosen));
}

function awaitHandover(
  { context: { clock: { time } } }: Cabinet,
  path: string,
  done: Done<FileLock | undefined>,
): Task {
  const start = time.now();
  const progress = (): number => (time.now() - start) / HANDOVER_MS;
  let cancel = (): void => {};
  const attempt = (): void => {
    const lock = tryLock(path);
    askForLock(path, !lock && progress() < 1);
    if (lock || progress() >= 1) return done(() => lock);
    const stop = time.after(TRY_EVERY_MS, () => {
      cancel = (): void => {};
      attempt();
    });
    cancel = (): void => {
      stop();
      askForLock(path, false);
    };
  };
  attempt();
  return { progress, cancel: () => cancel() };
}

function load(cabinet: Cabinet, saved: SavedRun, lock: FileLock, fetched: OnFetched): void {
  const { context: { background, board }, screens } = cabinet;
  const { path, id } = saved;

  function open(take: () => CheckedReplay): void {
    let checked: CheckedReplay;
    try {
      checked = take();
    } catch (error) {
      lock.release();
      return exists(path) ? offerToDiscard(cabinet, saved, error) : cabinet.notify(OVER);
    }
    if (!isOutranked({ id, end: checked.stored.end }, board)) {
      return fetched(attemptOf(checked, id), { path, lock, score: board.find(id) });
    }
    lock.release();
    cabinet.writes.run("discardSavedRun", [path], () => {});
    cabinet.notify(OVER);
  }

  waitFor<void>(screens, {
    doing: "Reading the scores",
    start: (done) => background.slice(board.catchUp(), done),
    cancelled: lock.release,
    ready: () =>
      waitFor<CheckedReplay>(screens, {
        doing: "Playing up to where you were",
        start: (done) => background.run("replays", "loadReplay", [path], done),
        cancelled: lock.release,
        ready: open,
      }),
  });
}

function takeOver(cabinet: Cabinet, saved: SavedRun, fetched: OnFetched): void {
  waitFor<FileLock | undefined>(cabinet.screens, {
    doing: "Fetching it from the other window",
    start: (done) => awaitHandover(cabinet, saved.path, done),
    ready(take): void {
      const lock = take();
      if (lock) load(cabinet, saved, lock, fetched);
      else cabinet.notify(STUCK);
    },
  });
}

export function fetchRun(cabinet: Cabinet, saved: SavedRun, fetched: OnFetched): void {
  // On a server the other window is most likely this very player's, on a line that has died.
  if (cabinet.context.isShared || !isLocked(saved.path)) {
    return takeOver(cabinet, saved, fetched);
  }
  openDialog(cabinet.screens, {
    title: "IN PLAY",
    lines: [
      "That run has already been continued,",
      "or is still open, in another window.",
      "Move it here? (y/n)",
    ],
    choices: noOrYes("leave it there", "move it here", saved),
  }, (chosen) => chosen && takeOver(cabinet, chosen, fetched));
}
