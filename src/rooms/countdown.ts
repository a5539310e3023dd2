import type { Time } from "../terminal/time.ts";

/** Whole seconds until something happens. `ticked` hears of each, since screens may show them. */
export class Countdown {
  secondsLeft = Infinity;
  private cancel: (() => void) | undefined;

  constructor(private readonly time: Time, private readonly ticked: () => void) {}

  /** Takes the place of whatever it was counting down to. */
  start(seconds: number, action: () => void): void {
    this.stop();
    this.secondsLeft = seconds;
    this.cancel = this.time.after(1000, () => {
      if (seconds <= 1) return action();
      this.start(seconds - 1, action);
      this.ticked();
    });
  }

  stop(): void {
    this.cancel?.();
    this.secondsLeft = Infinity;
  }
}
