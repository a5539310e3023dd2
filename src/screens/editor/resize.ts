// Resizing, shown on the grid itself. Nothing is cut off for good until it is accepted.
import { DIRECTIONS, STEP } from "../../engine/grid.ts";
import type { Rect } from "../../graphics/geometry.ts";
import { MAX_GRID_SIDE } from "../../levels/limits.ts";
import { parseSize } from "../../levels/settings.ts";
import { openPrompt } from "../../ui/prompt.ts";
import type { Screen } from "../../ui/screen.ts";
import { type Draft, gridSize, withCells } from "./draft.ts";
import { arrowsLabel, drawEditor } from "./draw.ts";
import { allowedSide, cropped } from "./shaping.ts";
import { change, type Editor, showDraft } from "./state.ts";

const SIZES = `Type WIDTHxHEIGHT, each from 1 to ${MAX_GRID_SIDE}, such as 28x20.`;

function sizeObjection(text: string): string | undefined {
  const size = parseSize(text);
  return size && Object.values(size).every((side) => side === allowedSide(side))
    ? undefined
    : SIZES;
}

export function openResize(editor: Editor): void {
  const { cabinet, draft: before } = editor;
  let area: Rect = { x: 0, y: 0, ...gridSize(before.cells) };
  let movesTopLeft = false;

  /** The cursor goes to the corner that moves, which keeps it in view. */
  function preview(): void {
    editor.cursor = movesTopLeft ? { x: 0, y: 0 } : { x: area.width, y: area.height };
    showDraft(editor, withCells(before, cropped(before.cells, area, editor.brushes.empty)));
  }

  function resize(wantedWidth: number, wantedHeight: number): void {
    const [width, height] = [allowedSide(wantedWidth), allowedSide(wantedHeight)];
    const x = movesTopLeft ? area.x + area.width - width : area.x;
    const y = movesTopLeft ? area.y + area.height - height : area.y;
    area = { x, y, width, height };
    preview();
  }

  function typeSize(text: string): void {
    const prompt = { title: "SIZE", help: SIZES, text, objection: sizeObjection };
    openPrompt(cabinet.screens, prompt, (answer) => {
      const { width, height } = parseSize(answer) ?? area;
      resize(width, height);
      screen.close(editor.draft);
    });
  }

  preview();
  const screen: Screen<Draft> = cabinet.screens.open({
    draw(frame, look): void {
      const edges = movesTopLeft ? "left and top" : "right and bottom";
      const size = `${area.width}x${area.height}`;
      drawEditor(frame, editor, look, `RESIZE to ${size}: the arrows move the ${edges} edges.`);
    },
    closing: () => showDraft(editor, before),
    hints: (look) => [
      [arrowsLabel(look), "resize"],
      ["Tab", "other edges"],
      ["0-9", "type a size"],
      ["Enter", "accept"],
      ["Esc", "cancel"],
    ],
    key({ name }): boolean {
      const way = DIRECTIONS.find((direction) => direction === name);
      const sign = movesTopLeft ? -1 : 1;
      if (way) resize(area.width + sign * STEP[way].x, area.height + sign * STEP[way].y);
      else if (name === "enter") screen.close(editor.draft);
      else if (name === "escape") screen.close();
      else if (/^\d$/.test(name)) typeSize(name);
      else if (name === "tab") {
        movesTopLeft = !movesTopLeft;
        preview();
      }
      return true;
    },
  }, (resized) => resized && change(editor, resized));
}
