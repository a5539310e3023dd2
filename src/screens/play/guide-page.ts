// A page on a game: its rules and its figures, which scroll where the window is too small for them,
// and its keys, which stay at the foot.
import type { About, GuideEntry } from "../../engine/game.ts";
import { STEP } from "../../engine/grid.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { createFrame, type Frame, paste, write, writeSpans } from "../../graphics/frame.ts";
import { clamp, type Point } from "../../graphics/geometry.ts";
import { drawSprite } from "../../graphics/sprite.ts";
import type { Bindings } from "../../terminal/keys/bindings.ts";
import type { Key } from "../../terminal/keys/input.ts";
import { keyLabels } from "../../ui/hints.ts";
import { type Line, span, spansOf, wrappedLines } from "../../ui/line.ts";
import { moveOf } from "../../ui/navigation.ts";
import type { Panel } from "../../ui/panel.ts";
import type { ScreenSpec } from "../../ui/screen.ts";

const INSIDE = { width: 76, height: 20 };
/** Where the figures start on a page that has all its room. */
const GUIDE_TOP = 6;
const ENTRY = { width: 38, height: 3 };
const SPRITE_WIDTH = 12;

/** Rules come in lines that may end within a sentence. Those are joined before they wrap anew. */
export function reflowed(lines: readonly Line[], width: number): Line[] {
  const rows = wrappedLines(lines, width);
  if (rows.length === lines.length) return rows;
  const joined: Line[] = [];
  for (const line of lines) {
    const last = joined.at(-1);
    const goesOn = typeof line === "string" && typeof last === "string" && /^[a-z]/.test(line);
    if (goesOn) joined[joined.length - 1] = `${last} ${line}`;
    else joined.push(line);
  }
  return wrappedLines(joined, width);
}

/** All that scrolls. */
function drawBody(lines: readonly Line[], guide: readonly GuideEntry[], width: number): Frame {
  const columns = Math.max(1, Math.floor(width / ENTRY.width));
  const rows = Math.ceil(guide.length / columns);
  const indent = width < INSIDE.width ? 0 : 1;
  const text = reflowed(lines, width - indent);
  const top = Math.max(text.length + 1, GUIDE_TOP + (rows < 4 ? 1 : 0));
  const body = createFrame({ width, height: top + rows * ENTRY.height - 1 });
  text.forEach((line, row) => writeSpans(body, indent, row, spansOf(line)));
  guide.forEach(({ sprite, name, note }, index) => {
    const x = Math.floor(index / rows) * ENTRY.width;
    const y = top + (index % rows) * ENTRY.height;
    drawSprite(body, sprite, x + ((SPRITE_WIDTH - sprite.width) >> 1), y);
    write(body, x + SPRITE_WIDTH + 2, y, name, Color.white | BOLD);
    write(body, x + SPRITE_WIDTH + 2, y + 1, note, Color.gray);
  });
  return body;
}

/** A rule across the page that names the keys which bring more into view. */
function moreLine(ways: string[], width: number, look: Look): Line {
  const words = ` ${keyLabels(ways, look)} for more `;
  const rule = span((look.unicode ? "─" : "-").repeat((width - words.length) >> 1), Color.slate);
  return [rule, span(words, Color.white), rule];
}

export interface Guide {
  about: About;
  title: string;
  lines: readonly Line[];
  foot(look: Look, width: number): Line[];
}

export class GuidePage {
  private view = createFrame({ width: 0, height: 0 });
  private corner = { x: 0, y: 0 };
  private top = 0;
  private lastTop = 0;

  constructor(private readonly guide: Guide, private readonly bindings: Bindings) {}

  /** For a screen. Up and Down go on to its `keys` once there is no further to scroll. */
  get spec(): ScreenSpec {
    return {
      layout: (panel) => this.layout(panel),
      draw: (frame) => paste(frame, this.view, this.corner.x, this.corner.y),
      key: (key) => this.scroll(this.stepOf(key)),
      keyAt: (point) => this.keyAt(point),
      mouse: ({ action, way }) =>
        action === "wheel" && way && this.scroll(STEP[way].y * ENTRY.height),
    };
  }

  get canScroll(): boolean {
    return this.lastTop > 0;
  }

  /** Scrolls if `key` is one for that, and says whether it is, even at the end of the page. */
  takes(key: Key): boolean {
    const step = this.stepOf(key);
    this.scroll(step);
    return this.canScroll && step !== 0;
  }

  /** A click on the rule under the page turns it. Between the ends, its left half turns back. */
  private keyAt({ x, y }: Point): string | undefined {
    const { corner, view, top, lastTop } = this;
    if (!this.canScroll || y !== corner.y + view.height) return undefined;
    const isBack = top === lastTop || (top > 0 && x < corner.x + view.width / 2);
    return isBack ? "pageup" : "pagedown";
  }

  private stepOf(key: Key): number {
    const page = this.view.height - 1;
    const steps = new Map([
      ["up", -ENTRY.height],
      ["down", ENTRY.height],
      ["pageup", -page],
      ["pagedown", page],
      ["home", -Infinity],
      ["end", Infinity],
    ]);
    return steps.get(moveOf(key, this.bindings) ?? key.name) ?? 0;
  }

  /** Says whether it has moved. */
  private scroll(rows: number): boolean {
    const { top } = this;
    this.top = clamp(top + rows, 0, this.lastTop);
    return this.top !== top;
  }

  private layout(panel: Panel): void {
    const { guide: { about, title, lines, foot } } = this;
    const { look } = panel;
    const { width, height: room } = panel.fit({ width: INSIDE.width });
    const body = drawBody(lines, about.guide(look), width);
    const below = wrappedLines(foot(look, width), width).filter((line) => line !== "");
    const gap = width < INSIDE.width ? 1 : 0;
    const height = Math.min(room, Math.max(INSIDE.height, body.height + gap + below.length));
    const fits = body.height + below.length <= height;
    const rows = height - below.length - (fits ? 0 : 1);
    this.lastTop = Math.max(0, body.height - rows);
    this.scroll(0);
    this.view = createFrame({ width, height: rows });
    paste(this.view, body, 0, -this.top);
    panel.dialog(title.toUpperCase(), about.color, { width, height });
    this.corner = panel.area;
    below.forEach((line, row) => panel.centred(height - below.length + row, line));
    if (fits) return;
    const ways = [...this.top > 0 ? ["up"] : [], ...this.top < this.lastTop ? ["down"] : []];
    panel.centred(rows, moreLine(ways, width, look));
  }
}
