// A run as every screen shows it: the status bar, the field and the stage's banner.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import type { Run } from "../../engine/field.ts";
import { isPlaying } from "../../engine/race.ts";
import { placeOf } from "../../engine/run.ts";
import { Color, INVERSE, type Look } from "../../graphics/color.ts";
import { fill, type Frame, type Span } from "../../graphics/frame.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { CLEAR_VIEW_TICKS, drawBanner, drawLaneCard } from "./banner.ts";
import { Bar } from "./bar.ts";
import { FieldPicture } from "./field-picture.ts";
import { fieldIn, seatRowIn, sharedFieldIn } from "./layout.ts";
import { isRacing, leaderOf, panesOf } from "./panes.ts";
import { seatChips, seatRow } from "./seat-row.ts";
import { type BarSubject, laneParts, statusParts } from "./status-bar.ts";
import { ALONE, NOBODY, seatLabel, type Viewpoint } from "./viewpoint.ts";

/** A watcher stays with one lane for this long, however often the lead changes. */
const FOLLOW_TICKS = 4 * TICKS_PER_SECOND;
/** A rival's lane moves on this seldom, which leaves the link to the racer's own. */
const GLANCE_TICKS = 8;

/** One viewer's picture of runs. */
export class RunPicture {
  /** One for each pane of a race. Any other run needs only the first. */
  private readonly panes: { field: FieldPicture; head: Bar }[] = [];
  private readonly statusBar = new Bar();
  private readonly seatRow = new Bar();
  private followed = { seat: 0, since: -Infinity };

  /** The field alone. `frame` is blank there. */
  drawField(frame: Frame, area: Rect, run: Run, look: Look, own: readonly number[]): void {
    const [field] = placeOf(run, own[0] ?? 0);
    this.pane(0).field.draw(frame, area, field, look, run.lanes ? ALONE.own : own);
  }

  /**
   * Draws all but the row of hints, and returns the run whose field it shows first. `beside` follows
   * the score: the best score, or "DEMO". A dialog takes the place of the banner.
   */
  drawRun(
    frame: Frame,
    run: Run,
    look: Look,
    viewpoint: Viewpoint,
    beside: readonly Span[],
    isCovered = false,
  ): Run {
    const shown = run.lanes
      ? this.drawRace(frame, run, look, viewpoint, beside, isCovered)
      : this.drawOneField(frame, run, look, viewpoint, beside);
    if (run.ready > CLEAR_VIEW_TICKS && !isCovered) drawBanner(frame, run, look, viewpoint);
    return shown;
  }

  private pane(index: number): { field: FieldPicture; head: Bar } {
    return this.panes[index] ??= { field: new FieldPicture(), head: new Bar() };
  }

  private drawStatusBar(
    frame: Frame,
    subject: BarSubject,
    look: Look,
    beside: readonly Span[],
  ): void {
    const { width } = frame;
    this.statusBar.draw(frame, { x: 0, y: 0, width }, statusParts(subject, width, look, beside));
  }

  private drawSeatRow(frame: Frame, run: Run, look: Look, viewpoint: Viewpoint): void {
    const { width, height } = frame;
    const row = { x: 0, y: seatRowIn(height, viewpoint.own.length > 0), width };
    this.seatRow.draw(frame, row, [[], seatRow(run, viewpoint, look, width), []]);
  }

  private drawOneField(
    frame: Frame,
    run: Run,
    look: Look,
    viewpoint: Viewpoint,
    beside: readonly Span[],
  ): Run {
    const { own, watched } = viewpoint;
    const isShared = run.setup.seats > 1;
    const area = isShared ? sharedFieldIn(frame, own.length > 0) : fieldIn(frame);
    this.drawField(frame, area, run, look, own);
    this.drawStatusBar(frame, { run, seat: own[0] ?? watched ?? 0, own, watched }, look, beside);
    if (isShared) this.drawSeatRow(frame, run, look, viewpoint);
    return run;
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

  private drawRace(
    frame: Frame,
    race: Run,
    look: Look,
    viewpoint: Viewpoint,
    beside: readonly Span[],
    isCovered: boolean,
  ): Run {
    const { own, watched, keysOf } = viewpoint;
    const isWatching = !isRacing(race, own);
    const followed = isWatching ? this.follow(race, watched) : own[0] ?? 0;
    const panes = panesOf(race, frame, look, own, followed);
    const headWidth = panes.find(({ hasHead }) => hasHead)?.width;
    const heads = headWidth ? seatChips(race, viewpoint, look, headWidth) : [];
    const isSplit = panes.length > 1 && panes.every(({ seat }) => own.includes(seat));
    panes.forEach((pane, index) => {
      const { field, head } = this.pane(index);
      const { seat, x, y, width, height } = pane;
      const isOwn = own.includes(seat);
      field.draw(frame, pane, placeOf(race, seat)[0], look, isOwn ? ALONE.own : NOBODY, {
        isWhole: panes.length > 1,
        keys: keysOf?.(seat),
        glance: isOwn || isWatching ? undefined : Math.floor(race.tick / GLANCE_TICKS),
      });
      if (!isCovered) drawLaneCard(frame, pane, race, look);
      const above = { x, y: y - 1, width };
      if (isSplit) head.draw(frame, above, laneParts(race, seat, width, look));
      else if (pane.hasHead) head.draw(frame, above, [[], heads[seat] ?? [], []]);
      if (x === 0) return;
      const wall = { x: x - 1, y: y - 1, width: 1, height: height + 1 };
      fill(frame, wall, " ", Color.slate | INVERSE, Color.black);
    });
    if (!isSplit) {
      const onShow = panes.length > 1
        ? ""
        : `Watching player ${seatLabel(viewpoint.names, followed)}`;
      const remark = isWatching ? onShow : undefined;
      this.drawStatusBar(frame, { run: race, seat: followed, own, watched, remark }, look, beside);
    }
    if (own.length > 0 || panes.length === 1) this.drawSeatRow(frame, race, look, viewpoint);
    return placeOf(race, followed)[0];
  }
}
