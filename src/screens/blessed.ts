// The one place that reaches into blessed's internals.
//
// blessed lays out and draws the widgets, but is kept away from the terminal: its terminfo reader,
// key parser and process-wide handlers each break some terminal or some way of leaving.
import { EventEmitter } from "node:events";
import type Blessed from "blessed";
import { BOLD, Color, INVERSE } from "../graphics/color.ts";
import { COVERED, createFrame, type Frame, SPACE } from "../graphics/frame.ts";
import type { Size } from "../graphics/geometry.ts";
import { loadDependency } from "../store/installation.ts";

export interface Toolkit {
  screen: Blessed.Widgets.Screen;
  box: typeof Blessed.box;
  list: typeof Blessed.list;
}

interface ScreenInternals extends Blessed.Widgets.Screen {
  /** Rows of cells, each a packed attribute and a character. */
  lines: [number, string][][];
}

interface ScreenClass {
  new (options: object): ScreenInternals;
  _bound: boolean;
}

/** Marks a cell of a widget layer that no widget covers. */
export const SEE_THROUGH = 1;
const UNTOUCHED = -1;
/** blessed puts this in the cell after a double-width character. */
const WIDE_FILLER = "\x03";
const DEFAULT_COLOR = 0x1ff;

function widgetClass(name: string): unknown {
  return loadDependency(`blessed/lib/widgets/${name}.js`);
}

let classes: { Screen: ScreenClass } & Omit<Toolkit, "screen"> | undefined;

/** Loads three widgets rather than all thirty, which is most of the time to the first frame. */
function loadClasses(): NonNullable<typeof classes> {
  const Screen = widgetClass("screen") as ScreenClass;
  // Otherwise the first screen installs exit, signal and exception handlers.
  Screen._bound = true;
  return {
    Screen,
    box: widgetClass("box") as Toolkit["box"],
    list: widgetClass("list") as Toolkit["list"],
  };
}

/** Stands in for the terminal: a size, and a claim to be set up already. */
function idleProgram({ width, height }: Size): object {
  return Object.assign(new EventEmitter(), {
    cols: width,
    rows: height,
    isAlt: true,
    options: {},
    tput: { unicode: true },
    setupTput(): void {},
  });
}

function copyCells(lines: ScreenInternals["lines"], size: Size): Frame {
  const layer = createFrame(size);
  layer.glyphs.fill(SEE_THROUGH);
  lines.forEach((line, y) =>
    line.forEach(([attribute, character], x) => {
      if (attribute === UNTOUCHED) return;
      const cell = y * size.width + x;
      const [flags, ink, paper] = [attribute >> 18, (attribute >> 9) & 0x1ff, attribute & 0x1ff];
      layer.glyphs[cell] = character === WIDE_FILLER ? COVERED : character.codePointAt(0) ?? SPACE;
      layer.inks[cell] = (ink === DEFAULT_COLOR ? Color.silver : ink) |
        (flags & 1 ? BOLD : 0) | (flags & 8 ? INVERSE : 0);
      layer.papers[cell] = paper === DEFAULT_COLOR ? Color.black : paper;
    })
  );
  return layer;
}

/** Renders what `build` puts on a blessed screen. Widget colours are the engine's numbers. */
export function renderWidgets(size: Size, build: (toolkit: Toolkit) => void): Frame {
  const { Screen, box, list } = classes ??= loadClasses();
  const screen = new Screen({ program: idleProgram(size), fullUnicode: true });
  // blessed would keep every screen in a global list, and so every player who ever connected.
  Object.assign(Screen, { instances: [], total: 0, global: null });
  screen.lines = Array.from(
    { length: size.height },
    () => Array.from({ length: size.width }, (): [number, string] => [UNTOUCHED, " "]),
  );
  screen.draw = (): void => {};
  build({ screen, box, list });
  screen.render();
  return copyCells(screen.lines, size);
}
