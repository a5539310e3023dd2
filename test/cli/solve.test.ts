import { expect, it } from "vitest";
import { arcade, scratchFolder } from "../support/command.ts";

it("solves the rooms that play deals, so that its moves win every one at par", async () => {
  const home = scratchFolder();
  const choices = ["escape", "--seed", "7", "--difficulty", "hard"];
  const rooms = JSON.parse(
    (await arcade(["levels", "solve", ...choices, "--json"], { home })).stdout,
  );
  expect(rooms.map(({ par }) => par)).toEqual(rooms.map(({ moves }) => moves.length));
  const input = rooms.flatMap(({ moves }) => [...moves]).join("\n");
  const { stdout } = await arcade(["play", ...choices, "--plain"], { home, input });
  expect(stdout.match(/right on par/g)).toHaveLength(16);
  expect(stdout).toMatch(/YOU WIN\nSCORE 16000\n$/);
  const { name, par, moves } = rooms[10];
  expect((await arcade(["levels", "solve", ...choices, "--level", name], { home })).stdout)
    .toMatch(new RegExp(`^${name} +par ${par} +${moves}\n$`));
});

it("refuses another game", async () => {
  expect(await arcade(["levels", "solve", "invaders"]))
    .toMatchObject({ status: 2, stderr: expect.stringContaining("only Escape") });
});
