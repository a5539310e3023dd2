// Looks round once a tile: where the ghosts could be by when, and what can be reached before them.
import { type Buttons, NONE } from "../../engine/buttons.ts";
import { BUTTON, DIRECTIONS } from "../../engine/grid.ts";
import { type Maze, mazeOf } from "./maze.ts";
import { pastMiddle, TILE_PIXELS } from "./motion.ts";
import { playerExits } from "./player.ts";
import { type Ghost, isSolid, PELLET, POWER, type State } from "./state.ts";
import { rageOf } from "./targets.ts";
import { isOpen, nextTile, openWays, opposite, type Way } from "./tiles.ts";

/** Distances and times here are in the player's steps of one tile. */
const SIGHT = 22;
/** A way is safe if the player can get this far along it ahead of every ghost. */
const ESCAPE = 14;
const MARGIN = 1.3;
const NEVER = 1e6;
/** A ghost this near makes a power pellet worth eating. */
const MENACE = 9;
const REVERSE_COST = 3;
/** A person does not dither: after a turn, turning back is a last resort for this many ticks. */
const COMMIT_TICKS = 24;
/** Nor does a person press keys closer together than this many ticks. */
const PRESS_TICKS = 6;

interface View {
  state: State;
  maze: Maze;
  /** When a dangerous ghost could be on a tile. */
  danger: Map<number, number>;
  /** Tiles with a ghost that can be eaten, and for how many steps longer. */
  prey: Map<number, number>;
  isMenaced: boolean;
}

interface Prospect {
  way: Way;
  /** How far the player gets before a ghost could cut in. */
  room: number;
  /** Steps to the best thing to eat, less its worth. */
  cost: number;
}

/** Spreads from a ghost, which cannot turn back, and notes how soon it could be on each tile. */
function markDanger({ state, maze, danger }: View, ghost: Ghost, recovers: number): void {
  const { speeds, playerPace, ghostPace } = state.rules;
  const percent = speeds.ghost + rageOf(state, maze, ghost) * state.tuning.rageBoost;
  const stride = speeds.player * playerPace * 0.92 / (percent * ghostPace);
  const isRoaming = ghost.mode === "roaming";
  const exits = isRoaming ? maze.ghostExits : maze.houseExits;
  const isInLane = isRoaming && !ghost.reversing;
  const queue = [{ tile: ghost.tile, back: isInLane ? opposite(ghost.heading) : -1, steps: 0 }];
  const seen = new Set([ghost.tile]);
  const lead = pastMiddle(ghost) / TILE_PIXELS;
  for (const { tile, back, steps } of queue) {
    const time = Math.max(recovers, (steps - lead) * stride);
    if (time < (danger.get(tile) ?? NEVER)) danger.set(tile, time);
    if (steps >= ESCAPE + 2) continue;
    const isDeadEnd = exits[tile] === 1 << back;
    for (let way = 0; way < 4; way++) {
      const next = nextTile(maze, tile, way);
      if ((way === back && !isDeadEnd) || !isOpen(exits, tile, way) || seen.has(next)) continue;
      seen.add(next);
      queue.push({ tile: next, back: -1, steps: steps + 1 });
    }
  }
}

function lookRound(state: State, maze: Maze): View {
  const view: View = { state, maze, danger: new Map(), prey: new Map(), isMenaced: false };
  const { player, rules } = state;
  const frightSteps = state.frightLeft * rules.speeds.player * rules.playerPace / TILE_PIXELS *
    0.85;
  for (const ghost of state.ghosts) {
    const across = Math.abs(ghost.tile % maze.width - player.tile % maze.width);
    const down = Math.abs(ghost.tile - player.tile) / maze.width;
    const apart = Math.min(across, maze.width - across) + Math.min(down, maze.height - down);
    if (ghost.mode === "waiting" || ghost.mode === "eyes") continue;
    if (apart > 2 * SIGHT) continue;
    if (ghost.frightened && isSolid(ghost)) view.prey.set(ghost.tile, frightSteps);
    if (!ghost.frightened || frightSteps < ESCAPE) {
      markDanger(view, ghost, ghost.frightened ? frightSteps : -1);
    }
  }
  view.isMenaced = (view.danger.get(player.tile) ?? NEVER) < MENACE;
  return view;
}

/** How many steps out of the way a tile is worth, or undefined if there is nothing to eat. */
function worthOf(
  { state, prey, isMenaced }: View,
  tile: number,
  steps: number,
): number | undefined {
  if (steps * 1.5 < (prey.get(tile) ?? 0)) return 18;
  if (state.fruit?.tile === tile && steps < SIGHT) return 12;
  if (state.pellets[tile] === PELLET) return 0;
  if (state.pellets[tile] !== POWER) return undefined;
  return isMenaced && state.frightLeft === 0 ? 6 : -8;
}

function explore(view: View, way: Way): Prospect {
  const { state, maze, danger } = view;
  const { player } = state;
  const exits = playerExits(maze, player);
  const lag = (way === player.heading ? -1 : way === opposite(player.heading) ? 1 : 0) *
    pastMiddle(player) / TILE_PIXELS;
  const first = nextTile(maze, player.tile, way);
  const queue = [{ tile: first, steps: 1 }];
  const seen = new Set([player.tile, first]);
  const prospect = { way, room: 0, cost: NEVER };
  for (const { tile, steps } of queue) {
    if (steps > SIGHT && prospect.cost < NEVER) break;
    if (steps + lag + MARGIN > (danger.get(tile) ?? NEVER)) continue;
    const isRefuge = state.pellets[tile] === POWER && state.rules.frightTicks > 0;
    const isLast = state.pelletsLeft === 1 && state.pellets[tile] === PELLET;
    prospect.room = Math.max(prospect.room, isRefuge || isLast ? ESCAPE : Math.min(steps, ESCAPE));
    const worth = worthOf(view, tile, steps);
    if (worth !== undefined) prospect.cost = Math.min(prospect.cost, steps - worth);
    for (let onward = 0; onward < 4; onward++) {
      const next = nextTile(maze, tile, onward);
      if (!isOpen(exits, tile, onward) || seen.has(next)) continue;
      seen.add(next);
      queue.push({ tile: next, steps: steps + 1 });
    }
  }
  // A dead end is short, but it is safe if there is time to come back out.
  if (2 * prospect.room + 2 * MARGIN < (danger.get(player.tile) ?? NEVER)) prospect.room = ESCAPE;
  return prospect;
}

function isTimeToLook({ phase, clock, player }: State): boolean {
  if (phase !== "playing" || player.command !== null) return false;
  if (!player.moving) return clock % PRESS_TICKS === 0;
  return clock === Math.max(player.enteredAt, player.turnedAt + PRESS_TICKS - 1);
}

export function autopilot(state: State): Buttons {
  if (!isTimeToLook(state)) return NONE;
  const { player } = state;
  const maze = mazeOf(state.level);
  const view = lookRound(state, maze);
  const reverseCost = state.clock - player.turnedAt < COMMIT_TICKS ? SIGHT : REVERSE_COST;
  const costOf = ({ way, cost }: Prospect): number =>
    cost + (way === player.heading ? 0 : way === opposite(player.heading) ? reverseCost : 0.5);
  const [best] = openWays(playerExits(maze, player), player.tile)
    .map((way) => explore(view, way))
    .sort((a, b) => b.room - a.room || costOf(a) - costOf(b));
  if (!best || (best.way === player.heading && player.moving)) return NONE;
  return BUTTON[DIRECTIONS[best.way] ?? "up"];
}
