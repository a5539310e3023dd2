// The bytes of a replay or a saved run: gzipped JSON.
import { LARGEST_MASK } from "../engine/buttons.ts";
import { dayNumber } from "../engine/daily.ts";
import { DIFFICULTIES, type Game, type LevelText } from "../engine/game.ts";
import { countTicks, MAX_REPLAY_TICKS, type Replay, TICKS_A_CHECKSUM } from "../engine/replay.ts";
import { MOST_SEATS, type RunSetup } from "../engine/setup.ts";
import { GAMES } from "../games/list.ts";
import { MAX_CUES, MAX_GRID_SIDE } from "../levels/limits.ts";
import { isValidCue } from "../levels/script/cues.ts";
import { errorCode, isCount, isRecord } from "./files.ts";
import { builtin } from "./installation.ts";

/** A replay, and the level set that it was played on. Plain data. */
export interface StoredReplay extends Omit<Replay, "game" | "presses"> {
  /** Packed, since the presses of a long run would take 40 ms to pass to another thread. */
  presses: Uint32Array[];
  gameId: string;
  setName: string;
  isBuiltIn: boolean;
  isSeedChosen: boolean;
  bots?: number;
  /** The key of the competition at which it is a try. */
  competition?: string;
}

/** What a list shows of a replay. */
export interface ReplaySummary
  extends Pick<StoredReplay, "gameId" | "setName" | "end" | "competition"> {
  difficulty: string;
  mode?: string;
  day?: string;
}

const FORMAT = "arcade-replay";
/** Version 1 has a copy of the tuning where version 2 has the number of the rules. */
const FORMAT_VERSION = 2;
export const MAX_REPLAY_BYTES = 16 * 1024 * 1024;
const TOO_LARGE = "it is larger than the limit of 16 MiB";
const TOO_LONG = "it is longer than the limit of 6 hours";
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** Lists and objects, names in objects, texts, and values of any kind. */
const MOST_THINGS: [marks: string, most: number][] = [
  ["[{", 100_000],
  [":", 200_000],
  ['"', 1_000_000],
  [",", 3_000_000],
];
/** Enough of a file to hold its summary. */
export const HEAD_BYTES = 2048;

function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Error(reason);
}

/**
 * A few bytes of JSON can make a large object, so the things in it are counted before it is parsed.
 * No run within the other limits has this many.
 */
function demandFewThings(json: Uint8Array): void {
  const counts = new Uint32Array(256);
  for (let index = 0, isInText = false; index < json.length; index++) {
    const byte = json[index] ?? 0;
    if (byte === QUOTE) isInText = !isInText;
    if (isInText && byte === BACKSLASH) index++;
    else if (!isInText) counts[byte] = (counts[byte] ?? 0) + 1;
  }
  for (const [marks, most] of MOST_THINGS) {
    const count = [...marks].reduce((sum, mark) => sum + (counts[mark.charCodeAt(0)] ?? 0), 0);
    demand(count <= most, "it holds more levels or presses than a replay may");
  }
}

/** Throws rather than write what `decodeReplay` would refuse. */
export function encodeReplay(replay: StoredReplay): Uint8Array {
  const { gameId: game, setName, isBuiltIn, isSeedChosen, presses, checksums, end } = replay;
  const { competition } = replay;
  const { seats: _seats, difficulty, mode, day, ...setup } = replay.setup;
  demand(end.ticks <= MAX_REPLAY_TICKS, TOO_LONG);
  // The summary comes first, so that a list need unpack only the head of each file.
  const summary = { format: FORMAT, v: FORMAT_VERSION, game, setName, difficulty, end, mode, day };
  const rest = {
    isBuiltIn,
    isSeedChosen,
    bots: replay.bots,
    names: replay.names,
    ...setup,
    players: presses.map((own) => [...own]),
    checksums,
  };
  const json = new TextEncoder().encode(JSON.stringify({ ...summary, competition, ...rest }));
  demand(json.length <= MAX_REPLAY_BYTES, TOO_LARGE);
  demandFewThings(json);
  return builtin("node:zlib").gzipSync(json);
}

const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** By its first bytes alone. */
export function isReplay(bytes: Uint8Array): boolean {
  return isGzip(bytes) ||
    /^\s*\{\s*"format":\s*"arcade-replay"/.test(new TextDecoder().decode(bytes.subarray(0, 64)));
}

function unpack(bytes: Uint8Array): unknown {
  demand(bytes.length <= MAX_REPLAY_BYTES, TOO_LARGE);
  const isPacked = isGzip(bytes);
  let json: Uint8Array;
  try {
    json = isPacked
      ? builtin("node:zlib").gunzipSync(bytes, { maxOutputLength: MAX_REPLAY_BYTES })
      : bytes;
  } catch (error) {
    demand(errorCode(error) !== "ERR_BUFFER_TOO_LARGE", TOO_LARGE);
    throw new Error("it is cut short or damaged");
  }
  demandFewThings(json);
  const text = new TextDecoder().decode(json);
  try {
    return JSON.parse(text);
  } catch {
    const wasReplay = isPacked || text.includes(FORMAT);
    throw new Error(wasReplay ? "it is cut short or damaged" : "it is not a replay");
  }
}

const isText = (value: unknown): value is string => typeof value === "string";

function isScriptOf({ about }: Game, script: unknown): boolean {
  return Array.isArray(script) && script.length <= MAX_CUES &&
    script.every((cue) =>
      isRecord(cue) && (cue.on === "clock" || cue.on === "left") && isCount(cue.at) &&
      isText(cue.action) && isText(cue.argument) &&
      isValidCue({ on: cue.on, at: cue.at, action: cue.action, argument: cue.argument }, about)
    );
}

function isLevelOf(game: Game, value: unknown): value is LevelText {
  if (!isRecord(value) || !isText(value.name)) return false;
  const { settings, rows, script = [] } = value;
  const glyphs = new Set(game.about.legend.map(({ glyph }) => glyph));
  return isRecord(settings) && Object.values(settings).every(isText) && isScriptOf(game, script) &&
    Array.isArray(rows) && rows.length <= MAX_GRID_SIDE &&
    rows.every((row) =>
      isText(row) && row.length <= MAX_GRID_SIDE && row.length === rows[0].length &&
      [...row].every((glyph) => glyphs.has(glyph))
    );
}

function readEnd(end: unknown): Replay["end"] {
  demand(isRecord(end), "its result is missing");
  const { ticks, score, checksum } = end;
  const outcome = (["playing", "won", "lost"] as const).find((each) => each === end.outcome);
  demand(isCount(ticks) && isCount(score) && isText(checksum) && outcome, "its result is damaged");
  demand(ticks <= MAX_REPLAY_TICKS, TOO_LONG);
  return { ticks, score, outcome, checksum };
}

/** Whether `whole` has every value of `part`, in the same place. */
function contains(whole: unknown, part: unknown): boolean {
  if (typeof whole !== "object" || typeof part !== "object" || !whole || !part) {
    return whole === part;
  }
  return Object.entries(part).every(([key, value]) => contains(Reflect.get(whole, key), value));
}

function readRules({ revisions }: Game, { v, rules, tuning }: Record<string, unknown>): number {
  if (v === 1) {
    demand(contains(revisions[0]?.tuning, tuning), "its tuning is damaged: no release had it");
    return 1;
  }
  demand(isCount(rules) && rules > 0, "its setup is damaged");
  demand(rules <= revisions.length, `it was played under later rules (${rules}): update arcade`);
  return rules;
}

function readManner(game: Game, file: Record<string, unknown>, seats: number): Partial<RunSetup> {
  const { mode, day, twist } = file;
  const together = game.about.together.find((each) => each === file.together);
  // The first format knew of neither modes nor company.
  const isPlain = !together && mode === undefined;
  demand(!!together === seats > 1 && (isPlain || file.v !== 1), "its setup is damaged");
  const company = together && { together };
  if (mode === undefined) return { ...company };
  if (mode === "rush") return { ...company, mode };
  demand(mode === "daily" && isText(day) && !Number.isNaN(dayNumber(day)), "its setup is damaged");
  const known = game.rush.twists.find(({ id }) => id === twist);
  demand(known, "it has a twist that this arcade does not: update arcade");
  return { ...company, mode, day, twist: known.id };
}

function readPresses(presses: unknown, ticks: number): Uint32Array {
  demand(
    Array.isArray(presses) && presses.length % 2 === 0 &&
      presses.every((value, index) => isCount(value) && (index % 2 === 1 || value <= LARGEST_MASK)),
    "its buttons are damaged",
  );
  demand(countTicks(presses) <= MAX_REPLAY_TICKS, TOO_LONG);
  demand(countTicks(presses) === ticks, "its buttons do not last as long as its run");
  return new Uint32Array(presses);
}

/** Throws an error whose message says what is wrong with the file. */
export function decodeReplay(bytes: Uint8Array): StoredReplay {
  const file = unpack(bytes);
  demand(isRecord(file) && file.format === FORMAT, "it is not a replay");
  demand(
    file.v === 1 || file.v === FORMAT_VERSION,
    "its format is of a later version: update arcade",
  );
  const { setName, isBuiltIn, levels, first, seed, checksums } = file;
  const game = GAMES.find(({ about }) => about.id === file.game);
  demand(game, "it is for a game that this arcade does not have");
  const difficulty = DIFFICULTIES.find((each) => each === file.difficulty);
  demand(difficulty && isCount(seed) && isText(setName), "its setup is damaged");
  demand(
    Array.isArray(levels) && levels.every((level) => isLevelOf(game, level)) &&
      isCount(first) && first < levels.length,
    "its levels are damaged",
  );
  const rules = readRules(game, file);
  const end = readEnd(file.end);
  const { players } = file;
  demand(Array.isArray(players) && players.length > 0, "its buttons are missing");
  demand(players.length <= MOST_SEATS, "it has more players than this arcade can seat");
  const presses = players.map((each) => readPresses(each, end.ticks));
  demand(
    Array.isArray(checksums) && checksums.every(isText) &&
      checksums.length === Math.floor(end.ticks / TICKS_A_CHECKSUM),
    "its checksums are damaged",
  );
  const setup = {
    levels,
    first,
    difficulty,
    seed,
    rules,
    seats: presses.length,
    ...readManner(game, file, presses.length),
  };
  const origin = {
    setName,
    isBuiltIn: isBuiltIn === true,
    isSeedChosen: file.isSeedChosen === true,
    ...isText(file.competition) && { competition: file.competition },
    ...isCount(file.bots) && { bots: Math.min(file.bots, presses.length) },
    ...Array.isArray(file.names) && { names: file.names.slice(0, MOST_SEATS).filter(isText) },
  };
  return { gameId: game.about.id, ...origin, setup, presses, checksums, end };
}

/** Undefined where the head of a file does not hold it, as in version 1. */
export function summaryIn(head: Uint8Array): ReplaySummary | undefined {
  try {
    const text = builtin("node:zlib").gunzipSync(head, {
      finishFlush: builtin("node:zlib").constants.Z_SYNC_FLUSH,
    }).toString();
    const { v, game, setName, difficulty, end, mode, day, competition } = JSON.parse(
      `${text.slice(0, text.indexOf(',"isBuiltIn":'))}}`,
    );
    const isWhole = v === FORMAT_VERSION && [game, setName, difficulty].every(isText);
    const manner = {
      ...isText(mode) && { mode },
      ...isText(day) && { day },
      ...isText(competition) && { competition },
    };
    return isWhole
      ? { gameId: game, setName, difficulty, end: readEnd(end), ...manner }
      : undefined;
  } catch {
    return undefined;
  }
}
