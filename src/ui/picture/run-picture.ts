// A run as every screen shows it: the status bar, the field and the stage's banner.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import { isPlaying } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { Color, INVERSE, type Look } from "../../graphics/color.ts";
import { fill, type Frame, type Span } from "../../graphics/frame.ts";
import type { Rect, Size } from "../../graphics/geometry.ts";
import { bannerCard, CLEAR_VIEW_TICKS, laneCard } from "./banner.ts";
import { Bar } from "./bar.ts";
import { cardLayer } from "./card.ts";
import { FieldPicture } from "./field-picture.ts";
import { drawLayers, type Layer } from "./layer.ts";
import { fieldIn, seatRowIn, sharedFieldIn } from "./layout.ts";
import { isRacing, leaderOf, panesOf, showsWhole } from "./panes.ts";
import { seatChips, seatRow } from "./seat-row.ts";
import { laneParts, type Remark, statusParts } from "./status-bar.ts";
import { ALONE, NOBODY, seatLabel, type Viewpoint } from "./viewpoint.ts";

/** A watcher stays with one lane for this long, however often the lead changes. */
const FOLLOW_TICKS = 4 * TICKS_PER_SECOND;
/** A rival's lane moves on this seldom, which leaves the link to the racer's own. */
const GLANCE_TICKS = 8;

/** What a picture is of, and for whom. */
export interface Showing {
  run: Run;
  look: Look;
  viewpoint: Viewpoint;
  /** Follows the score: the best score, or "DEMO". */
  beside: readonly Span[];
  /** A dialog takes the place of banners and cards. */
  isCovered?: boolean;
}

export interface LaidOut {
  layers: Layer[];
  /** The run whose field is shown first. */
  shown: Run;
}

/** One viewer's picture of runs. */
export class RunPicture {
  /** One for each pane of a race. Any other run needs only the first. */
  private readonly panes: { field: FieldPicture; head: Bar }[] = [];
  private readonly statusBar = new Bar();
  private readonly seatRow = new Bar();
  private followed = { seat: 0, since: -Infinity };

  /** The field alone. */
  fieldLayer(frame: Frame, area: Rect, run: Run, look: Look, own: readonly number[]): Layer {
    const [field] = placeOf(run, own[0] ?? 0);
    return this.pane(0).field.layer(frame, area, field, look, run.lanes ? ALONE.own : own);
  }

  /** All but the row of hints. Its fields go on moving, and its words stay as they are now. */
  layOut(frame: Frame, showing: Showing): LaidOut {
    const { run, look, viewpoint, isCovered } = showing;
    const laidOut = run.lanes ? this.layOutRace(frame, showing) : this.layOutField(frame, showing);
    if (run.ready > CLEAR_VIEW_TICKS && !isCovered) {
      const window = { x: 0, y: 0, width: frame.width, height: frame.height };
      laidOut.layers.push(cardLayer(window, bannerCard(run, viewpoint), look));
    }
    return laidOut;
  }

  /** Lays out and draws in one go, on a blank frame. */
  drawRun(frame: Frame, run: Run, look: Look, viewpoint: Viewpoint, beside: readonly Span[]): void {
    drawLayers(frame, this.layOut(frame, { run, look, viewpoint, beside }).layers);
  }

  private pane(index: number): { field: FieldPicture; head: Bar } {
    return this.panes[index] ??= { field: new FieldPicture(), head: new Bar() };
  }

  private statusLayer({ width }: Size, showing: Showing, seat: number, remark?: Remark): Layer {
    const { run, look, viewpoint: { own, watched }, beside } = showing;
    const parts = statusParts({ run, seat, own, watched, remark }, width, look, beside);
    return this.statusBar.layer({ x: 0, y: 0, width }, parts);
  }

  private seatLayer(window: Size, { run, look, viewpoint }: Showing): Layer {
    const row = { x: 0, y: seatRowIn(window, viewpoint.own.length > 0), width: window.width };
    return this.seatRow.layer(row, [[], seatRow(run, viewpoint, look, window.width), []]);
  }

  private layOutField(frame: Frame, showing: Showing): LaidOut {
    const { run, look, viewpoint: { own, watched } } = showing;
    const isShared = run.setup.seats > 1;
    const area = isShared ? sharedFieldIn(frame, own.length > 0) : fieldIn(frame);
    const layers = [
      this.fieldLayer(frame, area, run, look, own),
      this.statusLayer(frame, showing, own[0] ?? watched ?? 0),
    ];
    if (isShared) layers.push(this.seatLayer(frame, showing));
    return { layers, shown: run };
  }

  private follow(race: Run, watched: number | undefined): number {
    if (watched !== undefined && isRacing(race, [watched])) return watched;
    const { seat, since } = this.followed;
    const age = race.tick - since;
    const isOn = seat < race.setup.seats && isPlaying(race) && isPlaying(placeOf(race, seat)[0]);
    if (age >= 0 && age < FOLLOW_TICKS && isOn) return seat;
    this.followed = { seat: leaderOf(race), since: race.tick };
    return this.followed.seat;
  }

  private layOutRace(frame: Frame, showing: Showing): LaidOut {
    const { run: race, look, viewpoint, isCovered } = showing;
    const { own, watched, keysOf } = viewpoint;
    const isWatching = !isRacing(race, own);
    const followed = isWatching ? this.follow(race, watched) : own[0] ?? 0;
    const panes = panesOf(race, frame, look, own, followed);
    const headWidth = panes.find(({ hasHead }) => hasHead)?.width;
    const heads = headWidth ? seatChips(race, viewpoint, look, headWidth) : [];
    const isSplit = panes.length > 1 && panes.every(({ seat }) => own.includes(seat));
    const layers: Layer[] = [];
    panes.forEach((pane, index) => {
      const { field, head } = this.pane(index);
      const { seat, x, y, width, height } = pane;
      const isOwn = own.includes(seat);
      const [lane] = placeOf(race, seat);
      layers.push(field.layer(frame, pane, lane, look, isOwn ? ALONE.own : NOBODY, {
        isWhole: panes.length > 1 && showsWhole(pane),
        keys: keysOf?.(seat),
        glance: isOwn || isWatching ? undefined : () => Math.floor(race.tick / GLANCE_TICKS),
      }));
      const card = !isCovered && laneCard(race, seat);
      if (card) layers.push(cardLayer(pane, card, look));
      const above = { x, y: y - 1, width };
      if (isSplit) layers.push(head.layer(above, laneParts(race, seat, width, look)));
      else if (pane.hasHead) layers.push(head.layer(above, [[], heads[seat] ?? [], []]));
      const wall = { x: x - 1, y: y - 1, width: 1, height: height + 1 };
      if (x > 0) layers.push(() => fill(frame, wall, " ", Color.slate | INVERSE, Color.black));
    });
    if (!isSplit) {
      const label = seatLabel(viewpoint.names, followed);
      const remark = panes.length > 1
        ? []
        : [`Watching player ${label}`, `Watching ${label}`, label];
      layers.push(this.statusLayer(frame, showing, followed, isWatching ? remark : undefined));
    }
    if (own.length > 0 || panes.length === 1) layers.push(this.seatLayer(frame, showing));
    return { layers, shown: placeOf(race, followed)[0] };
  }
}
