// Gates, switches, and all that shows of a ghost in the dark.
import { BOLD, Color, type Ink, INVERSE, type Look } from "../../../../graphics/color.ts";
import { inkFor, sketch, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { NARROW_SIZE, roomAt } from "../layout.ts";

/** A gate that a script is about to flip blinks between its own sprite and the next. */
interface Gate {
  shut: Sprite;
  opening: Sprite;
  open: Sprite;
  shutting: Sprite;
}

export interface Fittings {
  /** Across a corridor that runs sideways, and across one that runs up and down. */
  uprightGate: Gate;
  levelGate: Gate;
  /** One for each position. */
  switches: [Sprite, Sprite];
  glint: Sprite;
}

function gateOf(size: number, look: Look, isUpright: boolean): Gate {
  const room = roomAt(size);
  const bar = isUpright
    ? { ...room, width: 2 * Math.floor((size - 1) / 2) + 1 }
    : { ...room, height: Math.max(1, room.height - 2) };
  const bars = (ink: Ink, glyph = look.unicode ? "╬" : "X"): Sprite =>
    textSprite(sketch(bar, () => glyph), ink);
  const span = { ...bar, width: Math.max(3, bar.width) };
  const posts = (ink: Ink, between: string): Sprite =>
    textSprite(sketch(span, (x) => x === 0 ? "[" : x === span.width - 1 ? "]" : between), ink);
  return {
    // Without colour, anything solid or bold would be taken for a figure.
    shut: bars(look.color ? Color.white | INVERSE : Color.white),
    opening: bars(Color.white, look.unicode ? "┼" : "x"),
    open: posts(Color.silver, " "),
    shutting: posts(Color.white | BOLD, "!"),
  };
}

/** A lever on its base, leaning left at -1 and right at 1. */
function leverOf(size: number, { unicode }: Look, lean: number): Sprite {
  const room = roomAt(size);
  const bottom = room.height - 1;
  const [knob, base] = unicode ? ["●", "▄"] : ["O", "="];
  const rows = sketch(room, (x, y) => {
    const aside = x - (size - 1);
    if (aside !== lean * (bottom - y)) {
      return y === bottom && Math.abs(aside) <= size / 2 ? base : " ";
    }
    return y === 0 && bottom > 0 ? knob : lean < 0 ? "\\" : "/";
  });
  return textSprite(rows, Color.white | BOLD, inkFor(base, Color.sky | BOLD));
}

function glintOf(size: number, { unicode, color }: Look): Sprite {
  const eye = (unicode ? "♦" : color ? "*" : "M").repeat(Math.floor(size / 2));
  const rows = new Array<string>(Math.floor(size / 2)).fill(`${eye} ${eye}`);
  return textSprite(rows, Color.red | BOLD);
}

function narrowFittings(look: Look): Fittings {
  const mark = (glyph: string, ink: Ink = Color.white | BOLD): Sprite => textSprite([glyph], ink);
  const gate = {
    ...gateOf(NARROW_SIZE, look, true),
    open: mark("[", Color.silver),
    shutting: mark("]"),
  };
  return {
    uprightGate: gate,
    levelGate: gate,
    switches: [mark("\\", Color.sky | BOLD), mark("/", Color.sky | BOLD)],
    glint: mark(look.unicode ? "♦" : "*", Color.red | BOLD),
  };
}

export function fittingsFor(size: number, look: Look): Fittings {
  if (size === NARROW_SIZE) return narrowFittings(look);
  return {
    uprightGate: gateOf(size, look, true),
    levelGate: gateOf(size, look, false),
    switches: [leverOf(size, look, -1), leverOf(size, look, 1)],
    glint: glintOf(size, look),
  };
}
