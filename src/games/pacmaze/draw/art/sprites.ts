// Every figure at one size and in one look.
import { BOLD, Color, type Ink, INVERSE, type Look } from "../../../../graphics/color.ts";
import { fit } from "../../../../graphics/fit.ts";
import { inkFor, pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";
import { FRIGHTENED_COLOR, GHOST_COLORS, type Personality } from "../../rules/legend.ts";
import { stepOf, WAYS } from "../../rules/tiles.ts";
import { NARROW_SIZE, roomAt, SMALL_SIZE } from "../layout.ts";
import { type Art, asciiArt, narrowArt, PLAIN_GHOSTS, unicodeArt } from "./glyphs.ts";
import {
  asAscii,
  ball,
  disc,
  eyes,
  frightenedGhost,
  ghost,
  type Picture,
  ring,
  shaded,
} from "./shapes.ts";

/** Lists of poses. A list of lists has one for each way. */
export interface Sprites {
  player: Sprite[][];
  dying: Sprite[];
  ghosts: Record<Personality, Sprite[][]>;
  /** The hunter when it has sped up. */
  raging: Sprite[][];
  frightened: Sprite[];
  /** A ghost that is about to recover goes to and fro between these two. */
  recovering: Sprite[];
  flashing: Sprite[];
  /** One for each way. */
  eyes: Sprite[];
  power: Sprite[];
  teleport: Sprite[];
}

export interface Palette {
  player: Color;
  ghosts: Readonly<Record<Personality, Color>>;
  frightened: Color;
}

export const SOLO_PALETTE: Palette = {
  player: Color.yellow,
  ghosts: GHOST_COLORS,
  frightened: FRIGHTENED_COLOR,
};

const POSES = [0, 1];
/** Shapes make poor ASCII, so drawn art is used even where it is two sizes too small. */
const ASCII_SHAPE_MERIT = 1 / 3;

function eachGhost(palette: Palette, build: (color: Color) => Sprite[][]): Sprites["ghosts"] {
  const { hunter, ambusher, trickster, shy } = palette.ghosts;
  const first = build(hunter);
  const built = (color: Color): Sprite[][] => color === hunter ? first : build(color);
  return { hunter: first, ambusher: built(ambusher), trickster: built(trickster), shy: built(shy) };
}

/** Cuts a strip into its poses. */
function poses(strip: readonly string[], size: number, ink: Ink, accents = {}): Sprite[] {
  const count = Math.ceil(Math.max(...strip.map((row) => row.length)) / (2 * size));
  return Array.from({ length: count }, (_, index) => {
    const rows = strip.map((row) =>
      row.slice(index * 2 * size).slice(0, 2 * size - 1).padEnd(2 * size - 1)
    );
    return textSprite(rows, ink, accents);
  });
}

function glyphSprites(drawn: Art, size: number, look: Look, palette: Palette): Sprites {
  const isSmall = size === SMALL_SIZE;
  const isPlain = isSmall && !look.unicode && !look.color;
  const art = isPlain ? { ...drawn, ...PLAIN_GHOSTS } : drawn;
  // One row is too little for an outline, so a small ghost's face is cut out of solid colour.
  const ghostOf = (color: Color, strip = art.ghost): Sprite[][] => {
    // With few colours, bold turns orange into the player's yellow.
    const ink = color === Color.orange && look.color ? color : color | BOLD;
    // A slow link pays for each change of ink within a figure.
    const solid = look.effects ? "°•ov^><" : "°•ov^></\\";
    const face = isSmall ? inkFor(solid, ink | INVERSE) : inkFor("O><", Color.white | INVERSE);
    const all = poses(strip, size, ink, isPlain ? {} : face);
    return WAYS.map((way) => all.filter((_, index) => index % 4 === way));
  };
  const mouths = poses(
    art.player,
    size,
    palette.player | BOLD,
    inkFor(look.unicode ? "◀▶˙<>" : isSmall ? "@()<>/\\" : "@", palette.player | INVERSE),
  );
  const alarmed = art.frightened.map((row) => row.replace(isSmall ? "~" : /\*/g, "!"));
  const flashing = alarmed.map((row) =>
    isSmall ? row.replace(/(.)!./, "!$1!") : row.replace(/[~-]/g, "!")
  );
  const glare = (row: string): string =>
    isPlain ? row.replaceAll("M", "W") : row.replace(/[oO•°](\S{0,3}?)[oO•°]/g, ">$1<");
  return {
    player: WAYS.map((way) =>
      mouths.filter((_, index) => index % 4 === way || (index === 4 && mouths.length === 5))
    ),
    dying: poses(art.dying, size, palette.player | BOLD),
    ghosts: eachGhost(palette, ghostOf),
    raging: ghostOf(GHOST_COLORS.hunter, art.ghost.map(glare)),
    // Unlike a hunting ghost, it is not solid.
    frightened: poses(art.frightened, size, palette.frightened | BOLD),
    recovering: poses(alarmed, size, palette.frightened | BOLD, inkFor("!", Color.white | BOLD)),
    flashing: poses(flashing, size, Color.white | BOLD),
    eyes: poses(art.eyes, size, Color.white | BOLD, inkFor("O", Color.white | INVERSE)),
    power: poses(art.power, size, Color.white | BOLD),
    teleport: poses(art.teleport, size, Color.magenta | BOLD),
  };
}

/** A figure is one glyph. Without colour only the player is solid. */
function narrowSprites(art: Art, look: Look, palette: Palette): Sprites {
  const glyphs = (strip: string[], ink: Ink): Sprite[] => poses(strip, NARROW_SIZE, ink);
  const ghostOf = (color: Color, strip = art.ghost): Sprite[][] =>
    glyphs(strip, color | (look.color ? INVERSE : BOLD)).map((sprite) => [sprite]);
  const mouths = glyphs(art.player, palette.player | INVERSE);
  return {
    player: WAYS.map((way) => mouths.filter((_, index) => index % 4 === way)),
    dying: glyphs(art.dying, palette.player | BOLD),
    ghosts: eachGhost(palette, ghostOf),
    raging: ghostOf(GHOST_COLORS.hunter, ["W W W W"]),
    frightened: glyphs(art.frightened, palette.frightened | BOLD),
    recovering: glyphs(["?"], palette.frightened | BOLD),
    flashing: glyphs(["!"], Color.white | BOLD),
    eyes: glyphs(art.eyes, Color.white | BOLD),
    power: glyphs(art.power, Color.white | BOLD),
    teleport: glyphs(art.teleport, Color.magenta),
  };
}

function shapeSprites(size: number, look: Look, palette: Palette): Sprites {
  const figure = (picture: Picture, color: Color, parts: Record<string, Color> = {}): Sprite => {
    const { W = Color.white, p = Color.navy, f = Color.black } = parts;
    if (!look.unicode) {
      return textSprite(asAscii(picture), color, {
        O: W,
        "@": Color.blue,
        o: parts.f === Color.red ? Color.red : Color.white,
      });
    }
    return pixelSprite(picture, color, { W, p, f });
  };
  // Without colour all pixels look alike, so eyes and faces are holes.
  const ghostOf = (color: Color, white: Color = Color.white): Sprite[][] => {
    const W = look.color || !look.unicode ? white : Color.black;
    const isPale = size === 3 && color !== GHOST_COLORS.hunter;
    return WAYS.map((way) =>
      POSES.map((pose) =>
        figure(ghost(size, stepOf(way), pose), color, { W: isPale ? Color.navy : W })
      )
    );
  };
  const frightened = (color: Color, f: Color, face: string): Sprite[] =>
    POSES.map((pose) => {
      const picture = frightenedGhost(size, pose);
      if (look.color) return figure(picture, color, { f });
      const [body, edge] = look.unicode ? ["▒", "░"] : [":", "."];
      return textSprite(
        shaded(picture, color === Color.white ? edge : body, edge, face),
        color | BOLD,
      );
    });
  const player = (way: number, gape: number): Sprite =>
    figure(disc(size, stepOf(way), gape), palette.player);
  const ballSize = Math.round(0.65 * size);
  return {
    player: WAYS.map((way) => [0.22, 0.12, 0, 0.12].map((gape) => player(way, gape))),
    dying: [0, 0.15, 0.3, 0.45, 0.6, 0.72, 0.85, 0.95].map((gape) => player(0, gape)),
    ghosts: eachGhost(palette, (color) => ghostOf(color)),
    raging: ghostOf(GHOST_COLORS.hunter, Color.yellow),
    frightened: frightened(palette.frightened, Color.navy, "o"),
    recovering: frightened(palette.frightened, Color.red, "!"),
    flashing: frightened(Color.white, Color.red, "!"),
    eyes: WAYS.map((way) =>
      figure(eyes(size, stepOf(way)), Color.white, { p: look.color ? Color.blue : Color.black })
    ),
    power: [ball(ballSize), ball(ballSize - 1)].map((picture) => figure(picture, Color.white)),
    teleport: [Color.magenta, Color.purple].map((color) => figure(ring(size), color)),
  };
}

export function spritesFor(size: number, look: Look, palette = SOLO_PALETTE): Sprites {
  if (size === NARROW_SIZE) return narrowSprites(narrowArt(look), look, palette);
  const arts = Object.entries(look.unicode ? unicodeArt() : asciiArt());
  const drawn = arts.map(([artSize, art]) => (
    { ...roomAt(Number(artSize)), build: () => glyphSprites(art, Number(artSize), look, palette) }
  ));
  const merit = look.unicode ? 1 : ASCII_SHAPE_MERIT;
  return fit(roomAt(size), [...drawn, {
    ...roomAt(size),
    merit,
    build: () => shapeSprites(size, look, palette),
  }]);
}
