import type { LevelText } from "../../engine/game.ts";
import { createRng, pick, randomInt } from "../../engine/rng.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { MAX_CHASERS, MAX_GRID_SIDE } from "../../levels/limits.ts";
import { roomRows } from "./draw/lines.ts";
import { readLevel } from "./level.ts";
import { ANY_ROOM, deal } from "./rules/deal.ts";
import { MAX_WALLS, SETTINGS } from "./settings.ts";

const SMALLEST_SIDE = 4;
const SQUARES_A_WALL = 11;
const SQUARES_A_MONSTER = 400;
/** The puzzle is the trickiest of this many. */
const DEALS = 30;

/** A drawn puzzle of `size` squares inside its border. */
export function generate(seed: number, size: Size = SETTINGS.size.fallback): LevelText {
  const rng = createRng(seed);
  const side = (length: number): number =>
    clamp(Math.round(length), SMALLEST_SIDE, MAX_GRID_SIDE - 2);
  const [width, height] = [side(size.width), side(size.height)];
  const squares = width * height;
  const name = `Room ${seed}`;
  const most = Math.min(
    MAX_CHASERS,
    randomInt(rng, 1, 2) + Math.floor(squares / SQUARES_A_MONSTER),
  );
  // A room without monsters can always be won, so this ends.
  for (let monsters = most;; monsters >>= 1) {
    // Once the monsters have proved too many, the room goes without twists.
    const twist = (...counts: number[]): string => `${monsters === most ? pick(rng, counts) : 0}`;
    const wormholes = pick(rng, ["0", "2"]);
    const settings = {
      size: `${width}x${height}`,
      "exit-wall": "any",
      exits: pick(rng, ["1", "1", "2"]),
      wormholes,
      monsters: `${monsters}`,
      hounds: twist(0, 0, monsters < MAX_CHASERS ? 1 : 0),
      // A wormhole could lead round a door.
      doors: wormholes === "0" ? twist(0, 1, 1) : "0",
      traps: twist(0, 1, 2),
      walls: `${Math.min(MAX_WALLS, Math.floor(squares / SQUARES_A_WALL))}`,
    };
    const plan = readLevel({ name, settings, rows: [] }).level?.plan;
    const dealt = plan && deal(plan, { ...ANY_ROOM, choices: DEALS }, rng);
    if (typeof dealt !== "object") continue;
    // Monsters move in reading order once they are drawn, so the drawing needs its own proof.
    const text = { name, settings: {}, rows: roomRows(dealt.room, dealt.start) };
    if (readLevel(text).flaws.length === 0) return text;
  }
}
