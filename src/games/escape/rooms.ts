// The rooms of a rush. Each says what it holds, and the solver deals the trickiest such room.
import type { LevelText } from "../../engine/game.ts";
import { createRng, shuffled } from "../../engine/rng.ts";
import type { Theme } from "./settings.ts";

interface Recipe {
  name: string;
  hint: string;
  settings: Record<string, number | string>;
  /** Only where a deal would not make the point of the room. */
  rows?: string[];
}

/** Two rooms of at most 11 by 7 fit side by side in the smallest window, at a readable size. */
const TIERS: { theme: Theme; rooms: number; recipes: Recipe[] }[] = [{
  theme: "cellar",
  rooms: 2,
  recipes: [
    {
      name: "Limbering Up",
      hint: "The monster steps when you do, sideways first",
      settings: { size: "7x4", monsters: 1, walls: 1 },
    },
    {
      name: "Short Cut",
      hint: "Step in one wormhole, come out of its twin",
      settings: { size: "8x5", wormholes: 2, walls: 5, tricky: 8 },
    },
    {
      name: "On the Move",
      hint: "The exit slides each turn. Go where it will be",
      settings: { size: "7x5", "moving-exit": "yes", walls: 3, tricky: 4 },
    },
  ],
}, {
  theme: "sewer",
  rooms: 3,
  recipes: [
    {
      name: "Spare Key",
      hint: "Fetch the key first. The door uses it up",
      settings: { keys: 1, monsters: 1, walls: 1 },
      rows: ["########", "#......#", "#......#", "#......#", "#......#", "###D####", "###E####"],
    },
    {
      name: "Mind the Gap",
      hint: "You cannot cross a trap until a monster fills it",
      settings: { monsters: 1, walls: 2 },
      rows: [
        "#########",
        "#.......#",
        "#.......#",
        "#......TE",
        "#.......#",
        "#.......#",
        "#########",
      ],
    },
    {
      name: "Either Way",
      hint: "Two exits. The nearer one may not be the better",
      settings: { size: "8x5", exits: 2, monsters: 2, walls: 3 },
    },
    {
      name: "Bolt Hole",
      hint: "Monsters cannot follow you through a wormhole",
      settings: { size: "8x5", wormholes: 2, monsters: 2, walls: 3 },
    },
  ],
}, {
  theme: "hedge",
  rooms: 3,
  recipes: [
    {
      name: "Off the Lead",
      hint: "The hound takes two steps, up or down first",
      settings: { size: "9x6", hounds: 1, walls: 9, tricky: 4 },
    },
    {
      name: "Pitfalls",
      hint: "A monster that falls into a trap is gone",
      settings: { size: "8x6", monsters: 3, traps: 3, walls: 2 },
    },
    {
      name: "Moving Target",
      hint: "Leave the monsters behind a wall, then time the exit",
      settings: { size: "8x6", "moving-exit": "yes", monsters: 2, walls: 4 },
    },
    {
      name: "The Gatekeeper",
      hint: "A locked door stops monsters too",
      settings: { size: "9x5", doors: 1, monsters: 2, walls: 2 },
    },
  ],
}, {
  theme: "ice",
  rooms: 4,
  recipes: [
    {
      name: "Odd Couple",
      hint: "One goes sideways first, the other up or down",
      settings: { size: "9x6", monsters: 1, hounds: 1, walls: 6 },
    },
    {
      name: "Crossed Wires",
      hint: "Wormholes with the same number are twins",
      settings: { size: "10x6", wormholes: 4, monsters: 3, walls: 5 },
    },
    {
      name: "Dog Catcher",
      hint: "A trap takes a hound as well",
      settings: { size: "9x6", hounds: 1, monsters: 2, traps: 2, walls: 4 },
    },
    {
      name: "The Porch",
      hint: "You need the key, and something to fill that trap",
      settings: { keys: 1, monsters: 2, walls: 3 },
      rows: [
        "###########",
        "#.......###",
        "#.......###",
        "#......TD.E",
        "#.......###",
        "#.......###",
        "###########",
      ],
    },
  ],
}, {
  theme: "vault",
  rooms: 12,
  recipes: [
    {
      name: "The Kennels",
      hint: "Two hounds. Put a wall in the way of each",
      settings: { size: "10x7", hounds: 2, wormholes: 2, walls: 8 },
    },
    {
      name: "Double Lock",
      hint: "Two doors, and a key for each",
      settings: { keys: 2, monsters: 3, traps: 1 },
      rows: [
        "#############",
        "#.....#.....#",
        "#.#...#..#..#",
        "#.#...D..#..#",
        "#.....#.....#",
        "#.....###D###",
        "#########E###",
      ],
    },
    {
      name: "Rush Hour",
      hint: "Thin out the crowd, or slip away from it",
      settings: { size: "11x7", monsters: 4, traps: 3, wormholes: 2, walls: 6 },
    },
    {
      name: "Guard Dog",
      hint: "A door, a hound and a trap",
      settings: { size: "11x6", doors: 1, hounds: 1, monsters: 1, traps: 1, walls: 5 },
    },
    {
      name: "Last Train",
      hint: "The exit slides, and the hound does not wait",
      settings: { size: "10x7", "moving-exit": "yes", hounds: 1, monsters: 2, walls: 8 },
    },
  ],
}];

function levelOf({ name, hint, settings, rows = [] }: Recipe, theme: Theme): LevelText {
  const all = {
    hint,
    theme,
    tricky: 2,
    ...rows.length === 0 && { "exit-wall": "any" },
    ...settings,
  };
  const texts = Object.entries(all).map(([key, value]) => [key, `${value}`]);
  return { name, settings: Object.fromEntries(texts), rows: [...rows] };
}

/** Tier after tier, each in an order of its own. */
export function rushRooms(seed: number): LevelText[] {
  const rng = createRng(seed);
  return TIERS.flatMap(({ theme, rooms, recipes }) => {
    const order = shuffled(rng, recipes).map((recipe) => levelOf(recipe, theme));
    return Array.from({ length: rooms }, (_, index) => order[index % order.length] ?? []).flat();
  });
}
