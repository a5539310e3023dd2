// The main menu: the logo and the choices on the left, the chosen game playing itself on the right.
import { autopilot } from "../engine/bots.ts";
import { TICKS_PER_SECOND } from "../engine/buttons.ts";
import { DIFFICULTIES, type Game } from "../engine/game.ts";
import { type Run, stepRun } from "../engine/run.ts";
import { GAMES } from "../games/list.ts";
import { Color, type Look } from "../graphics/color.ts";
import { fill } from "../graphics/frame.ts";
import type { Rect, Size } from "../graphics/geometry.ts";
import { builtInSet } from "../store/level-files.ts";
import { builtInTable } from "../store/tables.ts";
import { continueChoice } from "./continue.ts";
import { demoRun } from "./demo.ts";
import { highScoresView } from "./high-scores.ts";
import { keyLabels } from "./hints.ts";
import { helpView, instructionsView } from "./instructions.ts";
import { drawLogo, logoSize } from "./logo.ts";
import { moveOf, picker, stepAcross, stepDown } from "./navigation.ts";
import { drawField } from "./run-picture.ts";
import { settingsView } from "./settings.ts";
import { userLevelsView } from "./user-levels.ts";
import type { Cabinet, MenuItem, View } from "./view.ts";
import { type Line, LIST_MARGIN, span } from "./widgets.ts";

const LIST_WIDTH = 30;
/** The preview stops when nobody has touched a key for this long, and costs nothing from then on. */
const PREVIEW_TICKS = 60 * TICKS_PER_SECOND;

interface Entry extends MenuItem {
  game?: Game;
  /** Stands at the right of the label. */
  value?(look: Look): string;
}

function entryLine({ label, game, value }: Entry, look: Look): Line {
  const right = (value?.(look) ?? "").padStart(LIST_WIDTH - LIST_MARGIN - 1 - label.length);
  return [span(label, game?.about.color ?? Color.silver), span(right, Color.gray)];
}

function arrange(
  { width, height }: Size,
  rows: number,
): { zoom: number; logo: Rect; list: Rect; preview: Rect } {
  const zoom = width >= 150 && height >= 32 ? 2 : 1;
  const logo = logoSize(zoom);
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

export function menuView(cabinet: Cabinet): View {
  const { settings, venue } = cabinet;
  let groups = entryGroups();
  let selected = 0;
  let preview: Run | undefined;
  let idleTicks = 0;
  let places: ReturnType<typeof arrange>;

  function changeDifficulty(move: "left" | "right"): void {
    cabinet.remember({ difficulty: stepAcross(DIFFICULTIES, settings.difficulty, move) });
  }

  function entryGroups(): Entry[][] {
    const games = GAMES.map((game): Entry => ({
      label: game.about.title,
      note: game.about.tagline,
      game,
      value: () =>
        `${venue.board.scoresIn(builtInTable(game, settings.difficulty))[0]?.score ?? "-"}`,
      pick: () => cabinet.push(instructionsView(cabinet, builtInSet(game))),
    }));
    const difficulty: Entry = {
      label: "Difficulty",
      note: "Each has its own scores",
      value: (look) => picker(settings.difficulty, look.unicode),
      pick: () => changeDifficulty("right"),
    };
    const open = (label: string, note: string, view: () => View): Entry => ({
      label,
      note,
      pick: () => cabinet.push(view()),
    });
    return [continueChoice(cabinet), games, [
      difficulty,
      open(
        "High scores",
        "Top tens and their replays",
        () => highScoresView(cabinet),
      ),
      open("Custom levels", "From the levels folder", () => userLevelsView(cabinet)),
      ...venue.menuItems?.(cabinet) ?? [],
      open("Settings", "Look, colours and keys", () => settingsView(cabinet)),
      { label: "Quit", note: "", pick: cabinet.quit },
    ]].filter((group) => group.length > 0);
  }

  /** The preview keeps the last game that was pointed at. */
  function shownRun(): Run {
    const game = groups.flat()[selected]?.game ?? preview?.game ?? GAMES[0];
    if (!game) throw new Error("there are no games");
    if (preview?.game === game && preview.outcome === "playing") return preview;
    const set = builtInSet(game);
    // A little way in, a game has more to show than in its first level.
    const first = Math.floor(set.levels.length / 3);
    return preview = { ...demoRun(set, { first, difficulty: "normal" }), ready: 0 };
  }

  return {
    isMenu: true,
    layout(ui): void {
      const entries = groups.flat();
      const rows = groups.flatMap((group, index) => index ? [undefined, ...group] : group);
      places = arrange(ui.size, rows.length);
      const panel = ui.region(places.list);
      const lines = rows.map((entry) => entry ? entryLine(entry, ui.look) : "");
      panel.list(0, rows.length, lines, rows.indexOf(entries[selected]));
      panel.centred(rows.length + 1, [span(entries[selected]?.note ?? "", Color.gray)]);
    },
    draw(frame, look): void {
      const { logo, zoom, preview } = places;
      drawLogo(frame, logo.x, logo.y, zoom, look);
      fill(
        frame,
        { ...preview, x: preview.x - 1, width: 1 },
        look.unicode ? "│" : "|",
        Color.slate,
        Color.black,
      );
      drawField(frame, preview, shownRun(), look);
    },
    hints: (look) => [
      [keyLabels(["up", "down"], look), "choose"],
      [keyLabels(["left", "right"], look), "difficulty"],
      ["Enter", "select"],
      ["?", "help"],
      ["q", "quit"],
    ],
    key(key): void {
      const move = moveOf(key, cabinet);
      idleTicks = 0;
      selected = stepDown(selected, move, groups.flat().length);
      if (move === "left" || move === "right") changeDifficulty(move);
      if (move === "accept") groups.flat()[selected]?.pick();
      if (key.name === "?") cabinet.push(helpView(cabinet, shownRun().game));
      // Esc backs out of every other screen, and one too many should not end the program.
      if (key.name === "q") cabinet.quit();
    },
    isMoving: () =>
      idleTicks < PREVIEW_TICKS && settings.effects === "full" && !cabinet.terminal.pacer.isSlow(),
    tick(): void {
      const run = shownRun();
      idleTicks++;
      stepRun(run, [autopilot(run, 0)]);
      run.ready = 0;
    },
    uncovered(): void {
      const label = groups.flat()[selected]?.label;
      groups = entryGroups();
      selected = Math.max(0, groups.flat().findIndex((entry) => entry.label === label));
      idleTicks = 0;
    },
  };
}
