// Everyone who is at a cabinet of this server, and what they share.
import { mkdirSync } from "node:fs";
import type { Caller, Club } from "../club/club.ts";
import { Presence } from "../club/presence.ts";
import type { ScreenRequest } from "../commands/remote/request.ts";
import { Cabinet, type Ending } from "../screens/cabinet.ts";
import { type CabinetContext, type Visitor, visitorContext } from "../screens/context.ts";
import { quietly } from "../store/files.ts";
import type { Port } from "../terminal/terminal.ts";
import { createKeySlots } from "./key-slots.ts";
import type { Limits } from "./limits.ts";

/** One visitor's cabinet. */
export interface Session {
  cabinet: Cabinet;
  presence: Presence;
  /** Saves what is in play and ends the session. It can be called again. */
  end(status: number): Ending;
}

export interface Sessions {
  /** In the order in which they came. */
  visitors(): Visitor[];
  open(port: Port, caller: Caller & { sshLine?: string }, request: ScreenRequest): Session;
  /** Gives a key its folder, or says why there is no room for one. */
  remember(caller: Caller): string | undefined;
  /** While the caller's last visit is still being saved: settles when it is, or after a long while. */
  stillSaving(caller: Caller): Promise<unknown> | undefined;
  /** Settles once the sessions that have ended have nothing left to write. */
  written(): Promise<unknown>;
}

/** A disk that hangs must not keep anyone out. */
const LONGEST_SAVE_MS = 20_000;

const NOT_REMEMBERED = {
  "full": "This arcade remembers no more keys, so you play as a guest.",
  "too soon": "Too many new keys came from your address this hour, so you play as a guest.",
};

export function createSessions(shared: CabinetContext, club: Club, limits: Limits): Sessions {
  const sessions = new Map<Session, { visitor: Visitor; folder?: string }>();
  const visitors = (): Visitor[] => [...sessions.values()].map(({ visitor }) => visitor);
  const slots = createKeySlots(club, limits, shared.clock.time);
  const writing = new Map<Promise<void>, string | undefined>();
  let lastNumber = 0;

  function placeFor({ key, origin }: Caller): { folder?: string; notice?: string } {
    if (key === undefined) return {};
    const folder = club.folderOf(key);
    const inUse = [...sessions.values()].flatMap((each) => each.folder ?? []);
    const verdict = slots.claim(folder, origin, inUse);
    return verdict === "granted" ? { folder } : { notice: NOT_REMEMBERED[verdict] };
  }

  function remember(caller: Caller): string | undefined {
    const { folder, notice } = placeFor(caller);
    if (folder === undefined) return notice;
    // At once, so that the next key finds the slot taken.
    quietly(() => mkdirSync(folder, { recursive: true }));
    slots.release(folder);
    return undefined;
  }

  const open: Sessions["open"] = (port, caller, request) => {
    const { folder, notice } = placeFor(caller);
    const visitor: Visitor = {
      number: ++lastNumber,
      isGuest: !folder,
      spectators: 0,
      name: () => cabinet.settings.name,
      match: () => cabinet.match,
      seat: () => cabinet.seat,
    };
    const cabinet: Cabinet = new Cabinet(port, {
      ...shared,
      ...visitorContext(club, folder && caller.key, request.overrides),
      sshLine: caller.sshLine,
      maxSavedBytes: limits.maxStored,
      others: () => visitors().filter((each) => each !== visitor),
    }, (own) => {
      if (notice) own.notify(notice);
      request.start(own);
    });
    const session: Session = {
      cabinet,
      presence: new Presence(club, caller, cabinet.settings.name),
      end(status: number): Ending {
        const ending = cabinet.close(status);
        if (!sessions.delete(session)) return ending;
        const written = new Promise<void>((resolve) => cabinet.writes.afterAll(resolve)).then(
          () => {
            writing.delete(written);
            session.presence.end();
            if (folder) slots.release(folder);
          },
        );
        writing.set(written, folder);
        return ending;
      },
    };
    sessions.set(session, { visitor, folder });
    cabinet.closed.then(({ status }) => session.end(status));
    return session;
  };

  function stillSaving({ key }: Caller): Promise<unknown> | undefined {
    const folder = key && club.folderOf(key);
    const own = [...writing].flatMap(([written, each]) =>
      folder && each === folder ? [written] : []
    );
    if (own.length === 0) return undefined;
    return new Promise<unknown>((resolve) => {
      const cancel = shared.clock.time.after(LONGEST_SAVE_MS, () => resolve(undefined));
      Promise.all(own).then(cancel).then(resolve);
    });
  }

  return { visitors, open, remember, stillSaving, written: () => Promise.all(writing.keys()) };
}
