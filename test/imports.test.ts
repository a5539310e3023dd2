import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { ROOT } from "./support/command.ts";

/** A folder may import only from itself and from lower ranks. */
const RANKS = {
  graphics: 0,
  engine: 1,
  levels: 2,
  games: 3,
  terminal: 4,
  store: 4,
  club: 4.5,
  sound: 4.5,
  background: 5,
  match: 6,
  rooms: 7,
  ui: 7,
  screens: 8,
  commands: 9,
  server: 10,
  cli: 11,
};
const PURE = ["graphics", "engine", "levels", "games"];

const paths = readdirSync(join(ROOT, "src"), { recursive: true }).filter((path) =>
  path.endsWith(".ts")
);
// Each file by itself, without its types and comments.
const { outputFiles } = await build({
  entryPoints: paths.map((path) => join(ROOT, "src", path)),
  outdir: join(ROOT, "src"),
  write: false,
  minifyWhitespace: true,
});
const codeAt = new Map(outputFiles.map(({ path, text }) => [path, text]));
/** The name in an import of any kind, of types too, or in an export from another file. */
const IMPORTED = /(?:^(?:import|export)\b[^;"]*\bfrom |^import |\b(?:import|require)\()"([^"]+)"/gm;

const sources = paths.map((path) => {
  const file = join(ROOT, "src", path);
  const imports = [...readFileSync(file, "utf8").matchAll(IMPORTED)].map(([, name]) => name);
  const own = imports.filter((name) => name.startsWith(".") && name.endsWith(".ts"));
  return {
    path,
    folder: path.split("/")[0],
    code: codeAt.get(file.replace(/ts$/, "js")),
    imports,
    targets: own.map((name) => join(dirname(path), name)),
  };
});
const edges = sources.flatMap(({ path, targets }) =>
  targets.map((target) => [path.split("/"), target.split("/")])
);
const offenders = (files, pattern) =>
  files.filter(({ code }) => pattern.test(code)).map(({ path }) => path);

test("imports point one way", () => {
  expect(edges.length).toBeGreaterThan(100);
  expect(edges.filter(([[from], [to]]) => from !== to && !(RANKS[from] > RANKS[to]))).toEqual([]);
});

test("no file imports itself by way of others, even for a type", () => {
  const targetsOf = new Map(sources.map(({ path, targets }) => [path, targets]));
  const cleared = new Set();
  const circlesFrom = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(" > ")];
    if (cleared.has(path)) return [];
    cleared.add(path);
    return targetsOf.get(path).flatMap((target) => circlesFrom(target, [...trail, path]));
  };
  expect(sources.flatMap(({ path }) => circlesFrom(path, []))).toEqual([]);
});

test("a folder can be taken in at a glance", () => {
  const folders = new Set(sources.map(({ path }) => dirname(path)));
  expect([...folders].filter((each) => readdirSync(join(ROOT, "src", each)).length > 20))
    .toEqual([]);
});

test("only one file imports blessed", () => {
  const importers = sources.filter(({ imports }) => imports.some((name) => /^blessed/.test(name)));
  expect(importers.map(({ path }) => path)).toEqual(["ui/blessed.ts"]);
});

test("no game imports another", () => {
  const gameOf = (parts) => parts[0] === "games" && parts.length > 2 ? parts[1] : undefined;
  expect(
    edges.filter(([from, to]) => gameOf(from) && to[0] === "games" && gameOf(to) !== gameOf(from)),
  ).toEqual([]);
});

test("the pure folders know no platform, clock or chance", () => {
  const pure = sources.filter(({ folder }) => PURE.includes(folder));
  expect(
    pure.flatMap(({ imports }) => imports).filter((name) => /^(node:|blessed|ssh2)/.test(name)),
  ).toEqual([]);
  const impure =
    /\b(new Date\b(?!\(\w)|Date\.now|Math\.random|set(Timeout|Interval|Immediate)|(performance|process|Deno)\.\w)/;
  expect(offenders(pure, impure)).toEqual([]);
});

test("screens and terminals are handed their terminal", () => {
  const handed = sources.filter(({ folder }) =>
    ["commands", "screens", "ui", "rooms", "match", "terminal"].includes(folder)
  );
  expect(offenders(handed, /\bprocess\.\w/)).toEqual([]);
});
