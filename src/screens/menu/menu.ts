// The main menu: the logo and the choices on the left, the chosen game playing itself on the right.
import { TICKS_PER_SECOND } from "../../engine/buttons.ts";
import { timeText } from "../../engine/competition.ts";
import { DIFFICULTIES, type Game } from "../../engine/game.ts";
import { GAMES } from "../../games/list.ts";
import { Color, type Look } from "../../graphics/color.ts";
import { fill } from "../../graphics/frame.ts";
import type { Rect, Size } from "../../graphics/geometry.ts";
import { drawHeadline, headlineSize } from "../../graphics/headline.ts";
import { textWidth } from "../../graphics/text.ts";
import { builtInSet } from "../../store/levels/level-files.ts";
import { today, wallClock } from "../../store/progress/wall-clock.ts";
import { savedRunsStamp } from "../../store/saved-runs.ts";
import { builtInTable } from "../../store/tables.ts";
import { keyLabels, listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { cycled, picker, sideways } from "../../ui/navigation.ts";
import { Playfield } from "../../ui/playfield.ts";
import type { Cabinet, Start } from "../cabinet.ts";
import { keepCompetitionsFresh } from "../known-competitions.ts";
import { openLobby } from "../online/lobby.ts";
import { DemoPlayer } from "../play/demo.ts";
import { openHelp } from "../play/help.ts";
import { LOOK_MS } from "../play/keeper.ts";
import type { OnExit } from "../play/play.ts";
import { openSettings } from "../settings.ts";
import { openTogether } from "../together/rooms.ts";
import { competitionEntry } from "./competitions.ts";
import { openCustomLevels } from "./custom-levels.ts";
import { dailyEntry } from "./dailies.ts";
import { openHighScores } from "./high-scores.ts";
import { openInstructions } from "./instructions.ts";
import { LOGO } from "./logo.ts";
import { openRushes } from "./rushes.ts";
import { continueEntry } from "./saved-runs.ts";

const LIST_WIDTH = 30;
/** The preview stops when nobody has touched a key for this long, and costs nothing from then on. */
const PREVIEW_TICKS = 60 * TICKS_PER_SECOND;
/** Looking for competitions may start a thread, which must not hold up the first frame. */
const FIRST_LOOK_MS = 100;

interface Entry {
  label: string;
  /** Shown under the menu while the entry is selected, in at most 30 columns. */
  note?: string;
  game?: Game;
  /** Stands at the right of the label. */
  value?(look: Look): string;
  pick?(): void;
}

const GAP: Entry = { label: "" };

function entryLine({ label, game, value }: Entry, look: Look): Line {
  const right = (value?.(look) ?? "").padStart(LIST_WIDTH - LIST_MARGIN - 1 - textWidth(label));
  return [span(label, game?.about.color ?? Color.silver), span(right, Color.gray)];
}

function arrange(
  { width, height }: Size,
  rows: number,
): { zoom: number; logo: Rect; list: Rect; preview: Rect } {
  const zoom = width >= 150 && height >= 32 ? 2 : 1;
  const logo = headlineSize(LOGO, zoom);
  const side = logo.width + (width >= 100 ? 8 : 3);
  const y = Math.max(0, (height - 1 - (logo.height + rows + 4)) >> 1);
  return {
    zoom,
    logo: { x: (side - logo.width) >> 1, y, ...logo },
    list: {
      x: (side - LIST_WIDTH) >> 1,
      y: y + logo.height + 1,
      width: LIST_WIDTH,
      height: rows + 2,
    },
    preview: { x: side + 1, y: 0, width: width - side - 1, height: height - 1 },
  };
}

/** In a short window the gaps give way, from the last. */
function fitted(entries: readonly Entry[], height: number): readonly Entry[] {
  const gap = entries.lastIndexOf(GAP);
  const fits = headlineSize(LOGO, 1).height + entries.length + 4 <= height;
  return fits || gap < 0 ? entries : fitted(entries.toSpliced(gap, 1), height);
}

function changeDifficulty(cabinet: Cabinet, step: number): void {
  cabinet.remember({ difficulty: cycled(DIFFICULTIES, cabinet.settings.difficulty, step) });
}

function menuEntries(cabinet: Cabinet): Entry[] {
  const { settings, context: { board, others } } = cabinet;
  const unfinished = continueEntry(cabinet);
  const competition = competitionEntry(cabinet);
  const games = GAMES.map((game): Entry => ({
    label: game.about.title,
    note: game.about.tagline,
    game,
    value: () => `${board.scoresIn(builtInTable(game, settings.difficulty))[0]?.score ?? "-"}`,
    pick: () => openInstructions(cabinet, builtInSet(game)),
  }));
  const opening = (label: string, note: string, open: Start): Entry => (
    { label, note, pick: () => open(cabinet) }
  );
  return [
    ...unfinished ? [unfinished, GAP] : [],
    ...games,
    GAP,
    ...competition ? [competition] : [],
    dailyEntry(cabinet),
    opening("Rush", "A score attack, three minutes", openRushes),
    opening("Play together", "Co-op, races and versus", openTogether),
    GAP,
    {
      label: "Difficulty",
      note: "Each has its own scores",
      value: (look) => picker(settings.difficulty, look.unicode),
      pick: () => changeDifficulty(cabinet, 1),
    },
    opening("High scores", "Top tens and their replays", openHighScores),
    opening("Custom levels", "From the levels folder", openCustomLevels),
    ...others ? [opening("Who is playing", "Watch the others, live", openLobby)] : [],
    opening("Settings", "Look, colours and keys", openSettings),
    { label: "Quit", pick: () => cabinet.quit() },
  ];
}

export function openMenu(cabinet: Cabinet): void {
  const { playerFolder, competitions } = cabinet.context;
  let entries = menuEntries(cabinet);
  let shown: readonly Entry[] = entries;
  let stamp: string | undefined;
  let idleTicks = 0;
  let places: ReturnType<typeof arrange>;

  /** The preview keeps the last game that was pointed at. */
  function updatePreview(): void {
    const game = list.selected?.game ?? demo.set?.game ?? GAMES[0];
    const isOver = preview.match?.run.outcome !== "playing" &&
      preview.match?.isHeldFor(demo) === false;
    if (game && (demo.set?.game !== game || isOver)) {
      const set = builtInSet(game);
      // A little way in, a game has more to show than in its first level.
      demo.play(set, { first: Math.floor(set.levels.length / 3), difficulty: "normal" });
    }
    if (!preview.match) return;
    preview.match.run.ready = 0;
    const isUnwanted = cabinet.settings.effects !== "full" || cabinet.terminal.pacer.isSlow();
    preview.match.pause(screen, isUnwanted || idleTicks >= PREVIEW_TICKS);
  }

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
    updatePreview();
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

  function wakePreview(): void {
    idleTicks = 0;
    updatePreview();
  }

  const screen = cabinet.screens.open({
    layout(panel): void {
      const fitting = fitted(entries, panel.window.height);
      if (fitting.length !== shown.length) show(fitting);
      places = arrange(panel.window, shown.length);
      panel.region(places.list);
      panel.place(list, 0, shown.length);
      // In the shortest window the note moves up, to keep clear of the hints.
      const noteRow = Math.min(shown.length + 1, panel.window.height - 2 - places.list.y);
      panel.centred(Math.max(noteRow, shown.length), [span(list.selected?.note ?? "", Color.gray)]);
    },
    draw(frame, look): void {
      const { logo, zoom, preview } = places;
      const divider = { ...preview, x: preview.x - 1, width: 1 };
      drawHeadline(frame, LOGO, logo, zoom, look);
      fill(frame, divider, look.unicode ? "│" : "|", Color.slate, Color.black);
    },
    hints: (look) =>
      listHints(
        [keyLabels(["left", "right"], look), "difficulty"],
        ["Enter", "select"],
        ["?", "help"],
        ["q", "quit"],
      )(look),
    key(): boolean {
      wakePreview();
      return false;
    },
    mouse: wakePreview,
    keys: {
      ...sideways((step) => changeDifficulty(cabinet, step)),
      "?": () => demo.set && openHelp(cabinet, { game: demo.set.game }),
      // Esc backs out of every other screen, and one too many should not end the program.
      "escape": () => {},
    },
    uncovered(): void {
      updateEntries();
      wakePreview();
    },
    closing: () => demo.stop(),
  });
  const preview: Playfield = new Playfield(screen, {
    area: () => places.preview,
    ticked(): void {
      idleTicks++;
      updatePreview();
    },
  });
  const demo: DemoPlayer = new DemoPlayer(cabinet, preview, updatePreview);
  const list: List<Entry> = new List(screen, entries, {
    line: entryLine,
    canSelect: (entry) => entry !== GAP,
    pick: (entry) => entry.pick?.(),
    moved: updatePreview,
  });
  screen.after(FIRST_LOOK_MS, lookForNews);
  screen.every(LOOK_MS, lookAround);
}

/** For play that has no menu under it: opens one, if the player asks for it on leaving. */
export function menuOnRequest(cabinet: Cabinet): OnExit {
  return (exit) => exit && openMenu(cabinet);
}
