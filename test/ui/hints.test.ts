import { expect, test } from "vitest";
import { fittedHints } from "../../src/ui/widgets/hint-row.ts";
import { type Hint, listHints } from "../../src/ui/hints.ts";

const ASCII = { unicode: false, color: false, effects: false };

function row(hints: readonly Hint[], width: number): string {
  return fittedHints(hints, width).map((hint) => hint.join(" ")).join("  ");
}

test("a narrow row drops whole hints, and keeps the way out and help", () => {
  const menu = listHints(["Left/Right", "difficulty"], ["Enter", "select"], ["?", "help"], [
    "q",
    "quit",
  ])(ASCII);
  expect(row(menu, 80)).toBe("Up/Down choose  Left/Right difficulty  Enter select  ? help  q quit");
  expect(row(menu, 60)).toBe("Left/Right difficulty  Enter select  ? help  q quit");
  expect(row(menu, 44)).toBe("Up/Down choose  Enter select  ? help  q quit");
  expect(row(menu, 14)).toBe("? help  q quit");
});

test("a hint that is wider than the row costs no other its place", () => {
  const hints: Hint[] = [["Watching", "x".repeat(50)], ["n", "next"], ["Esc", "back"]];
  expect(row(hints, 44)).toBe("n next  Esc back");
});
