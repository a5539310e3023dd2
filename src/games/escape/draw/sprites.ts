// The figures, in several sizes for each look.
import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import type { Size } from "../../../graphics/geometry.ts";
import {
  enlarged,
  mirrored,
  pixelSprite,
  type Sprite,
  textSprite,
} from "../../../graphics/sprite.ts";

type Pose =
  | "stand"
  | "walk"
  | "cheer"
  | "fallen"
  | "monster"
  | "lunge"
  | "asleep"
  | "hole"
  | "swirl";
type Art = Record<Pose, string>;

/** Every pose faces right. */
export type Figures = Record<Pose, Sprite> & Size;

// Rows are separated by spaces. Player: h hat, f face, e eye, b boots. Monster: h horns, w white.
const PIXEL_ART: readonly Art[] = [{
  stand: ".h. .f. ### b.b",
  walk: ".h. .f. ### .b.",
  cheer: ".h. fff .#. b.b",
  fallen: "www ewe www w.w",
  monster: "h.h w#w ### #.#",
  lunge: "h.h w#w ### .#.",
  asleep: "... h.h ### ###",
  hole: ".#. #.w #.# .#.",
  swirl: ".#. #.# w.# .#.",
}, {
  stand: ".hhh. ..f.. f###f .b.b.",
  walk: ".hhh. ..f.f f###. b...b",
  cheer: ".hhh. f.f.f .###. .b.b.",
  fallen: ".www. wewew wwwww .w.w.",
  monster: "h###h #w#w# ##### #.#.#",
  lunge: "h###h #w#w# ##### .#.#.",
  asleep: "..... h...h ##### #####",
  hole: ".##w. #...# #...# .w##.",
  swirl: ".w##. #...w w...# .##w.",
}, {
  stand: "..hhh.. .hhhhhh ..ffe.. .#####. f.###.f ..b.b..",
  walk: "..hhh.. .hhhhhh ..ffe.. f#####f ..###.. .b...b.",
  cheer: "..hhh.. .hhhhh. f.efe.f .#####. ..###.. ..b.b..",
  fallen: ".wwwww. wwwwwww weeweew wwwewww .wwwww. .w.w.w.",
  monster: "h.....h .#####. #we#we# ####### #ewewe# .##.##.",
  lunge: "h.....h ####### #we#we# #ewewe# #eeeee# #.###.#",
  asleep: "....... h.....h .#####. #ee#ee# ####### #######",
  hole: "..##w.. .#...#. w.....# #.....w .#...#. ..w##..",
  swirl: "..w##.. .#...w. #.....# #.....# .w...#. ..##w..",
}, {
  stand: "..hhhh.. .hhhhhhh ..fefe.. ..ffff.. .######. f.####.f ..#..#.. ..bb.bb.",
  walk: "..hhhh.. .hhhhhhh ..fefe.. ..ffff.f .######. f.####.. .##..#.. .b....bb",
  cheer: "..hhhh.. .hhhhhh. f.effe.f #.ffff.# .######. ..####.. ..#..#.. .bb..bb.",
  fallen: "........ .wwwwww. wwwwwwww weewweew weewweew wwweewww .wwwwww. .w.ww.w.",
  monster: "h......h hh####hh .######. #we##we# ######## #eweewe# .######. ##.##.##",
  lunge: "h......h hh####hh #we##we# ######## #eweewe# #eeeeee# .#w##w#. .##..##.",
  asleep: "........ h......h hh####hh .######. #ee##ee# ######## ######## ########",
  hole: "..###w.. .#....#. w..##..# #.#....# #....#.# #..##..w .#....#. ..w###..",
  swirl: "..w###.. .#....#. #...#..w #.#..#.# #.#..#.# w..#...# .#....#. ..###w..",
}, {
  stand: "...hhhh... ...hhhh... .hhhhhhhh. ...fefe... ...ffff... ..######.. .#.####.#. " +
    ".f.bbbb.f. ...#..#... ...bb.bb..",
  walk: "...hhhh... ...hhhh... .hhhhhhhh. ...fefe... ...ffff..f .########. f..####... " +
    "...bbbb... ..##..##.. .bb....bb.",
  cheer: "...hhhh... ...hhhh... .hhhhhhhh. f..effe..f .#.ffff.#. ..######.. ...####... " +
    "...bbbb... ...#..#... ..bb..bb..",
  fallen: ".......... ..wwwwww.. .wwwwwwww. .weewweew. .weewweew. .wwwwwwww. ..wweeww.. " +
    "..wwwwww.. ..w.ww.w.. ..........",
  monster: "h........h hh.####.hh .########. ##ww##ww## ##we##we## ########## #eweweewe# " +
    "##eeeeee## .########. .##....##.",
  lunge: "h........h hh.####.hh .#ww##ww#. ##we##we## ########## #eweweewe# #eeeeeeee# " +
    "##eweewe## .########. ##..##..##",
  asleep: ".......... .......... h........h hh.####.hh .########. ##ee##ee## ########## " +
    "####ee#### ########## .########.",
  hole: "...###w... .##....##. .#..##..#. w..#.....# #.#......# #......#.# #.....#..w " +
    ".#..##..#. .##....##. ...w###...",
  swirl: "...w###... .##....##. .#...#..#. #.....#..w #.#....#.# #.#....#.# w..#.....# " +
    ".#..#...#. .##....##. ...###w...",
}];

// Rows are separated by "~".
const TEXT_ART: readonly Art[] = [{
  stand: "(o)~/A\\",
  walk: "(o)~/A>",
  cheer: "\\o/~ A ",
  fallen: "x_x~|||",
  monster: "@_@~VVV",
  lunge: "@^@~WWW",
  asleep: "-_-~(_)",
  hole: "/'\\~\\./",
  swirl: "/-\\~\\_/",
}, {
  stand: " (o) ~ /A\\ ",
  walk: " (o)/~ /A> ",
  cheer: "\\(o)/~  A  ",
  fallen: "(x_x)~ ||| ",
  monster: "\\@_@/~/VVV\\",
  lunge: "\\@^@/~<WWW>",
  asleep: " -_- ~(___)",
  hole: "/' '\\~\\._./",
  swirl: "/- -\\~\\-_-/",
}, {
  stand: "  _n_  ~ (o.o) ~ /|A|\\ ",
  walk: "  _n_  ~ (o.o)/~ //A\\> ",
  cheer: "  _n_  ~\\(^.^)/~  |A|  ",
  fallen: " .---. ~( x x )~ `|||' ",
  monster: "/\\___/\\~( @ @ )~/VVVVV\\",
  lunge: "/\\___/\\~(\\@ @/)~<WWWWW>",
  asleep: "       ~/\\___/\\~(_-_-_)",
  hole: " .---. ~( ( ) )~ `---' ",
  swirl: " .-=-. ~((   ))~ `-=-' ",
}, {
  stand: "  _nn_  ~ ( oo ) ~ /|AA|\\ ~  d  b  ",
  walk: "  _nn_  ~ ( oo )/~ /|AA|  ~ d    b ",
  cheer: "  _nn_  ~\\( ^^ )/~  |AA|  ~  d  b  ",
  fallen: " .----. ~( x  x )~ \\ /\\ / ~  ||||  ",
  monster: "/\\____/\\~| @  @ |~| VVVV |~/_/\\/\\_\\",
  lunge: "/\\____/\\~|\\@  @/|~<WWWWWW>~\\_/\\/\\_/",
  asleep: "        ~/\\____/\\~| -  - |~(______)",
  hole: " .----. ~/ .  . \\~\\ `--' /~ `----' ",
  swirl: " .-==-. ~/ /  \\ \\~\\ \\__/ /~ `-==-' ",
}];

/** For rooms so large that a square is one glyph. */
const GLYPH_ART: Art = {
  stand: "@",
  walk: "@",
  cheer: "@",
  fallen: "X",
  monster: "M",
  lunge: "W",
  asleep: "z",
  hole: "O",
  swirl: "o",
};

function figuresOf(make: (pose: Pose) => Sprite): Figures {
  const poses = Object.keys(GLYPH_ART) as Pose[];
  const sprites = Object.fromEntries(poses.map((pose) => [pose, make(pose)])) as Record<
    Pose,
    Sprite
  >;
  return { ...sprites, width: sprites.stand.width, height: sprites.stand.height };
}

function isMonster(pose: Pose): boolean {
  return pose === "monster" || pose === "lunge" || pose === "asleep";
}

function pixelFigures(art: Art, factor: number, hasColor: boolean): Figures {
  return figuresOf((pose) => {
    const h = isMonster(pose) ? Color.orange : Color.gold;
    // Without colour, eyes and teeth only show as holes.
    const w = isMonster(pose) && !hasColor ? Color.black : Color.white;
    const accents = { h, w, f: Color.pink, e: Color.black, b: Color.tan };
    const body = isMonster(pose) ? Color.red : Color.sky;
    return enlarged(pixelSprite(art[pose].split(" "), body, accents), factor);
  });
}

/** Smallest first. The two most detailed also come enlarged. */
function pixelSets(hasColor: boolean): Figures[] {
  return [1, 2, 3].flatMap((factor) =>
    PIXEL_ART.slice(factor === 1 ? 0 : -2).map((art) => pixelFigures(art, factor, hasColor))
  );
}

function textFigures(art: Art): Figures {
  return figuresOf((pose) => {
    const rows = art[pose].split("~");
    const white = Color.white | BOLD;
    if (isMonster(pose)) return textSprite(rows, Color.red | BOLD, { "@": white });
    return textSprite(rows, pose === "fallen" ? white : Color.yellow | BOLD);
  });
}

const GLYPHS = textFigures(GLYPH_ART);
const TEXT = TEXT_ART.map(textFigures);
const PIXELS = pixelSets(true);
const PLAIN_PIXELS = pixelSets(false);

/** The largest figures that fit on a tile. */
export function figuresFor(tile: Size, { unicode, color }: Look): Figures {
  const fits = ({ width, height }: Size): boolean => width <= tile.width && height <= tile.height;
  return (!unicode ? TEXT : color ? PIXELS : PLAIN_PIXELS).findLast(fits) ?? GLYPHS;
}

const facingLeft = new WeakMap<Sprite, Sprite>();

export function facing(sprite: Sprite, isLeft: boolean): Sprite {
  if (!isLeft) return sprite;
  const turned = facingLeft.get(sprite) ?? mirrored(sprite);
  facingLeft.set(sprite, turned);
  return turned;
}
