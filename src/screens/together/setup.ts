// Choosing what to play together, and who takes which seat.
import { DIFFICULTIES, type Difficulty, type Together } from "../../engine/game.ts";
import { MOST_SEATS } from "../../engine/setup.ts";
import { GAMES } from "../../games/list.ts";
import { BOLD, Color, type Look } from "../../graphics/color.ts";
import { clamp, type Size, wrap } from "../../graphics/geometry.ts";
import { printable, shorten } from "../../graphics/text.ts";
import type { SeatUse } from "../../rooms/places.ts";
import { builtInSet, type LevelSet } from "../../store/levels/level-files.ts";
import { keyLabels, listHints } from "../../ui/hints.ts";
import { type Line, span } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { cycled, picker, sideways } from "../../ui/navigation.ts";
import { Page } from "../../ui/page.ts";
import { splitWindowFor } from "../../ui/picture/panes.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import { aboutOn } from "../play/key-hints.ts";
import type { OnExit } from "../play/play.ts";
import { openSharedKeys } from "./keys.ts";
import { PEOPLE_AT_A_KEYBOARD, startTogether } from "./start.ts";
import { aimOf, KIND_NAMES, sideLines } from "./wording.ts";

interface Draft {
  set: LevelSet;
  together: Together;
  /** Or RUSH. */
  first: number;
  difficulty: Difficulty;
  seats: (SeatUse | "nobody")[];
  isPrivate: boolean;
}

interface Row {
  label: string;
  value?(): string;
  change?(step: number): void;
  pick?(): void;
}

/** In place of a first level. */
export const RUSH = -1;
const WIDTH = 68;
const LEAST_ROWS = 9;
const LABEL_WIDTH = 18;
/** In a list that is not this wide, values move up to the longest label. */
const ROOMY_LIST = 50;
const NARROW_LABEL = 14;

function takenSeats({ seats }: Draft): SeatUse[] {
  return seats.filter((use) => use !== "nobody");
}

/** Why it cannot start, or "". */
function objection(draft: Draft, hasRooms: boolean, window: Size): string {
  const own = draft.seats.filter((use) => use === "own").length;
  if (takenSeats(draft).length < 2) return "It takes two seats or more.";
  if (own === 0) return "Take a seat yourself.";
  if (own === 1) return "";
  if (hasRooms) return "You can have only one seat.";
  if (own > PEOPLE_AT_A_KEYBOARD) return "One keyboard has room for two people.";
  const { width, height } = splitWindowFor(window);
  const fits = draft.together !== "race" || (window.width >= width && window.height >= height);
  return fits ? "" : `Two fields need a window of ${width}x${height}.`;
}

function gameRows(draft: Draft, sets: readonly LevelSet[]): Row[] {
  const kinds = (): readonly Together[] => draft.set.game.about.together;
  /** It comes back after a game that lacks it. */
  let chosenKind = draft.together;
  const lowest = (): number => draft.together === "versus" ? 0 : RUSH;
  return [{
    label: "Game",
    value: () => draft.set.isBuiltIn ? draft.set.game.about.title : draft.set.name,
    change(step): void {
      draft.set = cycled(sets, draft.set, step);
      draft.together = kinds().includes(chosenKind) ? chosenKind : draft.set.game.about.together[0];
      draft.first = clamp(draft.first, lowest(), 0);
    },
  }, {
    label: "Kind",
    value: () => KIND_NAMES[draft.together],
    change(step): void {
      draft.together = chosenKind = cycled(kinds(), draft.together, step);
      draft.first = Math.max(draft.first, lowest());
    },
  }, {
    label: "Level or rush",
    value: () =>
      draft.first === RUSH
        ? "rush"
        : `${draft.first + 1}: ${draft.set.levels[draft.first]?.name ?? ""}`,
    change(step): void {
      draft.first = lowest() +
        wrap(draft.first - lowest() + step, draft.set.levels.length - lowest());
    },
  }, {
    label: "Difficulty",
    value: () => draft.difficulty,
    change: (step) => draft.difficulty = cycled(DIFFICULTIES, draft.difficulty, step),
  }];
}

function seatRows(draft: Draft, hasRooms: boolean): Row[] {
  const uses: Draft["seats"] = hasRooms
    ? ["own", "open", "bot", "nobody"]
    : ["own", "bot", "nobody"];
  const words = {
    own: hasRooms ? "you" : "a person",
    open: "a friend",
    bot: "a bot",
    nobody: "nobody",
  };
  return draft.seats.map((_, seat) => ({
    label: `Seat ${seat + 1}`,
    value: () => words[draft.seats[seat] ?? "nobody"],
    change: (step) => draft.seats[seat] = cycled(uses, draft.seats[seat] ?? "nobody", step),
  }));
}

/** `offered` is a set to start with, such as one of the user's own, and its level. */
export function openSetup(
  cabinet: Cabinet,
  offered?: { set: LevelSet; first: number },
  onExit?: OnExit,
): void {
  const { settings, context: { rooms } } = cabinet;
  const hasRooms = !!rooms;
  const custom = offered && !offered.set.isBuiltIn ? [offered.set] : [];
  const sets = [...custom, ...GAMES.map(builtInSet)];
  const set = sets.find(({ game }) => !offered || game === offered.set.game);
  if (!set) return;
  const draft: Draft = {
    set,
    together: set.game.about.together[0],
    first: offered?.first ?? 0,
    difficulty: settings.difficulty,
    seats: ["own", hasRooms ? "open" : "own", ...Array(MOST_SEATS - 2).fill("nobody")],
    isPrivate: false,
  };

  let listWidth = WIDTH;

  function start(): void {
    if (objection(draft, hasRooms, cabinet.terminal.size())) return;
    const { together, first, difficulty, isPrivate } = draft;
    const seats = takenSeats(draft);
    const levels = first === RUSH ? { first: 0, mode: "rush" as const } : { first };
    const choices = { ...levels, difficulty, together, seats: seats.length };
    startTogether(
      cabinet,
      { set: draft.set, choices, seats, isPrivate },
      (exit) => exit && screen.close(exit),
    );
  }

  const privacy: Row = {
    label: "Who may join",
    value: () => draft.isPrivate ? "only with the code" : "anyone",
    change: () => draft.isPrivate = !draft.isPrivate,
  };
  const rows: Row[] = [
    { label: hasRooms ? "Open the room" : "Start", pick: start },
    ...gameRows(draft, sets),
    ...seatRows(draft, hasRooms),
    hasRooms ? privacy : { label: "Keys for two", pick: () => openSharedKeys(cabinet) },
  ];

  function rowLine({ label, value }: Row, look: Look): Line {
    if (!value) return [span(label, Color.yellow)];
    const labelWidth = listWidth < ROOMY_LIST ? NARROW_LABEL : LABEL_WIDTH;
    const room = listWidth - LIST_MARGIN - labelWidth - picker("", look.unicode).length;
    const shown = picker(shorten(printable(value()), room), look.unicode);
    return [span(label.padEnd(labelWidth)), span(shown, Color.white)];
  }

  function footLines(look: Look, width: number): Line[] {
    const wrong = objection(draft, hasRooms, cabinet.terminal.size());
    if (wrong) return [[span(wrong, Color.orange | BOLD)]];
    const seats = takenSeats(draft);
    const own = [...seats.keys()].filter((seat) => seats[seat] === "own");
    const about = aboutOn(draft.set.game.about, draft.difficulty);
    return own.length < 2 ? [] : sideLines(about, own, settings.sharedKeys, look, width);
  }

  const screen: Screen<"menu"> = cabinet.screens.open({
    layout(panel): void {
      const page = new Page(panel, WIDTH);
      const [margin, left] = page.width < WIDTH ? [0, 0] : [3, 5];
      listWidth = page.width - 2 * margin;
      page.gap().widget(list, rows.length, LEAST_ROWS, margin).gap()
        .text([aimOf(draft.together, draft.first === RUSH)]).gap()
        .text(footLines(panel.look, page.width - left), { left, others: [["", ""]] }).gap()
        .show(hasRooms ? "NEW ROOM" : "PLAY TOGETHER", draft.set.game.about.color);
    },
    hints: (look) =>
      listHints(
        [keyLabels(["left", "right"], look), "change"],
        ["Enter", list.selected?.label === "Keys for two" ? "select" : hasRooms ? "open" : "start"],
        ["q", "back"],
      )(look),
    keys: sideways((step) => list.selected?.change?.(step)),
  }, onExit);
  const list: List<Row> = new List(screen, rows, {
    line: rowLine,
    pick: (row) => (row.pick ?? start)(),
  });
}
