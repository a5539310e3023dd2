import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../support/command.ts";
import { readAll } from "./support.ts";

const pages = readdirSync(join(ROOT, "docs"), { recursive: true })
  .filter((name) => name.endsWith(".md")).map((name) => join("docs", name))
  .concat("README.md").filter((page) => existsSync(join(ROOT, page)));

const examples = pages.flatMap((page) =>
  [...readFileSync(join(ROOT, page), "utf8").matchAll(/^```level\n([^]*?)^```/gm)]
    .map(([, source], index) => [page, index + 1, source])
);

it("finds an example for every shipped game in the page on levels", () => {
  const own = examples.filter(([page]) => page === "docs/levels.md");
  const games = own.map(([, , source]) => readAll(source)[0].game?.about.id);
  expect(games).toEqual(expect.arrayContaining(["firefighter", "invaders", "pacmaze", "escape"]));
});

it.each(examples)("loads %s, example %i, without a problem", (_page, _number, source) => {
  expect(readAll(source).flatMap(({ problems }) => problems)).toEqual([]);
});
