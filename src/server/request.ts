// What a visitor's command line asks for.
import type { Cabinet, View } from "../screens/view.ts";
import type { Settings } from "../store/settings.ts";

export interface ScreenRequest {
  firstView(cabinet: Cabinet): View;
  overrides: Partial<Settings>;
}

/** Text that is printed, after which the visit is over. Lines end in "\n". */
export interface Answer {
  status: number;
  output?: string;
  message?: string;
}

export type Request = ScreenRequest | Answer;

const WRONG_CALL = 2;

export function refusal(message: string): Answer {
  return { status: WRONG_CALL, message: `arcade: ${message}\n` };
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
