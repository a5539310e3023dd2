// The smallest game that passes the contract, and the one to copy when starting another.
// Coins turn up one at a time. Up to four players race for each, and all lose if time runs out.
import { DOWN, LEFT, NONE, RIGHT, TICKS_PER_SECOND, UP } from "../../src/engine/buttons.ts";
import {
  type Checked,
  type Game,
  type GameEvent,
  type LevelText,
  RUSH_TICKS,
} from "../../src/engine/game.ts";
import { findGlyphs, pressedDirection, sizeOf, STEP } from "../../src/engine/grid.ts";
import { createRng, randomInt, type Rng, shuffled } from "../../src/engine/rng.ts";
import { Color } from "../../src/graphics/color.ts";
import { put } from "../../src/graphics/frame.ts";
import { textSprite } from "../../src/graphics/sprite.ts";

/** Every number that decides play. `stepTicks` is how long a player takes to cross a cell. */
const TUNING = { stepTicks: 4, coinPoints: 10, seconds: { easy: 30, normal: 20, hard: 10 } };

type Tuning = typeof TUNING;
type Cell = { x: number; y: number };
type Level = { width: number; height: number; coins: Cell[] };
type Player = Cell & { score: number; restTicks: number };
/** Plain JSON. The first of `coins` is the one on show. */
type State = Level & { rng: Rng; tuning: Tuning; players: Player[]; clock: number; limit: number };

function readLevel({ rows }: LevelText): Checked<Level> {
  const coins = findGlyphs(rows, "$");
  const facts = { size: sizeOf(rows), counts: { coins: coins.length } };
  if (coins.length > 0) return { ...facts, flaws: [], level: { ...facts.size, coins } };
  return { ...facts, flaws: [{ severity: "error", message: 'there is no coin: add a "$"' }] };
}

function walk({ width, height, tuning }: State, player: Player, buttons = NONE): void {
  const direction = pressedDirection(buttons);
  if (--player.restTicks > 0 || !direction) return;
  player.x = (player.x + STEP[direction].x + width) % width;
  player.y = (player.y + STEP[direction].y + height) % height;
  player.restTicks = tuning.stepTicks;
}

function takeCoin({ coins, players, tuning }: State): GameEvent[] {
  const finders = players.filter(({ x, y }) => x === coins[0]?.x && y === coins[0].y);
  if (finders.length === 0) return [];
  for (const player of finders) player.score += tuning.coinPoints;
  coins.shift();
  return [{ kind: "pickup" }];
}

export const smallestGame: Game<Level, State, Tuning> = {
  about: {
    id: "coins",
    title: "Coins",
    color: Color.gold,
    tagline: "Get there first",
    stageWord: "FIELD",
    controls: "steer",
    isTurnBased: false,
    hasLaps: true,
    hasLives: false,
    together: ["coop", "race"],
    actions: [{ buttons: LEFT | RIGHT | UP | DOWN, does: "walk" }],
    instructions: ["Pick up every coin before time runs out. The edges wrap round."],
    guide: () => [{ sprite: textSprite(["$"], Color.gold), name: "Coin", note: "10 points" }],
    legend: [
      { glyph: ".", meaning: "floor", color: Color.slate },
      { glyph: "$", meaning: "coin", color: Color.gold },
    ],
    settings: [],
    starter: { name: "My Field", settings: {}, rows: ["....$...", ".$....$.", "...$...$"] },
  },
  revisions: [{ readyTicks: 60, countedEvents: [], tuning: TUNING }],
  rush: {
    budget: RUSH_TICKS,
    instructions: ["Clear as many fields as you can."],
    stages: (seed) => [1, 2, 3].map((step) => smallestGame.generate(seed + step)),
    twists: [{
      id: "quick",
      name: "Quick Feet",
      note: "You walk twice as fast",
      tune: (tuning) => ({ ...tuning, stepTicks: 2 }),
    }],
  },
  readLevel,
  start: ({ level, rng, tuning, difficulty, seats, previous }) => ({
    ...level,
    rng,
    tuning,
    coins: shuffled(rng, level.coins),
    players: Array.from({ length: seats }, (_, seat) => {
      const score = previous?.players[seat]?.score ?? 0;
      return { x: 0, y: seat % level.height, score, restTicks: 0 };
    }),
    clock: 0,
    limit: tuning.seconds[difficulty] * TICKS_PER_SECOND,
  }),
  step(state, buttons) {
    state.clock++;
    state.players.forEach((player, seat) => walk(state, player, buttons[seat]));
    return takeCoin(state);
  },
  status: ({ players, coins, clock, limit }) => ({
    seats: players.map(({ score }) => ({ score, lives: 1 })),
    outcome: coins.length === 0 ? "cleared" : "playing",
    clock,
    limit,
    waiting: false,
  }),
  gauges: ({ coins }) => [{ text: `COINS ${coins.length}`, ink: Color.white }],
  renderer: (size) => ({
    draw({ width, height, coins: [coin], players }, frame) {
      const show = ({ x, y }: Cell, glyph: string, color: Color): void =>
        put(frame, (x + 0.5) * size.width / width, (y + 0.5) * size.height / height, glyph, color);
      if (coin) show(coin, "$", Color.gold);
      players.forEach((player, seat) => show(player, `${seat + 1}`, Color.cyan));
    },
  }),
  autopilot({ coins: [coin], players }, seat) {
    const player = players[seat];
    if (!coin || !player) return NONE;
    if (coin.x !== player.x) return coin.x < player.x ? LEFT : RIGHT;
    return coin.y < player.y ? UP : DOWN;
  },
  generate(seed, { width, height } = { width: 20, height: 6 }) {
    const rng = createRng(seed);
    const row = (): string => "$".padStart(randomInt(rng, 1, width), ".").padEnd(width, ".");
    return { name: `Field ${seed}`, settings: {}, rows: Array.from({ length: height || 1 }, row) };
  },
};
