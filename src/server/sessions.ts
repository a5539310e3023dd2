// Everyone who is at a cabinet of this server, and what they share.
import type { ScreenRequest } from "../commands/request.ts";
import { plural } from "../graphics/text.ts";
import { Cabinet, type Ending } from "../screens/cabinet.ts";
import type { Visitor } from "../screens/context.ts";
import { causeOf } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { openScoreboard } from "../store/scoreboard/board.ts";
import { createClock } from "../terminal/clock.ts";
import type { Port } from "../terminal/terminal.ts";
import type { Time } from "../terminal/time.ts";
import { createKeySlots } from "./key-slots.ts";
import type { Limits } from "./limits.ts";
import { folderOfKey, trimSavedRuns } from "./players.ts";

/** One visitor's cabinet. */
export interface Session {
  cabinet: Cabinet;
  /** The visitor's address, as `originOf` counts it. */
  origin: string;
  /** Saves what is in play and ends the session. It can be called again. */
  end(status: number): Ending;
}

export interface Caller {
  origin: string;
  /** The fingerprint of the key that logged in. A guest has none. */
  key?: string;
}

export interface Sessions {
  /** In the order in which they came. */
  visitors(): Visitor[];
  open(port: Port, caller: Caller, request: ScreenRequest): Session;
}

const NOT_REMEMBERED = {
  "full": "This arcade remembers no more keys, so you play as a guest.",
  "too soon": "Too many new keys came from your address this hour, so you play as a guest.",
};
const REPLACED = "You have connected again from elsewhere.";

export function createSessions(home: Home, limits: Limits, time: Time): Sessions {
  const shared = { home, board: openScoreboard(home.scores), clock: createClock(time) };
  const sessions = new Map<Session, { visitor: Visitor; folder?: string }>();
  const visitors = (): Visitor[] => [...sessions.values()].map(({ visitor }) => visitor);
  const slots = createKeySlots(home, limits, time);
  let lastNumber = 0;

  function placeFor({ key, origin }: Caller): { folder?: string; notice?: string } {
    if (key === undefined) return {};
    const folder = folderOfKey(home, key);
    const inUse = [...sessions.values()].flatMap((each) => each.folder ?? []);
    const verdict = slots.claim(folder, origin, inUse);
    return verdict === "granted" ? { folder } : { notice: NOT_REMEMBERED[verdict] };
  }

  /** A line that died unnoticed still holds the run that its player has come back for. */
  function endDeadSessions(folder: string): void {
    for (const [session, each] of sessions) {
      if (each.folder === folder && session.cabinet.terminal.pacer.isStalled()) {
        session.end(1).messages.push(REPLACED);
      }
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

  function open(port: Port, caller: Caller, request: ScreenRequest): Session {
    const { folder, notice } = placeFor(caller);
    if (folder) endDeadSessions(folder);
    const visitor: Visitor = {
      number: ++lastNumber,
      isGuest: !folder,
      spectators: 0,
      name: () => cabinet.settings.name,
      match: () => cabinet.match,
    };
    const cabinet: Cabinet = new Cabinet(port, {
      ...shared,
      playerFolder: folder,
      isShared: true,
      overrides: request.overrides,
      others: () => visitors().filter((each) => each !== visitor),
    }, (own) => {
      if (notice) own.notify(notice);
      request.start(own);
    });
    const session: Session = {
      cabinet,
      origin: caller.origin,
      end(status: number): Ending {
        const ending = cabinet.close(status);
        if (sessions.delete(session) && folder) {
          enforceStorage(folder, ending);
          slots.release(folder);
        }
        return ending;
      },
    };
    sessions.set(session, { visitor, folder });
    cabinet.closed.then(({ status }) => session.end(status));
    return session;
  }

  return { visitors, open };
}
