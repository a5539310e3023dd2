// What a visitor's command line asks for.
import type { Command } from "commander";
import type { Lane } from "../../background/background.ts";
import { type JobArguments, type JobName, type JobResult, workOf } from "../../background/jobs.ts";
import type { Club } from "../../club/club.ts";
import { finish, type Work } from "../../engine/work.ts";
import type { Rooms } from "../../rooms/rooms.ts";
import type { Start } from "../../screens/cabinet.ts";
import type { Visitor } from "../../screens/context.ts";
import type { Scoreboard } from "../../store/scoreboard/board.ts";
import type { Settings } from "../../store/settings.ts";
import { EXIT, UsageError } from "../errors.ts";
import { lookOverrides } from "../options.ts";

export interface ScreenRequest {
  start: Start;
  overrides: Partial<Settings>;
}

/** Text that is printed, after which the visit is over. Lines end in "\n". */
export interface Answer {
  status: number;
  output?: string | Uint8Array;
  message?: string;
}

/** What a visitor's command is answered from. */
export interface Visit {
  board: Scoreboard;
  club: Club;
  /** The fingerprint of the key that logged in. A guest has none. */
  key?: string;
  hasTerminal: boolean;
  /** See `narrowWidth`. */
  narrow?: number;
  /** What `arcade serve` has, and a process for one visitor has not. */
  server?: {
    visitors: readonly Visitor[];
    rooms: Rooms;
    /** Gives the key a folder, or says why there is no room for one. */
    rememberKey(): string | undefined;
  };
}

/** A request that takes a while to work out, in this thread. */
interface SlowRequest {
  work: Work<Request>;
}

/** One that follows from a job in the background. Made by `afterJob`. */
interface JobRequest {
  lane: Lane;
  job: JobName;
  values: JobArguments<JobName>;
  resolve(take: () => unknown): Request;
}

export type Request = ScreenRequest | Answer | SlowRequest | JobRequest;

/** `resolve` may throw a UsageError, as a command's action may. */
export function afterJob<Name extends JobName>(
  lane: Lane,
  job: Name,
  values: JobArguments<Name>,
  resolve: (take: () => JobResult<Name>) => Request,
): JobRequest {
  return {
    lane,
    job,
    values,
    resolve(take): Request {
      try {
        return resolve(take as () => JobResult<Name>);
      } catch (error) {
        if (error instanceof UsageError) return refusal(error.message);
        throw error;
      }
    },
  };
}

/** For a process that has nobody else to hold up. */
export function resolveNow(request: Request): ScreenRequest | Answer {
  if ("work" in request) return resolveNow(finish(request.work));
  if (!("job" in request)) return request;
  return resolveNow(request.resolve(() => finish(workOf(request.job, request.values))));
}

export function folderOf({ club, key }: Visit): string | undefined {
  return key && club.folderOf(key);
}

export function failure(message: string): Answer {
  return { status: EXIT.failed, message: `arcade: ${message}\n` };
}

export function refusal(message: string): Answer {
  return { status: EXIT.usage, message: `arcade: ${message}\n` };
}

/** `term` is undefined where the client asked for no terminal. */
export function refuseScreen(term: string | undefined): Answer | undefined {
  if (term === undefined) {
    return refusal('this needs a terminal. Connect with "ssh -t", or try the command "help".');
  }
  return term === "dumb"
    ? refusal('a terminal of the kind "dumb" cannot draw a screen. Try the command "help".')
    : undefined;
}

export type Reply = (request: Request) => void;

export function screenRequest(command: Command, start: Start): ScreenRequest {
  return { start, overrides: lookOverrides(command) };
}

export function printed(lines: Iterable<string>): Answer {
  return { status: EXIT.done, output: [...lines, ""].join("\n") };
}
