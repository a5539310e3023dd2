// The main menu: the logo, the choices, and the chosen game playing itself.
import { timeText } from "../../engine/competition.ts";
import { Color } from "../../graphics/color.ts";
import { today, wallClock } from "../../store/calendar.ts";
import { savedRunsStamp } from "../../store/saved-runs.ts";
import { keyLabels, listHints } from "../../ui/hints.ts";
import { span } from "../../ui/line.ts";
import { List } from "../../ui/list.ts";
import { sideways } from "../../ui/navigation.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { keepCompetitionsFresh } from "../known-competitions.ts";
import { openHelp } from "../play/help.ts";
import { LOOK_MS } from "../play/keeper.ts";
import type { OnExit } from "../play/play.ts";
import { arrange, type Arrangement, drawTrim } from "./arrangement.ts";
import { changeDifficulty, menuEntries } from "./entries.ts";
import { type Entry, entryLine, GAP } from "./entry.ts";
import { Preview } from "./preview.ts";

/** Looking for competitions may start a thread, which must not hold up the first frame. */
const FIRST_LOOK_MS = 100;

export function openMenu(cabinet: Cabinet): void {
  const { playerFolder, competitions } = cabinet.context;
  // They are made whenever the menu comes to the top, or is first seen under another screen.
  let entries: readonly Entry[] = [];
  let shown = entries;
  let stamp: string | undefined;
  let places: Arrangement;

  function currentStamp(): string {
    const times = competitions.all.map(({ key, terms }) =>
      key + terms.tries + timeText(terms, wallClock.now())
    );
    return `${today()} ${playerFolder && savedRunsStamp(playerFolder)} ${times}`;
  }

  function show(items: readonly Entry[]): void {
    const label = list.selected?.label;
    shown = items;
    list.setItems(items, Math.max(0, items.findIndex((entry) => entry.label === label)));
  }

  function updateEntries(): void {
    stamp = currentStamp();
    show(entries = menuEntries(cabinet));
    cabinet.screens.display.refresh();
  }

  /** A run may be saved or finished in another window, the day may turn, and a slow link recover. */
  function lookAround(): void {
    if (!screen.isActive) return;
    lookForNews();
    if (stamp !== currentStamp()) updateEntries();
    preview.update();
  }

  function lookForNews(): void {
    const before = competitions.all;
    keepCompetitionsFresh(
      cabinet.context,
      () =>
        cabinet.screens.guarded(() =>
          screen.isActive && competitions.all !== before && updateEntries()
        ),
    );
  }

  const screen: Screen = cabinet.screens.open({
    layout(panel): void {
      if (stamp === undefined) updateEntries();
      places = arrange(panel.window, panel.look, entries);
      const { x, y, width, height } = places.list;
      if (places.entries.length !== shown.length) show(places.entries);
      // The columns beside the list are for the arrows that say that it scrolls.
      panel.region({ x: x - 1, y, width: width + 2, height: places.noteY - y + 1 });
      panel.place(list, 0, height, 1);
      panel.centred(places.noteY - y, [span(list.selected?.note ?? "", Color.gray)]);
      preview.place(places.preview);
    },
    draw: (frame, look) => drawTrim(frame, places, look),
    hints: (look) =>
      listHints(
        [keyLabels(["left", "right"], look), "difficulty"],
        ["Enter", "select"],
        ["?", "help"],
        ["q", "quit"],
      )(look),
    key(): boolean {
      preview.wake();
      return false;
    },
    mouse: () => preview.wake(),
    keys: {
      ...sideways((step) => changeDifficulty(cabinet, step)),
      "?": () => preview.game && openHelp(cabinet, { game: preview.game }),
      // Esc backs out of every other screen, and one too many should not end the program.
      "escape": () => {},
    },
    uncovered(): void {
      updateEntries();
      preview.wake();
    },
    closing: () => preview.stop(),
  });
  const preview = new Preview(cabinet, screen);
  const list: List<Entry> = new List(screen, entries, {
    line: entryLine,
    canSelect: (entry) => entry !== GAP,
    pick: (entry) => entry.pick?.(),
    moved: () => preview.wake(list.selected?.game),
  });
  screen.after(FIRST_LOOK_MS, lookForNews);
  screen.every(LOOK_MS, lookAround);
}

/** For play that has no menu under it: opens one, if the player asks for it on leaving. */
export function menuOnRequest(cabinet: Cabinet): OnExit {
  return (exit) => exit && openMenu(cabinet);
}
