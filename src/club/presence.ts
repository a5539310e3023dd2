// Who is here, for the host's commands, which run in another process.
//
// Each visitor at a screen has a small file in `online/`, and holds its lock.
// A file whose lock is free is left from a crash, and asking for the lock is a kick.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { askForLock, type FileLock, isLocked, tryLock } from "../store/file-lock.ts";
import { isRecord, namesIn, newId, quietly, readPlain } from "../store/files.ts";
import type { Home } from "../store/home.ts";
import { BANNED, type Caller, type Club } from "./club.ts";

export interface Present extends Caller {
  /** What they go by just now, which for a guest is no claim. */
  name: string;
  path: string;
}

const FORMAT_VERSION = 1;
const ENDING = ".json";
const KICKED = "the host has ended your visit";

function onlineFolder(home: Home): string {
  return join(home.folder, "online");
}

/** One visitor's entry. In a home that cannot be written it is missing, and only bans work. */
export class Presence {
  private readonly path: string;
  private readonly lock: FileLock | undefined;
  private name: string | undefined;

  constructor(private readonly club: Club, private readonly caller: Caller, name: string) {
    this.path = join(onlineFolder(club.home), newId() + ENDING);
    quietly(() => mkdirSync(onlineFolder(club.home), { recursive: true }));
    this.lock = tryLock(this.path);
    this.show(name);
  }

  /** Call once a second. Says why the visit must end, if it must. */
  check(name: string): string | undefined {
    this.show(name);
    if (this.club.isBanned(this.caller)) return BANNED;
    return this.lock?.isWanted() ? KICKED : undefined;
  }

  end(): void {
    quietly(() => rmSync(this.path));
    this.lock?.release();
  }

  private show(name: string): void {
    if (name === this.name) return;
    this.name = name;
    const { key, origin } = this.caller;
    quietly(() =>
      writeFileSync(this.path, JSON.stringify({ v: FORMAT_VERSION, key, origin, name }))
    );
  }
}

/** Also clears away what a crash has left. */
export function whoIsHere(home: Home): Present[] {
  const folder = onlineFolder(home);
  return namesIn(folder).filter((name) => name.endsWith(ENDING)).flatMap((file) => {
    const path = join(folder, file);
    if (!isLocked(path)) {
      for (const each of [path, `${path}.lock`]) quietly(() => rmSync(each));
      return [];
    }
    const fields: unknown = quietly(() =>
      JSON.parse(new TextDecoder().decode(readPlain(path, 1024)))
    );
    if (!isRecord(fields) || fields.v !== FORMAT_VERSION) return [];
    const key = typeof fields.key === "string" ? fields.key : undefined;
    return { path, key, origin: `${fields.origin}`, name: `${fields.name}` };
  });
}

export function kick({ path }: Present): void {
  askForLock(path, true);
}
