// How both bots choose a way: where the ghosts could be by when, and what can be reached before them.
import { leadsNowhere } from "./dead-ends.ts";
import type { Position } from "./rules/circuit.ts";
import { ghostExits, runnerExits, spotOf } from "./rules/gates.ts";
import { type Maze, mazeOf } from "./rules/maze.ts";
import { pastMiddle, TILE_PIXELS } from "./rules/motion.ts";
import { canTurnBack } from "./rules/player.ts";
import { rageOf } from "./rules/targets.ts";
import { isOpen, nextTile, openWays, opposite, tilesApart, type Way } from "./rules/tiles.ts";
import { steeredPace } from "./rules/versus.ts";
import { type Eater, type Ghost, isSolid, isSteered, PELLET, POWER, type State } from "./state.ts";

/** Distances and times here are in the player's steps of one tile. */
const SIGHT = 22;
/** A way is safe if the player can get this far along it ahead of every ghost. */
const ESCAPE = 9;
/** The least lead over a ghost that is worth trying. */
const MARGIN = 0.6;
/** A lead over the ghosts that leaves time for second thoughts. */
const COMFORT = 2.5;
/** In a rush the clock is a foe too, and this lead has to do. */
const RUSH_COMFORT = 1;
/** Room in a dead end only puts off being caught, so it counts for this much. */
const DEAD_END_SHARE = 0.1;
/** With no safe way left, the hope is that ghosts come straight: a detour counts as this much delay. */
const HOPE = 6;
/** Eyes cover a tile in about this time, and a ghost then needs this long to get out again. */
const EYES_STRIDE = 0.6;
const REVIVAL = 3;
const NEVER = 1e6;
/** A ghost this near makes a power pellet worth eating. */
const MENACE = 6;
/** A chain is worth a power pellet that is reached with no more than this left of the last. */
const LINK_SLACK = 12;
/** A pellet this near to a friend who is on the move is left to them, if there are others. */
const CLAIM = 12;
const TURN_COST = 0.5;
const REVERSE_COST = 3;
/** With no way out, running on beats dithering: turning back must promise this much more room. */
const TRAPPED_REVERSE_COST = 5;
/** A person does not dither: after a turn, turning back is a last resort for this many ticks. */
const COMMIT_TICKS = 24;
/** The share of full speed that is left to a player who is eating. */
const EATING_PACE = 0.9;
/** How many steps out of the way each is worth. A power pellet is saved until it is needed. */
const WORTH = { ghost: 18, fruit: 12, neededPower: 6, link: 6, pellet: 0, sparePower: -8 };

interface Surroundings {
  state: State;
  maze: Maze;
  eater: Eater;
  friends: Eater[];
  /** How long the ghosts have been moving since they were seen. */
  blind: number;
  /** The delay that each turn away from the player is hoped to cause a ghost. */
  hope: number;
  /** How long the power lasts. */
  frightSteps: number;
  /** When a dangerous ghost could be on a spot of the circuit. */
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

/** Spreads from a ghost, which only a player can turn back, and notes how soon it could be on each tile. */
function markDanger(
  { state, maze, eater, blind, hope, danger }: Surroundings,
  ghost: Ghost,
  recovers: number,
  position: Position,
): void {
  const { speeds, playerPace, ghostPace } = state.rules;
  const isFree = isSteered(ghost);
  const percent = isFree
    ? speeds.ghost * steeredPace(state)
    : speeds.ghost + rageOf(state, maze, ghost) * state.tuning.rageBoost;
  const stride = speeds.player * playerPace * EATING_PACE / (percent * ghostPace);
  const isRoaming = ghost.mode === "roaming";
  // A ghost may get through one gate before a flip, and through another after it.
  const roaming = position === state.position && !isFree
    ? ghostExits(state, maze)
    : maze.ghostExits;
  const exits = isRoaming ? roaming : maze.houseExits;
  const firstSpot = position * maze.glyphs.length;
  const isInLane = isRoaming && !ghost.reversing && !isFree;
  const queue = [{
    tile: ghost.tile,
    back: isInLane ? opposite(ghost.heading) : -1,
    steps: 0,
    detours: 0,
  }];
  const seen = new Set([ghost.tile]);
  const lead = pastMiddle(ghost) / TILE_PIXELS;
  for (const { tile, back, steps, detours } of queue) {
    const time = Math.max(recovers, (steps - lead) * stride - blind) + detours * hope;
    if (time < (danger.get(firstSpot + tile) ?? NEVER)) danger.set(firstSpot + tile, time);
    if (steps >= ESCAPE + COMFORT + blind) continue;
    const all = exits[tile] ?? 0;
    const hasChosen = steps === 0 && isInLane && lead > 0 && isOpen(exits, tile, ghost.heading);
    const onward = hasChosen ? 1 << ghost.heading : all & ~(1 << back) || all;
    const isFork = (onward & (onward - 1)) !== 0;
    for (let way = 0; way < 4; way++) {
      const next = nextTile(maze, tile, way);
      if (!(onward >> way & 1) || seen.has(next)) continue;
      seen.add(next);
      const isDetour = hope > 0 && isFork &&
        tilesApart(maze, next, eater.tile) > tilesApart(maze, tile, eater.tile);
      queue.push({
        tile: next,
        back: opposite(way),
        steps: steps + 1,
        detours: detours + Number(isDetour),
      });
    }
  }
}

function lookRound(
  state: State,
  maze: Maze,
  eater: Eater,
  blindTicks: number,
  hope: number,
): Surroundings {
  const { rules } = state;
  const stepsIn = (ticks: number): number =>
    ticks * rules.speeds.player * rules.playerPace / TILE_PIXELS * EATING_PACE;
  const surroundings: Surroundings = {
    state,
    maze,
    eater,
    friends: state.eaters.filter(({ seat, moving }) => moving && seat !== eater.seat),
    blind: stepsIn(blindTicks),
    hope,
    frightSteps: stepsIn(state.frightLeft),
    danger: new Map(),
    prey: new Map(),
    isMenaced: false,
  };
  const { frightSteps } = surroundings;
  const safeSteps = stepsIn(eater.safeUntil - state.clock);
  const positions: Position[] = maze.gates.length > 0 ? [0, 1] : [0];
  const beware = (ghost: Ghost, recovers: number): void => {
    const harmless = safeSteps > 0 ? Math.max(recovers, safeSteps) : recovers;
    for (const position of positions) markDanger(surroundings, ghost, harmless, position);
  };
  for (const ghost of state.ghosts) {
    if (ghost.mode === "waiting" || tilesApart(maze, ghost.tile, eater.tile) > 2 * SIGHT) continue;
    if (ghost.mode === "eyes") {
      const back = (maze.homeward[ghost.tile] ?? 0) * EYES_STRIDE + REVIVAL - surroundings.blind;
      if (back < REVIVAL) beware(ghost, back);
      continue;
    }
    if (ghost.frightened && isSolid(ghost)) surroundings.prey.set(ghost.tile, frightSteps);
    if (!ghost.frightened || frightSteps < ESCAPE) {
      beware(ghost, ghost.frightened ? frightSteps : -1);
    }
  }
  surroundings.isMenaced = (surroundings.danger.get(spotOf(state, maze, eater)) ?? NEVER) < MENACE;
  return surroundings;
}

/** Undefined if there is nothing to eat. A ghost runs away, so catching it takes half as long again. */
function worthOf(
  { state, blind, frightSteps, prey, isMenaced }: Surroundings,
  tile: number,
  steps: number,
): number | undefined {
  // The longer ago it was seen, the less likely it is to be there still.
  if (steps * 1.5 < (prey.get(tile) ?? 0)) return WORTH.ghost / (1 + blind);
  if (state.fruit?.tile === tile && steps < SIGHT) return WORTH.fruit;
  if (state.pellets[tile] === PELLET) return WORTH.pellet;
  if (state.pellets[tile] !== POWER) return undefined;
  const isLink = state.rules.longestChain > state.chain && frightSteps > steps &&
    frightSteps < steps + LINK_SLACK;
  if (isLink) return WORTH.link;
  if (isMenaced && state.frightLeft === 0) return WORTH.neededPower;
  return state.refills ? WORTH.pellet : WORTH.sparePower;
}

function isClaimed({ maze, eater, friends }: Surroundings, tile: number): boolean {
  return friends.some((friend) => {
    const apart = tilesApart(maze, friend.tile, tile);
    const lead = tilesApart(maze, eater.tile, tile) - apart;
    return apart < CLAIM && (lead || eater.seat - friend.seat) > 0;
  });
}

function explore(surroundings: Surroundings, way: Way): Prospect {
  const { state, maze, eater, danger } = surroundings;
  const { circuit } = maze;
  const here = spotOf(state, maze, eater);
  const lag = (way === eater.heading ? -1 : way === opposite(eater.heading) ? 1 : 0) *
    pastMiddle(eater) / TILE_PIXELS;
  const first = nextTile(circuit, here, way);
  const queue = [{ spot: first, by: way, steps: 1, leadSoFar: COMFORT }];
  const seen = new Set([here, first]);
  const prospect = { way, room: 0, lead: 0, cost: NEVER };
  let depth = 0;
  let isCutOff = false;
  let hasOwnGoal = false;
  for (const { spot, by, steps, leadSoFar } of queue) {
    const tile = spot % maze.glyphs.length;
    if (steps > ESCAPE && (hasOwnGoal || prospect.cost <= steps)) break;
    const lead = Math.min(leadSoFar, (danger.get(spot) ?? NEVER) - steps - lag);
    isCutOff ||= lead < MARGIN;
    if (lead < MARGIN) continue;
    const isRefuge = state.pellets[tile] === POWER && state.rules.frightTicks > 0;
    const isLast = state.pelletsLeft === 1 && state.pellets[tile] === PELLET;
    depth = Math.min(steps, ESCAPE);
    const share = leadsNowhere(maze, tile, by) ? DEAD_END_SHARE : 1;
    const room = isRefuge || isLast ? ESCAPE : depth * share;
    prospect.room = Math.max(prospect.room, room);
    if (room === ESCAPE) prospect.lead = Math.max(prospect.lead, lead);
    const worth = worthOf(surroundings, tile, steps);
    if (worth !== undefined) {
      const isOwn = !isClaimed(surroundings, tile);
      hasOwnGoal ||= isOwn;
      prospect.cost = Math.min(prospect.cost, steps - worth + (isOwn ? 0 : CLAIM));
    }
    for (let onward = 0; onward < 4; onward++) {
      const next = nextTile(circuit, spot, onward);
      const canGo = eater.trapped
        ? isOpen(maze.looseExits, tile, onward)
        : isOpen(circuit.exits, spot, onward);
      if (!canGo || seen.has(next)) continue;
      seen.add(next);
      queue.push({ spot: next, by: onward, steps: steps + 1, leadSoFar: lead });
    }
  }
  // A dead end is safe if there is time to come back out.
  const spare = (danger.get(here) ?? NEVER) - 2 * depth;
  if (spare > COMFORT && !isCutOff) return { ...prospect, room: ESCAPE, lead: COMFORT };
  return prospect;
}

function bestProspect(surroundings: Surroundings): Prospect | undefined {
  const { state, maze, eater } = surroundings;
  const reluctance = state.clock - eater.turnedAt < COMMIT_TICKS ? SIGHT : REVERSE_COST;
  // With nobody about, the shortest way is best, and cannot lead round in a circle.
  const reverseCost = surroundings.danger.size + surroundings.prey.size > 0
    ? reluctance
    : TURN_COST;
  const costOf = ({ way, cost }: Prospect): number =>
    cost +
    (way === eater.heading ? 0 : way === opposite(eater.heading) ? reverseCost : TURN_COST);
  const roomOf = ({ way, room }: Prospect): number =>
    room < ESCAPE && way === opposite(eater.heading) ? room - TRAPPED_REVERSE_COST : room;
  const comfort = state.refills ? RUSH_COMFORT : COMFORT;
  const leadOf = ({ lead }: Prospect): number => Math.min(lead, comfort);
  return openWays(runnerExits(state, maze, eater), eater.tile)
    .filter((way) => way !== opposite(eater.heading) || canTurnBack(state, eater))
    .map((way) => explore(surroundings, way))
    .sort((a, b) => roomOf(b) - roomOf(a) || leadOf(b) - leadOf(a) || costOf(a) - costOf(b))[0];
}

/** The best way out of an eater's tile, when the ghosts were seen `blindTicks` ago. */
export function bestWay(state: State, eater: Eater, blindTicks = 0): Way | undefined {
  const maze = mazeOf(state.level);
  const sure = bestProspect(lookRound(state, maze, eater, blindTicks, 0));
  if (sure?.room === ESCAPE) return sure.way;
  return bestProspect(lookRound(state, maze, eater, blindTicks, HOPE))?.way;
}
