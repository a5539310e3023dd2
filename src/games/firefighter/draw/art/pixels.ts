// Half-block figures, facing right, in the five sets of `scene.ts` from narrow to large. Each is a
// function that builds its poses, so that a renderer pays only for the one that it shows.
import { Color } from "../../../../graphics/color.ts";
import { pixelSprite, type Sprite, textSprite } from "../../../../graphics/sprite.ts";

const PALETTE = {
  y: Color.yellow,
  o: Color.gold,
  O: Color.orange,
  r: Color.red,
  R: Color.crimson,
  w: Color.white,
  s: Color.silver,
  S: Color.slate,
  c: Color.cyan,
  a: Color.sky,
  b: Color.blue,
  g: Color.green,
  G: Color.forest,
  l: Color.lime,
  p: Color.purple,
  m: Color.magenta,
  k: Color.pink,
  t: Color.tan,
  B: Color.brown,
  n: Color.night,
};

/** Pixels whose letters name their colours. */
export function inPalette(rows: readonly string[]): Sprite {
  return pixelSprite(rows, Color.white, PALETTE);
}

function art(drawing: string): Sprite {
  return inPalette(drawing.trim().split(/\s+/));
}

/** One drawing gives every pose: a digit is a pixel of colour `shown` in that pose alone. */
function poses(drawing: string, shown: string): Sprite[] {
  return ["1", "2"].map((pose) => art(drawing.replaceAll(pose, shown).replace(/\d/g, ".")));
}

const plane = [
  `
  r......
  rr..c.1
  .yyyyys
  ..rry.1`,
  `
  r........
  rr...cc.1
  .yyyyyyys
  ..yrrry.1`,
  `
  rr....cc...1
  .yyyyyyyyyys
  ...yrrrryy.1
  ...rr.......`,
  `
  rr..............1
  rrr......ccc....1
  .rryyyyyycccyyy.2
  rrrryyrrrrrryyyr2
  ....orrrrroooo..1
  ....RRRR........1`,
  `
  rr...................1
  rrr..................1
  rwrr.......sccc......1
  rrrryyyyyyysccccyyyy.2
  .yyyyyyyyyyyyyyyyyyyr2
  rrrrryyyrrrrrrrryyyyr2
  ....oooooRRRRRRooooo.2
  ........oooooooooo...1
  ..........S....S.....1
  ........ssssssssss...1`,
].map((drawing) => () => poses(drawing, "w"));

const dragon = [
  `
  .11..o.
  g.11grg
  .gggg..
  .22o...`,
  `
  ..111..o.
  g..11.grg
  .gggggg..
  ..222o...`,
  `
  ...11.1...o..
  ....111..ggg.
  g....11..grgg
  .ggggggggg...
  ...oo22oo....
  ....222......`,
  `
  ...1111.1.....o....
  ....111111....oggg.
  .....11111....ggrgg
  l.....1111...ggg.gg
  gg..gggggggggggo...
  .gggggg222gggoo....
  .....o22222oo......
  ....22222..g.......`,
  `
  ....11111..1..............
  .....11111111......o.o....
  ......1111111.......ggg...
  .......111111......ggrgggg
  ll......11111.....gggggggg
  lg.......1111....gggo.w.w.
  .gg...gggggggggggggo..ggg.
  ..ggggggg2222gggggo.......
  ....ggoo222222oooo........
  .......2222222.g..........
  ......2222222..gg.........
  .....22222..2.............`,
].map((drawing) => () => poses(drawing, "l"));

const kaiju = [
  `
  ..m.pp.
  ...ppyp
  .m.pppp
  ..ppw.w
  ..pppp.
  .mpppk.
  ..pppk.
  p.pppk.
  pppppp.
  .12.21.`,
  `
  ...m.ppp.
  ....ppypp
  ..m.ppppp
  ...pppw.w
  ...ppppp.
  .mppppk..
  ..ppppk..
  p.ppppk..
  ppppppp..
  ..1p2.p1.`,
  `
  .....m.ppp..
  ......ppypp.
  ....m.pppppp
  .....pppw.w.
  ...m.pppppp.
  ....ppppk...
  ..m.pppppppw
  ...ppppkk...
  .m.ppppkk...
  p.pppppkk...
  ppppppppp...
  .pp.pp.pp...
  ...1p2.2p1..
  ...112.2211.`,
  `
  ........m..pppp...
  ........mmpppppp..
  .........pppyrpppp
  ......mm.ppppppppp
  .......mppppw.w.w.
  ........pppp......
  .....mm.ppppw.w...
  ......mpppppppp...
  .......ppppkk.....
  ....mm.ppppppppp..
  .....mpppppkk.ppw.
  ......ppppkkk..w..
  ...mm.ppppkkk.....
  p...mpppppkkk.....
  pp.mpppppppkk.....
  ppppppppppppp.....
  .pppp.ppp.ppp.....
  ..pp.1pp2.2pp1....
  .....1pp2.2pp1....
  .....111222211....`,
  `
  ...........m..ppppp.....
  ...........mmppppppp....
  ............ppppyyppppp.
  ........mm..ppppyrpppppp
  .........mmmpppppppppppp
  ..........mpppppw.w.w.w.
  ...........ppppp........
  .......mm..pppppRw.w.w..
  ........mmmppppppppppp..
  .........mpppppppppp....
  ..........pppppkkk......
  ......mm..ppppppkkk.....
  .......mmmppppppppppp...
  ........mpppppppppppppw.
  .........pppppkkkk..pw..
  .....mm..pppppkkkkk.....
  ......mmmppppkkkkkk.....
  p......mpppppkkkkkk.....
  p...mm.pppppppkkkkk.....
  pp...mpppppppppkkk......
  ppp.pppppppppppppp......
  .ppppppppppppppppp......
  ..ppppp.pppp..pppp......
  ...ppp.1ppp2..2ppp1.....
  .......1ppp2..2ppp1.....
  .......11p22..22p11.....
  ......111122222211111...
  ......111122222211111...`,
].map((drawing) => () => poses(drawing, "p"));

/** Whole, then in ruins. */
const house = [
  [`.b. bbb sos sBs`, `..S S.S SnS`],
  [`..b.. .bbb. bbbbb .sos. .ssB.`, `...S. S..S. SnSSS`],
  [
    `
    ..bb.s
    .bbbbs
    bbbbbb
    .ssss.
    .snsB.
    .sssB.`,
    `
    ....S.
    .S..S.
    .SS.S.
    .SnSSS`,
  ],
  [
    `
    ....b..s.
    ...bbb.s.
    ..bbbbbs.
    .bbbbbbb.
    aaaaaaaaa
    .sssssss.
    .soosBBs.
    .soosBBs.
    .ssssBBs.`,
    `
    .......S.
    .......S.
    .S.....S.
    .SS..B.S.
    .SnSB.SS.
    SSSBSnSSS`,
  ],
  [
    `
    .....bb..ss.
    ....bbbb.ss.
    ...bbbbbbss.
    ..bbbyybbbs.
    .bbbbyybbbb.
    aaaaaaaaaaaa
    .ssssssssss.
    .ssssssssss.
    .soosoosBBs.
    .soosoosBBs.
    .sssssssBBs.
    .sssssssBBs.`,
    `
    .........SS.
    .........SS.
    .S.......SS.
    .SS....B.SS.
    .SS...B..SS.
    .SnS.B..SSS.
    .SnSBS..SnS.
    SSSSSSBSSSSS`,
  ],
].map((drawings) => () => drawings.map(art));

const WATER = [
  `.c.. ..c. .cc. cwcc cccb .bb.`,
  `.c..c. ...c.. .c.c.. ..ccc. .cwccc cwcccb ccccbb .bbbb.`,
];

/** The same load, with its spray on the other side in the second pose. */
function load(drawing: string, light: Color, dark: Color): Sprite[] {
  const rows = drawing.split(" ");
  const swapped = rows.map((row, y) => y < rows.length / 2 ? [...row].reverse().join("") : row);
  return [rows, swapped].map((pose) => pixelSprite(pose, Color.white, { c: light, b: dark }));
}

/** Small ones are whole cells, since they are redrawn on every row that they fall through. */
function loads(light: Color, dark: Color): (() => Sprite[])[] {
  return [
    ...[1, 2, 2].map((width) => () => [textSprite(["░".repeat(width), "█".repeat(width)], light)]),
    ...WATER.map((drawing) => () => load(drawing, light, dark)),
  ];
}

const SMALL_FIREBALL = `1O2 OyO 2O1`;
const fireball = [
  SMALL_FIREBALL,
  SMALL_FIREBALL,
  SMALL_FIREBALL,
  `1.OO.2 .OyyO. OywwyO .OyyO. 2.OO.1`,
  `1..rr..2 .rOOOOr. .OyyyyO. rOywwyOr rOywwyOr .OyyyyO. .rOOOOr. 2..rr..1`,
].map((drawing) => () => poses(drawing, "r"));

export const PIXEL_ART = {
  plane,
  dragon,
  kaiju,
  house,
  fireball,
  water: loads(Color.cyan, Color.blue),
  retardant: loads(Color.pink, Color.magenta),
};
