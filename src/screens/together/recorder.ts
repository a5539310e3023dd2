import type { Recorder } from "../../rooms/scores.ts";
import type { CabinetContext } from "../context.ts";
import { enterScore } from "../enter-score.ts";
import type { Writes } from "../writes.ts";

/** How a room's scores get to disk. One that is only renamed comes without its attempt. */
export function scoreRecorder(context: CabinetContext, writes: Writes): Recorder {
  return (score, attempt) =>
    attempt ? enterScore(context, writes, attempt, { score }) : writes.result({ score });
}
