// Everyone who is at a cabinet of this server, and what they share.
import type { ScreenRequest } from "../commands/request.ts";
import { Cabinet, type Ending } from "../screens/cabinet.ts";
import type { CabinetContext, Visitor } from "../screens/context.ts";
import type { Port } from "../terminal/terminal.ts";
import { createKeySlots } from "./key-slots.ts";
import type { Limits } from "./limits.ts";
import { folderOfKey } from "./players.ts";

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
  sshLine?: string;
}

export interface Sessions {
  /** In the order in which they came. */
  visitors(): Visitor[];
  open(port: Port, caller: Caller, request: ScreenRequest): Session;
  /** Settles once the sessions that have ended have nothing left to write. */
  written(): Promise<unknown>;
}

const NOT_REMEMBERED = {
  "full": "This arcade remembers no more keys, so you play as a guest.",
  "too soon": "Too many new keys came from your address this hour, so you play as a guest.",
};

export function createSessions(shared: CabinetContext, limits: Limits): Sessions {
  const { home, clock: { time } } = shared;
  const sessions = new Map<Session, { visitor: Visitor; folder?: string }>();
  const visitors = (): Visitor[] => [...sessions.values()].map(({ visitor }) => visitor);
  const slots = createKeySlots(home, limits, time);
  const writing = new Set<Promise<void>>();
  let lastNumber = 0;

  function placeFor({ key, origin }: Caller): { folder?: string; notice?: string } {
    if (key === undefined) return {};
    const folder = folderOfKey(home, key);
    const inUse = [...sessions.values()].flatMap((each) => each.folder ?? []);
    const verdict = slots.claim(folder, origin, inUse);
    return verdict === "granted" ? { folder } : { notice: NOT_REMEMBERED[verdict] };
  }

  function open(port: Port, caller: Caller, request: ScreenRequest): Session {
    const { folder, notice } = placeFor(caller);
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
      sshLine: caller.sshLine,
      maxSavedBytes: limits.maxStored,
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
        if (!sessions.delete(session)) return ending;
        const written = new Promise<void>((resolve) => cabinet.writes.afterAll(resolve)).then(
          () => {
            writing.delete(written);
            if (folder) slots.release(folder);
          },
        );
        writing.add(written);
        return ending;
      },
    };
    sessions.set(session, { visitor, folder });
    cabinet.closed.then(({ status }) => session.end(status));
    return session;
  }

  return { visitors, open, written: () => Promise.all(writing) };
}
