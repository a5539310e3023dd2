// The figures, in several sizes for each look.
import { BOLD, Color, INVERSE, type Look } from "../../../graphics/color.ts";
import { type Candidate, fit } from "../../../graphics/fit.ts";
import type { Size } from "../../../graphics/geometry.ts";
import { enlarged, pixelSprite, type Sprite, textSprite } from "../../../graphics/sprite.ts";

export type Pose = keyof typeof GLYPH_ART;
type Art = Record<Pose, string>;

/** Builds the poses of one size. Every pose faces right. */
export type Figures = (pose: Pose) => Sprite;

// Rows are separated by spaces. Player: h hat, f face, e eye, b boots. Monster: h horns, w white.
const PIXEL_ART: readonly Art[] = [{
  stand: ".h. .f. ### b.b",
  walk: ".h. .f. ### .b.",
  cheer: ".h. fff .#. b.b",
  fallen: "www ewe www w.w",
  monster: "h.h w#w ### #.#",
  lunge: "h.h w#w ### .#.",
  asleep: "... h.h ### ###",
  hound: "..h #.w ### #.#",
  key: "##. ##. .#. .##",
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
  hound: "...h. #.#w# ####. #..#.",
  key: "###.. #.### ###.# .....",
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
  hound: "....h.. #...#e# #..#### .#####w .####.. .#..#..",
  key: "....... ###.... #.##### ###.#.# ....... .......",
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
  hound: "....h.h. ....###. #...#e## #..##### .#####w. .#####.. .#..#... .##.##..",
  key: "........ ........ .##..... #..##### #..#.#.# .##..#.# ........ ........",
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
  hound: ".....h.h.. .....###.. #....#e### #....##### .#######w. .######### .######... " +
    ".##..##... .#....#... .##...##..",
  key: ".......... .......... .......... .##....... #..####### #..#..#.#. .##...#.#. " +
    ".......... .......... ..........",
  hole: "...###w... .##....##. .#..##..#. w..#.....# #.#......# #......#.# #.....#..w " +
    ".#..##..#. .##....##. ...w###...",
  swirl: "...w###... .##....##. .#...#..#. #.....#..w #.#....#.# #.#....#.# w..#.....# " +
    ".#..#...#. .##....##. ...###w...",
}];

// Rows are separated by "~".
const TEXT_ART: readonly Art[] = [{
  stand: "/@\\",
  walk: "/@>",
  cheer: "\\@/",
  fallen: "x_x",
  monster: "<M>",
  lunge: ">W<",
  asleep: "zMz",
  hound: "=H>",
  key: "KEY",
  hole: "(O)",
  swirl: "(o)",
}, {
  stand: "(o)~/A\\",
  walk: "(o)~/A>",
  cheer: "\\o/~ A ",
  fallen: "x_x~|||",
  monster: "@_@~VVV",
  lunge: "@^@~WWW",
  asleep: "-_-~(_)",
  hound: "\\@>~/^\\",
  key: "O=m~KEY",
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
  hound: "\\__@>~/\\ /\\",
  key: "()==m~ KEY ",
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
  hound: "\\   /| ~(___ @>~/\\ /\\V ",
  key: " _     ~(_)==mm~  KEY  ",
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
  hound: "\\    /| ~ \\__/ @>~ (___)VV~ /\\ /\\  ",
  key: " __     ~(__)==mm~   KEY  ~        ",
  hole: " .----. ~/ .  . \\~\\ `--' /~ `----' ",
  swirl: " .-==-. ~/ /  \\ \\~\\ \\__/ /~ `-==-' ",
}];

/** For rooms so large that a square is one glyph. */
const GLYPH_ART = {
  stand: "@",
  walk: "@",
  cheer: "@",
  fallen: "X",
  monster: "M",
  lunge: "W",
  asleep: "z",
  hound: "H",
  key: "K",
  hole: "O",
  swirl: "o",
};

const LYING: readonly Pose[] = ["hole", "swirl", "key"];

function isMonster(pose: Pose): boolean {
  return pose === "monster" || pose === "lunge" || pose === "asleep" || pose === "hound";
}

function bodyColor(pose: Pose, player: Color): Color {
  if (pose === "key") return Color.gold;
  return pose === "hound" ? Color.orange : isMonster(pose) ? Color.red : player;
}

function pixelFigure(rows: string[], pose: Pose, look: Look): Sprite {
  const h = isMonster(pose) ? Color.orange : Color.gold;
  // Without colour, eyes and teeth only show as holes.
  const w = isMonster(pose) && !look.color ? Color.black : Color.white;
  const accents = { h, w, f: Color.pink, e: Color.black, b: Color.tan };
  return pixelSprite(rows, bodyColor(pose, Color.sky), accents);
}

function textFigure(rows: string[], pose: Pose, look: Look): Sprite {
  const white = Color.white | BOLD;
  // Without colour, a monster is a bright block among thin lines.
  if (isMonster(pose) && !look.color) return textSprite(rows, Color.white | INVERSE);
  if (isMonster(pose)) return textSprite(rows, bodyColor(pose, Color.red) | BOLD, { "@": white });
  return textSprite(rows, pose === "fallen" ? white : bodyColor(pose, Color.yellow) | BOLD);
}

function inPixels(art: Art, factor: number, look: Look): Candidate<Figures> {
  const rows = art.stand.split(" ");
  return {
    width: (rows[0]?.length ?? 0) * factor,
    height: rows.length * factor / 2,
    build: () => (pose) => enlarged(pixelFigure(art[pose].split(" "), pose, look), factor),
  };
}

function inText(art: Art, look: Look): Candidate<Figures> {
  const rows = art.stand.split("~");
  return {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    build: () => (pose) => textFigure(art[pose].split("~"), pose, look),
  };
}

/** The largest figures that fit on a tile. The two most detailed in pixels also come enlarged. */
export function figuresFor(tile: Size, look: Look): Figures {
  const pixels = [1, 2, 3].flatMap((factor) =>
    PIXEL_ART.slice(factor === 1 ? 0 : -2).map((art) => inPixels(art, factor, look))
  );
  const [glyphs, texts] = [inText(GLYPH_ART, look), TEXT_ART.map((art) => inText(art, look))];
  const inLines = fit(tile, [glyphs, ...texts]);
  if (!look.unicode || tile.height === 1) return inLines;
  const solid = fit(tile, [glyphs, ...pixels]);
  // Without colour only what walks is solid, and in few pixels a key would pass for a hound.
  const isThin = (pose: Pose): boolean =>
    look.color ? pose === "key" && solid(pose).height < 4 : LYING.includes(pose);
  return (pose) => (isThin(pose) ? inLines : solid)(pose);
}
