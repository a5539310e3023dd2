/**
 * Long work that can be put down and taken up again. It yields how far it has come, from 0 to 1, at
 * least once in a millisecond or so, and may be dropped at any yield.
 */
export type Work<Result> = Generator<number, Result, void>;

/** Does all of it now, for a command that has nothing else to attend to. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
