// Everyone who is at a cabinet of this server, and what they share.
import { plural } from "../graphics/text.ts";
import { type Ending, openCabinet, type Session } from "../screens/cabinet.ts";
import { type Lobby, lobbyItem } from "../screens/lobby.ts";
import type { Cabinet } from "../screens/view.ts";
import type { Visitor } from "../screens/watch.ts";
import { causeOf } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { openScoreboard } from "../store/tables.ts";
import { createClock } from "../terminal/clock.ts";
import type { Port } from "../terminal/terminal.ts";
import type { Time } from "../terminal/time.ts";
import type { Limits } from "./limits.ts";
import { folderOfKey, hasRoomFor, trimSavedRuns } from "./players.ts";
import type { ScreenRequest } from "./request.ts";

/** One visitor's cabinet. */
export interface Seat {
  session: Session;
  /** True while the terminal has left what was sent to it unconfirmed for too long. */
  isStalled(): boolean;
  /** Saves what is in play and frees the seat. It can be called again. */
  leave(status: number): Ending;
}

export interface Hall {
  lobby: Lobby;
  /** `key` is a fingerprint, or undefined for a guest. */
  seat(port: Port, key: string | undefined, request: ScreenRequest): Seat;
}

const NOT_REMEMBERED = "This arcade remembers no more keys, so you play as a guest.";
const REPLACED = "You have connected again from elsewhere.";

export function createHall(home: Home, limits: Limits, time: Time): Hall {
  const shared = { home, board: openScoreboard(home.scores), clock: createClock(time) };
  const seats = new Map<Seat, { visitor: Visitor; folder?: string }>();
  const lobby: Lobby = { visitors: () => [...seats.values()].map(({ visitor }) => visitor) };
  let lastNumber = 0;

  function folderFor(key: string): string | undefined {
    const folder = folderOfKey(home, key);
    const inUse = [...seats.values()].flatMap((each) => each.folder ?? []);
    return hasRoomFor(home, folder, inUse, limits.maxKeys) ? folder : undefined;
  }

  /** A line that died unnoticed still holds the run that its player has come back for. */
  function freeDeadSeats(folder: string): void {
    for (const [seat, each] of seats) {
      if (each.folder === folder && seat.isStalled()) seat.leave(1).messages.push(REPLACED);
    }
  }

  function enforceStorage(folder: string, ending: Ending): void {
    try {
      const removed = trimSavedRuns(folder, limits.maxStored);
      if (removed === 0) return;
      ending.messages.push(
        `But this arcade keeps only ${limits.maxStored} bytes for each player, so it dropped ` +
          `${plural(removed, "unfinished run")}.`,
      );
    } catch (error) {
      ending.error ??= new Error(`cannot trim ${folder}: ${causeOf(error)}`);
    }
  }

  function seat(port: Port, key: string | undefined, request: ScreenRequest): Seat {
    const folder = key === undefined ? undefined : folderFor(key);
    if (folder) freeDeadSeats(folder);
    let cabinet: Cabinet | undefined;
    const session = openCabinet(port, {
      ...shared,
      playerFolder: folder,
      isShared: true,
      overrides: request.overrides,
      menuItems: (own) => [lobbyItem(own, lobby)],
    }, (own) => {
      cabinet = own;
      if (key !== undefined && !folder) own.notify(NOT_REMEMBERED);
      return request.firstView(own);
    });
    const taken: Seat = {
      session,
      isStalled: () => cabinet?.terminal.pacer.isStalled() ?? false,
      leave(status: number): Ending {
        const ending = session.close(status);
        if (seats.delete(taken) && folder) enforceStorage(folder, ending);
        return ending;
      },
    };
    const visitor: Visitor = {
      number: ++lastNumber,
      isGuest: !folder,
      cabinet: () => cabinet,
      activity: session.activity,
      watchers: 0,
    };
    seats.set(taken, { visitor, folder });
    session.closed.then(({ status }) => taken.leave(status));
    return taken;
  }

  return { lobby, seat };
}
