import { BOLD, Color, type Look } from "../../../../graphics/color.ts";
import { fit } from "../../../../graphics/fit.ts";
import {
  enlarged,
  inkFor,
  pixelSprite,
  type Sprite,
  textSprite,
} from "../../../../graphics/sprite.ts";
import { NARROW_SIZE, roomAt } from "../layout.ts";

interface Fruit {
  color: Color;
  /** One row, in ASCII and in Unicode. */
  small: [string, string];
  ascii: string[];
  /** "s" is a stalk or a leaf, and "w" a seed or a shine. */
  medium: string[];
  large: string[];
}

/** Cherries, berry, orange, apple, grapes, melon, banana and star fruit. */
// deno-fmt-ignore
const FRUITS: readonly Fruit[] = [
  { color: Color.red, small: ["o^o", "●^●"], ascii: ["  ^  ", "() ()"],
    medium: ["..ss.", ".s.s.", "##.##", "##.##"],
    large: ["...sss.", "..s.s..", ".s..s..", "###.###", "#w#.#w#", "###.###"] },
  { color: Color.crimson, small: ["\\:/", "`♥'"], ascii: ["(:^:)", " \\:/ "],
    medium: [".sss.", "#w#w#", ".###.", "..#.."],
    large: [".sssss.", "###s###", "#w###w#", ".##w##.", "..###..", "...#..."] },
  { color: Color.orange, small: ["(`)", "(●)"], ascii: [" _^_ ", "(___)"],
    medium: ["..ss.", ".###.", "#####", ".###."],
    large: ["...sss.", ".##s##.", "#w#####", "#######", "#######", ".#####."] },
  { color: Color.lime, small: ["(')", "(♠)"], ascii: ["/`'`\\", "\\_._/"],
    medium: ["..s..", "##.##", "#####", ".###."],
    large: ["...ss..", ".##s##.", "#w#####", "#w#####", "#######", ".##.##."] },
  { color: Color.purple, small: ["%%'", "♣♣'"], ascii: ["ooo^ ", " oo  "],
    medium: ["..ss.", "#####", ".###.", "..#.."],
    large: ["..sss..", "##.s.##", "#######", ".#w#w#.", "..###..", "...#..."] },
  { color: Color.pink, small: ["\\=/", "◥▀◤"], ascii: ["_____", "\\:::/"],
    medium: [".....", "#w#w#", "s###s", ".sss."],
    large: [".......", "s#####s", "s#w#w#s", "s##w##s", ".s###s.", "..sss.."] },
  { color: Color.gold, small: ["\\_'", "╰─'"], ascii: ["|\\  ^", "\\___/"],
    medium: ["....s", "...##", "####.", ".##.."],
    large: [".....s.", ".....##", ".....##", "#...###", "######.", ".####.."] },
  { color: Color.gold, small: ["-*-", "-★-"], ascii: ["_/^\\_", " /-\\ "],
    medium: ["..#..", "#####", ".###.", ".#.#."],
    large: ["...#...", "..###..", "###w###", ".#####.", ".##.##.", ".#...#."] },
];

export function fruitSprite(kind: number, size: number, look: Look): Sprite {
  const fruit = FRUITS[kind % FRUITS.length];
  if (!fruit) throw new Error(`there is no fruit ${kind}`);
  if (size === NARROW_SIZE) return textSprite([look.unicode ? "♥" : "$"], fruit.color | BOLD);
  const stalks = inkFor("^`'", Color.green | BOLD);
  const accents = { s: Color.green, w: look.color ? Color.white : Color.black };
  const text = (rows: string[]): Sprite => textSprite(rows, fruit.color | BOLD, stalks);
  const pixels = (rows: string[]): Sprite => pixelSprite(rows, fruit.color, accents);
  const large = enlarged(pixels(fruit.large), Math.max(1, Math.floor(size / 4)));
  const sprites = look.unicode
    ? [text([fruit.small[1]]), pixels(fruit.medium), large]
    : [text([fruit.small[0]]), text(fruit.ascii)];
  return fit(roomAt(size), sprites.map((sprite) => ({ ...sprite, build: () => sprite })));
}
