// The element that shows a match. It draws straight into the frame, past blessed's cells, and keeps
// the match paused while its screen is covered.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import type { GameEvent } from "../engine/game.ts";
import { Color, INVERSE } from "../graphics/color.ts";
import { type Span, writeCentred } from "../graphics/frame.ts";
import type { Rect } from "../graphics/geometry.ts";
import type { Match, Viewer } from "../match/match.ts";
import { createBox, renderWith } from "./blessed.ts";
import type { Display } from "./display.ts";
import { drawBand } from "./notices.ts";
import { hasHintRow, seatRowIn } from "./picture/layout.ts";
import { messageOf } from "./picture/messages.ts";
import { RunPicture } from "./picture/run-picture.ts";
import { NOBODY, type Viewpoint } from "./picture/viewpoint.ts";
import type { Screen } from "./screen.ts";

export interface PlayfieldOptions {
  /** A part of the window for the field alone. Without one, the run and its status bar fill it. */
  area?(): Rect;
  /** Follows the score in the status bar. */
  beside?(run: Run): readonly Span[];
  isSpectator?: boolean;
  /** The seats that are played at this terminal. */
  own?: readonly number[];
  keysOf?: Viewpoint["keysOf"];
  watched?(): number | undefined;
  ticked?(run: Run, events: readonly GameEvent[]): void;
}

/** Where the hints and the row of seats want the same row, the hints have it for this long. */
const KEYS_TICKS = 4 * TICKS_PER_SECOND;

export class Playfield implements Viewer {
  readonly isSpectator: boolean;
  match: Match | undefined;
  private readonly picture = new RunPicture();
  private readonly display: Display;
  private stageStart = 0;

  constructor(private readonly screen: Screen<never>, private readonly options: PlayfieldOptions) {
    this.isSpectator = options.isSpectator ?? false;
    this.display = screen.host.display;
    const element = createBox(screen.element);
    screen.element.prepend(element);
    renderWith(element, () => this.render());
    screen.element.on("active", () => this.pauseIfCovered());
    element.on("destroy", () => this.match?.leave(this));
  }

  show(match: Match | undefined): void {
    this.match?.leave(this);
    this.match = match;
    this.pauseIfCovered();
    match?.join(this);
    this.newScene();
    this.display.playfieldChanged();
  }

  isBehind(): boolean {
    return this.display.isBehind();
  }

  skipsNextTick(): boolean {
    return this.display.skipsNextTick();
  }

  ticked(events: readonly GameEvent[]): void {
    const { match } = this;
    if (!match) return;
    this.screen.host.guarded(() => {
      if (match.run.stageStart !== this.stageStart) this.newScene();
      this.display.ticked();
      this.options.ticked?.(match.run, events);
      if (this.display.terminal.pacer.isStalled() && this.screen.host.top === this.screen) {
        this.screen.spec.interrupt?.();
      }
    });
  }

  changed(): void {
    // A match may have many spectators, and they draw in the time that the clock has for it.
    this.display.playfieldChanged(this.isSpectator);
  }

  failed(error: unknown): void {
    if (!this.isSpectator) this.screen.host.crash(error);
  }

  private newScene(): void {
    this.stageStart = this.match?.run.stageStart ?? 0;
    if (!this.options.area) this.display.newScene();
  }

  private pauseIfCovered(): void {
    if (!this.isSpectator) this.match?.pause(this, !this.screen.isActive);
  }

  /** It takes the bottom row, since anywhere on the field it could hide a threat. */
  private drawMessage({ run, isPaused }: Match, shown: Run, isPlayer: boolean): void {
    const { frame } = this.display;
    const message = isPaused ? "" : messageOf(shown);
    const hasSeatsThere = run.setup.seats > 1 && !isPaused && run.tick >= KEYS_TICKS &&
      seatRowIn(frame.height, isPlayer) === frame.height - 1;
    this.screen.usesBottomRow = !!message || hasSeatsThere || !hasHintRow(frame.height);
    if (message) drawBand(frame, frame.height - 1, message, Color.yellow | INVERSE);
  }

  private render(): void {
    const { match, picture, display: { frame, look } } = this;
    const { area, beside, own = NOBODY, keysOf, watched } = this.options;
    if (!match) return;
    try {
      if (area) picture.drawField(frame, area(), match.run, look, own);
      else {
        const shown = picture.drawRun(
          frame,
          match.run,
          look,
          { own, names: match.names, keysOf, watched: watched?.() },
          beside?.(match.run) ?? [],
          match.isHeldFor(this),
        );
        this.drawMessage(match, shown, own.length > 0);
      }
    } catch (error) {
      if (!this.isSpectator) throw error;
      // The fault lies in someone else's game, and must not end the spectator's visit.
      writeCentred(frame, frame.width / 2, frame.height >> 1, "No picture", Color.gray);
    }
  }
}
