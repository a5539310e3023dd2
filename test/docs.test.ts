import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../src/cli/program.ts";
import { execute, LAUNCHER, ROOT, scratchFolder, writeIn } from "./support/command.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const pages = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) =>
  name.endsWith(".md")
)
  .map((name) => `docs/${name}`);
const readme = read("README.md");
const fenced = (language) =>
  [...readme.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(([, body]) =>
    body
  );

function* commandsUnder(command, words) {
  yield { words, command };
  for (const each of command.commands) yield* commandsUnder(each, [...words, each.name()]);
}

test("every command and flag in --help is documented, on a page that names the command", () => {
  const texts = ["README.md", ...pages].map(read);
  const missing = [...commandsUnder(createProgram(), ["arcade"])].flatMap(({ words, command }) => {
    const name = words.join(" ");
    const about = texts.filter((text) => text.includes(name)).join("\n");
    const flags = command.options.map(({ long }) => long);
    return about
      ? flags.filter((flag) => !new RegExp(`${flag}(?![\\w-])`).test(about)).map((flag) =>
        `${name} ${flag}`
      )
      : name;
  });
  expect(missing).toEqual([]);
});

test("the README's commands that need no terminal work", async () => {
  const home = scratchFolder();
  writeIn(home, "maze.txt", fenced("level")[0]);
  const needsTerminal = /^arcade( (play|demo|serve|doctor|levels edit)\b.*|\s*(#.*)?)$/;
  const commands = fenced("sh").flatMap((block) => block.split("\n"))
    .filter((line) => line.startsWith("arcade") && !needsTerminal.test(line));
  expect(commands.length).toBeGreaterThan(3);
  for (const command of commands) {
    const env = { PATH: `${dirname(LAUNCHER)}:/usr/bin:/bin` };
    expect({ command, ...await execute("sh", ["-c", command], { home, env }) }).toMatchObject({
      command,
      status: 0,
    });
  }
});

test("every link between pages leads to a file and a heading, and the README leads to every page", () => {
  const anchors = (path) =>
    [...read(path).matchAll(/^#+ (.+)/gm)]
      .map(([, title]) => title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
  const broken = ["README.md", ...pages].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor));
      },
    ).map(([link]) => `${page} ${link}`)
  );
  expect(broken).toEqual([]);
  expect(pages.filter((page) => !readme.includes(`(${page})`))).toEqual([]);
});
