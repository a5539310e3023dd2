// The scores under a daily or a competition: in two columns, or in one where the page is narrow.
import { Color, type Look } from "../../graphics/color.ts";
import { wrap } from "../../graphics/geometry.ts";
import type { Score } from "../../store/scores.ts";
import { TABLE_LENGTH } from "../../store/tables.ts";
import { type Hint, keyLabels } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import type { Block } from "../../ui/page.ts";
import type { Panel } from "../../ui/panel.ts";
import { scoreLine } from "../play/score-line.ts";

const COLUMN_WIDTH = 38;
const FEWEST_ROWS = 3;

export class Standings {
  /** Counts from 0. Left and Right may turn it. */
  page = 0;
  pages = 1;

  turn(step: number): void {
    this.page = wrap(this.page + step, this.pages);
  }

  /** `own` stands out. `none` is said where there are no scores. */
  block(panel: Panel, width: number, scores: readonly Score[], none: string, own?: Score): Block {
    const columns = width >= 2 * COLUMN_WIDTH ? 2 : 1;
    const left = ((width - columns * COLUMN_WIDTH) >> 1) + 1;
    const place = (top: number, rows: number): void => {
      const shown = rows * columns;
      this.pages = Math.max(1, Math.ceil(scores.length / shown));
      this.page = Math.min(this.page, this.pages - 1);
      if (scores.length === 0) return panel.centred(top + (rows >> 1), [span(none, Color.gray)]);
      for (let slot = 0; slot < shown; slot++) {
        const index = this.page * shown + slot;
        const line = scoreLine(index, scores[index], !!own && scores[index] === own);
        panel.text(top + slot % rows, line, left + Math.floor(slot / rows) * COLUMN_WIDTH);
      }
    };
    return { rows: TABLE_LENGTH / columns, least: FEWEST_ROWS, place };
  }

  hints(look: Look): Hint[] {
    return this.pages > 1 ? [[keyLabels(["left", "right"], look), "standings"]] : [];
  }
}
