// The element that shows a match. It draws straight into the frame, past blessed's cells, and keeps
// the match paused while its screen is covered. The field is drawn for every frame. All else is laid
// out ten times a second, and at once after a key or when the match stops.
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import type { Run } from "../engine/field.ts";
import type { GameEvent } from "../engine/game.ts";
import { Color } from "../graphics/color.ts";
import { type Frame, type Span, writeCentred } from "../graphics/frame.ts";
import type { Rect } from "../graphics/geometry.ts";
import type { Match, Viewer } from "../match/match.ts";
import { createBox, renderWith } from "./blessed.ts";
import type { Display } from "./display.ts";
import { drawLayers, type Layer } from "./picture/layer.ts";
import { hasHintRow, isNarrow, seatRowIn } from "./picture/layout.ts";
import { MessageRow } from "./picture/message-row.ts";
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

/** While a match moves, what is written about it is brought up to date this often. */
const LAYOUT_TICKS = 6;
/**
 * Where the hints and the row of seats want the same row, the hints have it for this long.
 * In a narrow window they come in pages, and have twice that.
 */
const KEYS_TICKS = 4 * TICKS_PER_SECOND;

export class Playfield implements Viewer {
  readonly isSpectator: boolean;
  match: Match | undefined;
  private readonly picture = new RunPicture();
  private readonly display: Display;
  private readonly messages: MessageRow;
  private stageStart = 0;
  /** At which the match came into view. */
  private firstTick = 0;
  /** Its `age` is in ticks of the clock, whatever the speed of the match. */
  private laidOut: { frame: Frame; version: number; age: number; layers: Layer[] } | undefined;

  constructor(private readonly screen: Screen<never>, private readonly options: PlayfieldOptions) {
    this.isSpectator = options.isSpectator ?? false;
    this.display = screen.host.display;
    this.messages = new MessageRow(screen, () => this.changed());
    const element = createBox(screen.element);
    screen.element.prepend(element);
    renderWith(element, () => this.render());
    screen.element.on("active", () => this.pauseIfCovered());
    element.on("destroy", () => this.match?.leave(this));
  }

  show(match: Match | undefined): void {
    this.match?.leave(this);
    this.match = match;
    this.firstTick = match?.run.tick ?? 0;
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
    if (this.laidOut) this.laidOut.age++;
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
    this.laidOut = undefined;
    // A match may have many spectators, and they draw in the time that the clock has for it.
    this.display.playfieldChanged(this.isSpectator);
  }

  failed(error: unknown): void {
    if (!this.isSpectator) this.screen.host.crash(error);
  }

  private newScene(): void {
    this.laidOut = undefined;
    this.stageStart = this.match?.run.stageStart ?? 0;
    if (!this.options.area) this.display.newScene();
  }

  private pauseIfCovered(): void {
    if (!this.isSpectator) this.match?.pause(this, !this.screen.isActive);
  }

  /** Whether the row of seats has taken the place of the hints. */
  private hasSeatsAtBottom({ run, isPaused }: Match, isPlayer: boolean): boolean {
    const { frame } = this.display;
    const keysTicks = isNarrow(frame.width) ? 2 * KEYS_TICKS : KEYS_TICKS;
    return run.setup.seats > 1 && !isPaused && run.tick - this.firstTick >= keysTicks &&
      seatRowIn(frame, isPlayer) === frame.height - 1;
  }

  private layOut(match: Match): Layer[] {
    const { picture, display: { frame, look } } = this;
    const { area, beside, own = NOBODY, keysOf, watched } = this.options;
    const { run } = match;
    if (area) return [picture.fieldLayer(frame, area(), run, look, own)];
    const { layers, shown } = picture.layOut(frame, {
      run,
      look,
      viewpoint: { own, names: match.names, keysOf, watched: watched?.() },
      beside: beside?.(run) ?? [],
      isCovered: match.isHeldFor(this),
    });
    const message = this.messages.layer(match.isPaused ? "" : messageOf(shown, frame.width), frame);
    if (message) layers.push(message);
    this.screen.usesBottomRow = !!message || !hasHintRow(frame) ||
      this.hasSeatsAtBottom(match, own.length > 0);
    return layers;
  }

  private render(): void {
    const { match, laidOut, display: { frame, version } } = this;
    if (!match) return;
    try {
      const isFresh = laidOut?.frame === frame && laidOut.version === version &&
        laidOut.age < LAYOUT_TICKS;
      this.laidOut = isFresh ? laidOut : { frame, version, age: 0, layers: this.layOut(match) };
      drawLayers(frame, this.laidOut.layers);
    } catch (error) {
      if (!this.isSpectator) throw error;
      // The fault lies in someone else's game, and must not end the spectator's visit.
      writeCentred(frame, frame.width / 2, frame.height >> 1, "No picture", Color.gray);
    }
  }
}
