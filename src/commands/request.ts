// What a visitor's command line asks for.
import type { Command } from "commander";
import type { JobResult } from "../background/jobs.ts";
import type { Work } from "../engine/work.ts";
import type { Start } from "../screens/cabinet.ts";
import type { Settings } from "../store/settings.ts";
import { EXIT } from "./errors.ts";
import { lookOverrides } from "./options.ts";

export interface ScreenRequest {
  start: Start;
  overrides: Partial<Settings>;
}

/** Text that is printed, after which the visit is over. Lines end in "\n". */
export interface Answer {
  status: number;
  output?: string;
  message?: string;
}

/** An answer that takes a while to work out. */
export interface SlowAnswer {
  work: Work<Answer>;
}

/** A request that depends on what the host has installed under `setName`. */
export interface Lookup {
  setName: string;
  resolve(found: JobResult<"loadInstalled">): ScreenRequest | Answer;
}

export type Request = ScreenRequest | Answer | SlowAnswer | Lookup;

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
