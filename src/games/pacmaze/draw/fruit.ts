import { BOLD, Color, type Look } from "../../../graphics/color.ts";
import { enlarged, pixelSprite, type Sprite, textSprite } from "../../../graphics/sprite.ts";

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

const STALKS = Object.fromEntries([..."^`'"].map((glyph) => [glyph, Color.green | BOLD]));

export function fruitSprite(kind: number, size: number, look: Look): Sprite {
  const fruit = FRUITS[kind % FRUITS.length];
  if (!fruit) throw new Error(`there is no fruit ${kind}`);
  if (size < 3) return textSprite([fruit.small[look.unicode ? 1 : 0]], fruit.color | BOLD, STALKS);
  if (!look.unicode) return textSprite(fruit.ascii, fruit.color | BOLD, STALKS);
  const accents = { s: Color.green, w: look.color ? Color.white : Color.black };
  const sprite = pixelSprite(size < 4 ? fruit.medium : fruit.large, fruit.color, accents);
  return enlarged(sprite, Math.max(1, Math.floor(size / 4)));
}
