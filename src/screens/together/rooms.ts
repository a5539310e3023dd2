// A server's open rooms, kept up to date while they are on screen, and the other ways to a room.
import { Color } from "../../graphics/color.ts";
import { type Column, columnSpans, headingSpans } from "../../graphics/columns.ts";
import type { Span } from "../../graphics/frame.ts";
import { printable, shorten } from "../../graphics/text.ts";
import { isVacant } from "../../rooms/places.ts";
import type { Room } from "../../rooms/room.ts";
import { listHints } from "../../ui/hints.ts";
import { span, textOf } from "../../ui/line.ts";
import { List, LIST_MARGIN } from "../../ui/list.ts";
import { openPrompt } from "../../ui/prompt.ts";
import type { Screen } from "../../ui/screen.ts";
import type { Cabinet } from "../cabinet.ts";
import type { OnExit } from "../play/play.ts";
import { openSetup } from "./setup.ts";
import { joinRoom } from "./start.ts";
import { roomTitle } from "./wording.ts";

const HEADINGS = ["CODE", "GAME", "LEVELS", "SEATS", "STATE", "HOST"];
const COLUMNS: Column[] = [
  { width: 6, least: 5 },
  { width: 24, least: 23 },
  { width: 14, drop: 1 },
  { width: 8, least: 7 },
  { width: 9, drop: 3 },
  { width: 7, drop: 2 },
];
const INSIDE = { width: 70, height: 18 };
const REFRESH_MS = 1000;

type Row = { room: Room } | { label: string; act?(): void };

const HEADING: Row = { label: "" };
const NO_ROOM: Row = { label: "No room is open just now." };

/** Bots' seats count as taken. */
export function takenSeats({ places }: Room): number {
  return places.filter((place) => !isVacant(place)).length;
}

function roomSpans(room: Room, width?: number): Span[] {
  const { code, places, members, phase, plan: { set } } = room;
  return columnSpans(COLUMNS, [
    span(`${code}`, Color.white),
    span(roomTitle(room), set.game.about.color),
    shorten(printable(set.name), 12),
    `${takenSeats(room)} of ${places.length}`,
    phase === "waiting" ? "waiting" : "playing",
    printable(room.nameOf(places.findIndex(({ member }) => member === members[0]))),
  ], width);
}

/** The list as plain lines of text. */
export function roomLines(rooms: readonly Room[], width?: number): string[] {
  if (rooms.length === 0) return ["No room is open."];
  return [headingSpans(COLUMNS, HEADINGS, width), ...rooms.map((room) => roomSpans(room, width))]
    .map(textOf);
}

/** Without a server there is only this keyboard, and no list. */
export function openTogether(cabinet: Cabinet): void {
  const { screens, context: { rooms, playerFolder } } = cabinet;
  if (!rooms) return openSetup(cabinet);
  const leave: OnExit = (exit) => exit && screen.close(exit);
  const ways: Row[] = [
    { label: "Quick join", act: quickJoin },
    { label: "Join with a code", act: askForCode },
    { label: "Open a room", act: () => openSetup(cabinet, undefined, leave) },
    { label: "" },
  ];
  let shown = "";
  let width = INSIDE.width;

  /** With nobody to join, the player is the one who waits. */
  function quickJoin(): void {
    if (typeof rooms?.find(undefined, playerFolder) !== "string") {
      return joinRoom(cabinet, undefined, leave);
    }
    cabinet.notify("No room is waiting for players. Open one, and others can join you.");
    openSetup(cabinet, undefined, leave);
  }

  function askForCode(): void {
    openPrompt(screens, {
      title: "JOIN A ROOM",
      help: "Type the four letters that your friend has sent you.",
      text: "",
      objection(code): string | undefined {
        const room = rooms?.find(code, playerFolder);
        return typeof room === "string" ? room : undefined;
      },
    }, (code) => joinRoom(cabinet, code, leave));
  }

  function update(): void {
    const open = rooms?.listed() ?? [];
    const heading = open.length ? HEADING : NO_ROOM;
    const rows = [...ways, heading, ...open.map((room) => ({ room }))];
    // The mark stays on a room while others open and close.
    const { selected } = list;
    const index = rows.findIndex((row) =>
      row === selected ||
      ("room" in row && selected && "room" in selected && row.room === selected.room)
    );
    list.setItems(rows, Math.max(0, index));
    const lines = roomLines(open).join("\n");
    if (lines !== shown) screens.display.refresh();
    shown = lines;
  }

  const screen: Screen<"menu"> = screens.open({
    layout(panel): void {
      const inside = panel.dialog("PLAY TOGETHER", Color.cyan, INSIDE);
      width = inside.width - LIST_MARGIN;
      panel.place(list, 1, inside.height - 2);
    },
    hints: listHints(["Enter", "select"], ["q", "back"]),
    uncovered: update,
  });
  const list: List<Row> = new List(screen, ways, {
    line(row): Span[] {
      if ("room" in row) return roomSpans(row.room, width);
      if (row === HEADING) return headingSpans(COLUMNS, HEADINGS, width);
      return [span(row.label, row.act ? Color.yellow : Color.gray)];
    },
    canSelect: (row) => "room" in row || !!row.act,
    pick: (row) => "room" in row ? joinRoom(cabinet, row.room.code, leave) : row.act?.(),
  });
  screen.every(REFRESH_MS, () => screen.isActive && update());
}
