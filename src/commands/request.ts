// What a visitor's command line asks for.
import type { Work } from "../engine/work.ts";
import type { Start } from "../screens/cabinet.ts";
import type { Settings } from "../store/settings.ts";
import { EXIT } from "./errors.ts";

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

export type Request = ScreenRequest | Answer | SlowAnswer;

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
