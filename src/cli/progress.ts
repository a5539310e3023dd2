import process from "node:process";
import { finish, type Work } from "../engine/work.ts";

/** A shorter wait is not shown. */
const UNSEEN_MS = 500;
const REDRAW_MS = 100;
const ERASE_LINE = "\r\x1b[K";

/** Does `work` now. If that takes long, a terminal shows how far it has come. Ctrl-C ends it. */
export function withProgress<Result>(doing: string, work: Work<Result>): Result {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return finish(work);
  let dueAt = performance.now() + UNSEEN_MS;
  let isShown = false;
  try {
    for (;;) {
      const step = work.next();
      if (step.done) return step.value;
      if (performance.now() < dueAt) continue;
      process.stderr.write(`${ERASE_LINE}${doing}: ${Math.floor(step.value * 100)}%`);
      dueAt = performance.now() + REDRAW_MS;
      isShown = true;
    }
  } finally {
    if (isShown) process.stderr.write(ERASE_LINE);
  }
}
