// How both bots choose a way: where the ghosts could be by when, and what can be reached before them.
import { leadsNowhere } from "./rules/dead-ends.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { pastMiddle, TILE_PIXELS } from "./rules/motion.ts";
import { playerExits } from "./rules/player.ts";
import { rageOf } from "./rules/targets.ts";
import { isOpen, nextTile, openWays, opposite, type Way } from "./rules/tiles.ts";
import { type Ghost, isSolid, PELLET, POWER, type State } from "./state.ts";

/** Distances and times here are in the player's steps of one tile. */
const SIGHT = 22;
/** A way is safe if the player can get this far along it ahead of every ghost. */
const ESCAPE = 9;
/** The least lead over a ghost that is worth trying. */
const MARGIN = 0.9;
/** A lead over the ghosts that leaves time for second thoughts. */
const COMFORT = 2.5;
/** Room in a dead end only puts off being caught, so it counts for this much. */
const DEAD_END_SHARE = 0.1;
const NEVER = 1e6;
/** A ghost this near makes a power pellet worth eating. */
const MENACE = 9;
const TURN_COST = 0.5;
const REVERSE_COST = 3;
/** A person does not dither: after a turn, turning back is a last resort for this many ticks. */
const COMMIT_TICKS = 24;
/** The share of full speed that is left to a player who is eating. */
const EATING_PACE = 0.9;
/** How many steps out of the way each is worth. A power pellet is saved until it is needed. */
const WORTH = { ghost: 18, fruit: 12, neededPower: 6, pellet: 0, sparePower: -8 };

interface Surroundings {
  state: State;
  maze: Maze;
  /** How long the ghosts have been moving since they were seen. */
  blind: number;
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
  /** The smallest lead over the ghosts on the best way out, up to COMFORT. */
  lead: number;
  /** Steps to the best thing to eat, less its worth. */
  cost: number;
}

/** Spreads from a ghost, which cannot turn back, and notes how soon it could be on each tile. */
function markDanger(
  { state, maze, blind, danger }: Surroundings,
  ghost: Ghost,
  recovers: number,
): void {
  const { speeds, playerPace, ghostPace } = state.rules;
  const percent = speeds.ghost + rageOf(state, maze, ghost) * state.tuning.rageBoost;
  const stride = speeds.player * playerPace * EATING_PACE / (percent * ghostPace);
  const isRoaming = ghost.mode === "roaming";
  const exits = isRoaming ? maze.ghostExits : maze.houseExits;
  const isInLane = isRoaming && !ghost.reversing;
  const queue = [{ tile: ghost.tile, back: isInLane ? opposite(ghost.heading) : -1, steps: 0 }];
  const seen = new Set([ghost.tile]);
  const lead = pastMiddle(ghost) / TILE_PIXELS;
  for (const { tile, back, steps } of queue) {
    const time = Math.max(recovers, (steps - lead) * stride - blind);
    if (time < (danger.get(tile) ?? NEVER)) danger.set(tile, time);
    if (steps >= ESCAPE + COMFORT + blind) continue;
    const isDeadEnd = exits[tile] === 1 << back;
    for (let way = 0; way < 4; way++) {
      const next = nextTile(maze, tile, way);
      if ((way === back && !isDeadEnd) || !isOpen(exits, tile, way) || seen.has(next)) continue;
      seen.add(next);
      queue.push({ tile: next, back: -1, steps: steps + 1 });
    }
  }
}

function lookRound(state: State, maze: Maze, blindTicks: number): Surroundings {
  const { player, rules } = state;
  const stepsIn = (ticks: number): number =>
    ticks * rules.speeds.player * rules.playerPace / TILE_PIXELS * EATING_PACE;
  const surroundings: Surroundings = {
    state,
    maze,
    blind: stepsIn(blindTicks),
    danger: new Map(),
    prey: new Map(),
    isMenaced: false,
  };
  const frightSteps = stepsIn(state.frightLeft);
  for (const ghost of state.ghosts) {
    const across = Math.abs(ghost.tile % maze.width - player.tile % maze.width);
    const down = Math.abs(ghost.tile - player.tile) / maze.width;
    const apart = Math.min(across, maze.width - across) + Math.min(down, maze.height - down);
    if (ghost.mode === "waiting" || ghost.mode === "eyes") continue;
    if (apart > 2 * SIGHT) continue;
    if (ghost.frightened && isSolid(ghost)) surroundings.prey.set(ghost.tile, frightSteps);
    if (!ghost.frightened || frightSteps < ESCAPE) {
      markDanger(surroundings, ghost, ghost.frightened ? frightSteps : -1);
    }
  }
  surroundings.isMenaced = (surroundings.danger.get(player.tile) ?? NEVER) < MENACE;
  return surroundings;
}

/** Undefined if there is nothing to eat. A ghost runs away, so catching it takes half as long again. */
function worthOf(
  { state, prey, isMenaced }: Surroundings,
  tile: number,
  steps: number,
): number | undefined {
  if (steps * 1.5 < (prey.get(tile) ?? 0)) return WORTH.ghost;
  if (state.fruit?.tile === tile && steps < SIGHT) return WORTH.fruit;
  if (state.pellets[tile] === PELLET) return WORTH.pellet;
  if (state.pellets[tile] !== POWER) return undefined;
  return isMenaced && state.frightLeft === 0 ? WORTH.neededPower : WORTH.sparePower;
}

function explore(surroundings: Surroundings, way: Way): Prospect {
  const { state, maze, danger } = surroundings;
  const { player } = state;
  const exits = playerExits(maze, player);
  const lag = (way === player.heading ? -1 : way === opposite(player.heading) ? 1 : 0) *
    pastMiddle(player) / TILE_PIXELS;
  const first = nextTile(maze, player.tile, way);
  const queue = [{ tile: first, by: way, steps: 1, leadSoFar: COMFORT }];
  const seen = new Set([player.tile, first]);
  const prospect = { way, room: 0, lead: 0, cost: NEVER };
  let depth = 0;
  for (const { tile, by, steps, leadSoFar } of queue) {
    if (steps > ESCAPE && prospect.cost < NEVER) break;
    const lead = Math.min(leadSoFar, (danger.get(tile) ?? NEVER) - steps - lag);
    if (lead < MARGIN) continue;
    const isRefuge = state.pellets[tile] === POWER && state.rules.frightTicks > 0;
    const isLast = state.pelletsLeft === 1 && state.pellets[tile] === PELLET;
    depth = Math.min(steps, ESCAPE);
    const share = leadsNowhere(maze, tile, by) ? DEAD_END_SHARE : 1;
    const room = isRefuge || isLast ? ESCAPE : depth * share;
    prospect.room = Math.max(prospect.room, room);
    if (room === ESCAPE) prospect.lead = Math.max(prospect.lead, lead);
    const worth = worthOf(surroundings, tile, steps);
    if (worth !== undefined) prospect.cost = Math.min(prospect.cost, steps - worth);
    for (let onward = 0; onward < 4; onward++) {
      const next = nextTile(maze, tile, onward);
      if (!isOpen(exits, tile, onward) || seen.has(next)) continue;
      seen.add(next);
      queue.push({ tile: next, by: onward, steps: steps + 1, leadSoFar: lead });
    }
  }
  // A dead end is safe if there is time to come back out.
  const spare = (danger.get(player.tile) ?? NEVER) - 2 * depth;
  if (spare > COMFORT && depth > 0) return { ...prospect, room: ESCAPE, lead: COMFORT };
  return prospect;
}

/** The best way out of the player's tile, when the ghosts were seen `blindTicks` ago. */
export function bestWay(state: State, blindTicks = 0): Way | undefined {
  const { player } = state;
  const maze = mazeOf(state.level);
  const surroundings = lookRound(state, maze, blindTicks);
  const reluctance = state.clock - player.turnedAt < COMMIT_TICKS ? SIGHT : REVERSE_COST;
  // With nobody about, the shortest way is best, and cannot lead round in a circle.
  const reverseCost = surroundings.danger.size + surroundings.prey.size > 0
    ? reluctance
    : TURN_COST;
  const costOf = ({ way, cost }: Prospect): number =>
    cost +
    (way === player.heading ? 0 : way === opposite(player.heading) ? reverseCost : TURN_COST);
  const [best] = openWays(playerExits(maze, player), player.tile)
    .map((way) => explore(surroundings, way))
    .sort((a, b) => b.room - a.room || b.lead - a.lead || costOf(a) - costOf(b));
  return best?.way;
}
