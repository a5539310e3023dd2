// Lets the mouse stand in for Left, Right and Fire. The run gets ordinary buttons, so its replay
// does not depend on the window.
import { type Buttons, FIRE, LEFT, NONE, RIGHT } from "../engine/buttons.ts";
import { placeOf } from "../engine/run.ts";
import type { Size } from "../graphics/geometry.ts";
import type { Mouse } from "../terminal/keys/mouse.ts";
import type { Seat } from "./seats.ts";

/** A click takes the steering and a key takes it back, so that a bumped mouse costs no life. */
export class Pointer {
  private column: number | undefined;
  private isDown = false;
  private isClicked = false;

  get isSteering(): boolean {
    return this.column !== undefined;
  }

  follow({ action, x, button }: Mouse): void {
    if (action !== "press" && !this.isSteering) return;
    this.column = x;
    this.isDown = button === "left" && action !== "release";
    this.isClicked ||= action === "press";
  }

  yieldTo(key: Buttons): void {
    if (!(key & (LEFT | RIGHT))) return;
    this.column = undefined;
    this.letGo();
  }

  /** For when the button may have come up unreported. */
  letGo(): void {
    this.isDown = this.isClicked = false;
  }

  /** `keyboard`, with the mouse beside it. */
  seat(keyboard: Seat, field: (seat: number) => Size): Seat {
    return {
      wantsTick: keyboard.wantsTick,
      buttons: (run, seat) => {
        const keys = keyboard.buttons(run, seat);
        if (this.column === undefined) return keys;
        const [{ state }, place] = placeOf(run, seat);
        const way = run.game.steerTo?.(state, place, this.column, field(seat)) ?? NONE;
        const fire = this.isDown || this.isClicked ? FIRE : NONE;
        this.isClicked = false;
        return keys & ~(LEFT | RIGHT) | way | fire;
      },
    };
  }
}
