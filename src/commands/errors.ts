// Wrong calls and exit statuses.
import { printable } from "../graphics/text.ts";

/** A command was called wrongly. Its message is ready to show. */
export class UsageError extends Error {}

export const EXIT = { done: 0, failed: 1, usage: 2 } as const;

/** Commander's messages quote what was typed, on one line or two. */
export function commanderMessage(text: string): string {
  return text.replace(/^error:/, "arcade:").split("\n").map(printable).join("\n");
}
