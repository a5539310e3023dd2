// The keys of two people at one keyboard, and changing them.
import { Color, type Look } from "../../graphics/color.ts";
import { padded } from "../../graphics/text.ts";
import { type Action, ACTION_NAMES } from "../../terminal/keys/bindings.ts";
import { canShare, keyOf, rebound, type Side, SIDES } from "../../terminal/keys/shared-keys.ts";
import { keyLabel, listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { Page } from "../../ui/page.ts";
import { askForKey } from "../../ui/prompt.ts";
import type { Cabinet } from "../cabinet.ts";

interface Row {
  side: Side;
  action: Action;
}

const ROWS: Row[] = SIDES.flatMap((side) => ACTION_NAMES.map((action) => ({ side, action })));
const NOTE = "A key that is in use changes places with this one.";

export function openSharedKeys(cabinet: Cabinet): void {
  const { settings, screens } = cabinet;
  let binding: Row | undefined;

  function rowLine(row: Row, look: Look): Line {
    const key = row === binding
      ? "press a key..."
      : keyLabel(keyOf(row.side, row.action, settings.sharedKeys), look);
    const label = `${row.side ? "Second" : "First"} player: ${row.action}`;
    return [span(padded(label, 24)), span(key, Color.white)];
  }

  /** Without a `name`, back to the usual key. */
  function bind({ side, action }: Row, name?: string): void {
    cabinet.changeSettings({ sharedKeys: rebound(settings.sharedKeys, side, action, name) });
  }

  function pick(row: Row): void {
    binding = row;
    askForKey(screens, (name = "escape") => {
      binding = undefined;
      if (canShare(name)) bind(row, name);
      else if (name !== "escape") cabinet.notify("Enter, Esc and Ctrl keys keep their jobs.");
    });
  }

  const reset = (): void => list.selected && bind(list.selected);
  const screen = screens.open({
    layout(panel): void {
      new Page(panel, 54).gap().widget(list, ROWS.length, 1).gap()
        .text([[span(NOTE, Color.gray)]]).gap().show("TWO AT ONE KEYBOARD", Color.sky);
    },
    hints: listHints(["Enter", "change"], ["Backspace", "usual key"], ["q", "back"]),
    keys: { backspace: reset, delete: reset },
  });
  const list: List<Row> = new List(screen, ROWS, { line: rowLine, pick });
}
