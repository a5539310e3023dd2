// Resizing, shown on the grid itself. Nothing is cut off for good until it is accepted.
import { DIRECTIONS, STEP } from "../../engine/grid.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { MAX_GRID_SIDE } from "../../levels/limits.ts";
import { parseSize } from "../../levels/settings.ts";
import type { View } from "../view.ts";
import { change, type Desk, show } from "./desk.ts";
import { gridSize, withCells } from "./draft.ts";
import { arrowsLabel, drawDesk } from "./draw.ts";
import { promptView } from "./prompt.ts";
import { allowedSide, cropped } from "./shaping.ts";

const SIZES = `Type WIDTHxHEIGHT, each from 1 to ${MAX_GRID_SIDE}, such as 28x20.`;

function sizeObjection(text: string): string | undefined {
  const size = parseSize(text);
  return size && Object.values(size).every((side) => side === allowedSide(side))
    ? undefined
    : SIZES;
}

export function resizeView(desk: Desk): View {
  const { cabinet, draft: before } = desk;
  let area: Rect = { x: 0, y: 0, ...gridSize(before.cells) };
  let movesTopLeft = false;

  /** The cursor goes to the corner that moves, which keeps it in view. */
  function preview(): void {
    desk.cursor = movesTopLeft ? { x: 0, y: 0 } : { x: area.width, y: area.height };
    show(desk, withCells(before, cropped(before.cells, area, desk.brushes.empty)));
  }

  function resize(wantedWidth: number, wantedHeight: number): void {
    const [width, height] = [allowedSide(wantedWidth), allowedSide(wantedHeight)];
    const x = movesTopLeft ? area.x + area.width - width : area.x;
    const y = movesTopLeft ? area.y + area.height - height : area.y;
    area = { x, y, width, height };
    preview();
  }

  function typeSize(text: string): void {
    cabinet.push(promptView(cabinet, {
      title: "SIZE",
      help: SIZES,
      text,
      objection: sizeObjection,
      accept(answer): void {
        const { width, height } = parseSize(answer) ?? area;
        resize(width, height);
        finish(true);
      },
    }));
  }

  function finish(isAccepted: boolean): void {
    const after = desk.draft;
    cabinet.pop();
    if (isAccepted) change(desk, after);
  }

  preview();
  return {
    draw(frame, look): void {
      const edges = movesTopLeft ? "left and top" : "right and bottom";
      const size = `${area.width}x${area.height}`;
      drawDesk(frame, desk, look, `RESIZE to ${size}: the arrows move the ${edges} edges.`);
    },
    close: () => show(desk, before),
    hints: (look) => [
      [arrowsLabel(look), "resize"],
      ["Tab", "other edges"],
      ["0-9", "type a size"],
      ["Enter", "accept"],
      ["Esc", "cancel"],
    ],
    key({ name }): void {
      const way = DIRECTIONS.find((direction) => direction === name);
      const sign = movesTopLeft ? -1 : 1;
      if (way) resize(area.width + sign * STEP[way].x, area.height + sign * STEP[way].y);
      else if (name === "enter" || name === "escape") finish(name === "enter");
      else if (/^\d$/.test(name)) typeSize(name);
      else if (name === "tab") {
        movesTopLeft = !movesTopLeft;
        preview();
      }
    },
  };
}
