import { expect, test } from "vitest";
import { invaders } from "../../src/games/invaders/game.ts";
import { openInstructions } from "../../src/screens/menu/instructions.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { testCabinet } from "../support/cabinet.ts";

test.each([
  ["an ordinary terminal", "", "Tap Left or Right to hop"],
  ["one with the keyboard protocol", "\x1b[?0u", "Hold Left or Right to move"],
])(
  "before any play, the instructions say how the cannon moves in %s",
  async (_kind, answer, lesson) => {
    const { after, cabinet } = testCabinet((own) => own.screens.open({}));
    await after(answer, 500);
    cabinet.screens.guarded(() => openInstructions(cabinet, builtInSet(invaders)));
    expect(await after("")).toMatch(new RegExp(`${lesson}[^]*Click mouse`));
  },
);
