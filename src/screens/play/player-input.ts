// The keys and the mouse of the person at a cabinet, as the seat of a match, and what they are told
// about them.
import type { Buttons } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import type { Look } from "../../graphics/color.ts";
import type { Frame } from "../../graphics/frame.ts";
import { Pointer } from "../../match/pointer.ts";
import { keyboardSeat, type Seat } from "../../match/seats.ts";
import { buttonOf } from "../../terminal/keys/bindings.ts";
import { type Controls, createControls, needsReleases } from "../../terminal/keys/controls.ts";
import type { Key } from "../../terminal/keys/input.ts";
import type { Mouse } from "../../terminal/keys/mouse.ts";
import { sharedButtonOf, type Side } from "../../terminal/keys/shared-keys.ts";
import type { MouseReports } from "../../terminal/sequences.ts";
import { commandHints, type Hint } from "../../ui/hints.ts";
import type { Layer } from "../../ui/picture/layer.ts";
import { fieldIn } from "../../ui/picture/layout.ts";
import { panesOf } from "../../ui/picture/panes.ts";
import type { Cabinet } from "../cabinet.ts";
import { aboutInPlay, gameHints, type HintsInTurn, hintsInTurn } from "./key-hints.ts";
import { howToMove, isLessonTime, lessonLayer } from "./lesson.ts";

/** What the player is told of their keys, and what that was made for. */
interface Teaching {
  look: Look;
  frame: Frame;
  hasReleases: boolean;
  hints: HintsInTurn;
  lesson: Layer;
}

export class PlayerInput {
  readonly seat: Seat;
  private readonly controls: Controls;
  private readonly pointer = new Pointer();
  private shown: Teaching | undefined;

  /** With a `side` they share the keyboard, and have only that side's keys. */
  constructor(
    private readonly cabinet: Cabinet,
    private readonly run: Run,
    private readonly side?: Side,
  ) {
    const { settings, terminal, screens, context: { clock } } = cabinet;
    const { about } = run.game;
    let isOwnAutofireOn = settings.autofire === "on";
    const isAutofireOn = (): boolean =>
      side === undefined ? settings.autofire === "on" : isOwnAutofireOn;
    this.controls = createControls({
      kind: about.controls,
      now: clock.time.now,
      cannonMode: () => settings.cannon,
      promisesReleases: () => needsReleases(about) && !!terminal.abilities.releases,
      autofire: {
        isOn: isAutofireOn,
        toggle: (): void => {
          isOwnAutofireOn = !isAutofireOn();
          if (side === undefined) cabinet.remember({ autofire: isOwnAutofireOn ? "on" : "off" });
          this.shown = undefined;
        },
      },
    });
    const keyboard = keyboardSeat(this.controls, terminal.pacer.roundTrip);
    this.seat = this.pointer.seat(keyboard, (seat) => {
      const [lane] = run.lanes ? panesOf(run, terminal.size(), screens.display.look, [seat]) : [];
      return lane ?? fieldIn(terminal.size());
    });
  }

  buttonOf({ name }: Key): Buttons {
    const { side, cabinet: { settings: { keys, sharedKeys } } } = this;
    return side === undefined ? buttonOf(name, keys) : sharedButtonOf(name, side, sharedKeys);
  }

  /** Says whether a press is waiting for its tick. */
  key(key: Key): boolean {
    const button = this.buttonOf(key);
    if (key.action === "press") this.pointer.yieldTo(button);
    this.controls.key(key, button);
    return this.controls.hasPresses();
  }

  /** Says whether a click is waiting for its tick. */
  mouse(mouse: Mouse): boolean {
    const { action, button } = mouse;
    if (action === "wheel" || (action !== "move" && button && button !== "left")) return false;
    this.pointer.follow(mouse);
    return action === "press";
  }

  mouseReports(): MouseReports {
    const isSplit = !!this.run.lanes && this.side !== undefined;
    if (!this.run.game.steerTo || isSplit) return "none";
    return this.pointer.isSteering ? "motion" : "clicks";
  }

  /** For after a pause, in which keys may have been let go or bound anew. */
  reset(): void {
    this.controls.clear();
    this.pointer.letGo();
    this.shown = undefined;
  }

  hints(look: Look): readonly Hint[] {
    return this.teaching(look).hints(this.run.tick);
  }

  drawLesson(frame: Frame, look: Look): void {
    if (isLessonTime(this.run)) this.teaching(look).lesson(frame);
  }

  private teaching(look: Look): Teaching {
    const { run, shown, cabinet: { settings, screens: { display: { frame } } } } = this;
    const hasReleases = this.controls.hasReleases();
    if (shown?.look === look && shown.frame === frame && shown.hasReleases === hasReleases) {
      return shown;
    }
    const own = gameHints(aboutInPlay(run), settings, hasReleases, look);
    const lesson = howToMove(run.game.about, settings, hasReleases, this.side !== undefined);
    return this.shown = {
      look,
      frame,
      hasReleases,
      hints: hintsInTurn(own, commandHints(settings.keys), frame.width),
      lesson: lessonLayer(frame, lesson, !!run.game.steerTo && settings.mouse === "on"),
    };
  }
}
