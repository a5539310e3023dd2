// The daily's twists. Their order and their numbers never change, since replays name them.
import type { Twist } from "../../engine/game.ts";
import { withSettings } from "../../levels/settings.ts";
import { TROUBLES, withTrouble } from "./generate.ts";
import type { Tuning } from "./tuning.ts";

type Changes = { [Part in keyof Tuning]?: Partial<Tuning[Part]> };

/** Each part that `changes` names keeps the numbers that it does not. */
function tuned(changes: Changes): (tuning: Tuning) => Tuning {
  return (tuning) => {
    const parts = Object.entries(changes).map(([key, change]) => {
      const part = tuning[key as keyof Tuning];
      return [key, typeof part === "object" ? { ...part, ...change as object } : change];
    });
    return { ...tuning, ...Object.fromEntries(parts) };
  };
}

/** The first stage has no tank otherwise, so it gets a hint about this one. */
function withTank(loads: number, hint: string): NonNullable<Twist["reshape"]> {
  return (level, index) => withSettings(level, { tank: loads, ...index < 2 && { hint } });
}

export const TWISTS: readonly Twist<Tuning>[] = [
  {
    id: "bombing-run",
    name: "Bombing Run",
    note: "No turning. Drop a stick on every pass",
    // A plane that cannot turn cannot dodge, so nothing throws fireballs.
    reshape: (level) =>
      level.settings.kaiju
        ? withTrouble(withSettings(level, { kaiju: "no" }), TROUBLES.dragon)
        : level,
    tune: tuned({
      plane: { canTurn: false, speed: 19, reload: 9, earlyPress: 3 },
      splash: { water: 2 },
      titan: { phases: [["sparks"], ["sparks"], ["sparks"]] },
    }),
  },
  {
    id: "one-bucket",
    name: "One Bucket",
    note: "One huge load a trip. Make it count",
    // A level with a tank of one could not be won without this heft, so both are tuning.
    reshape: withTank(5, "One load puts a fire out. Then back to the lake."),
    tune: tuned({ tank: { mostLoads: 1, heft: 8 }, plane: { speed: 17 }, splash: { water: 2 } }),
  },
  {
    id: "thick-smoke",
    name: "Thick Smoke",
    note: "You see only the land below you",
    tune: tuned({ plane: { sight: 14 } }),
  },
  {
    id: "hydra",
    name: "Hydra",
    note: "A dying fire throws two sparks",
    tune: tuned({ fire: { lastSparks: true } }),
  },
  {
    id: "backdraft",
    name: "Backdraft",
    note: "Every miss feeds every fire",
    reshape: (level) => withSettings(level, { firebreaks: "no" }),
    tune: tuned({ fire: { fedByMiss: 0.7 }, streak: { step: 3, charge: 6 } }),
  },
  {
    id: "leaky-tank",
    name: "Leaky Tank",
    note: "The tank drains as you fly. Drop fast",
    reshape: withTank(8, "The tank leaks. Empty it on a fire, and scoop again."),
    tune: tuned({ tank: { leak: 55 }, plane: { reload: 20 } }),
  },
  {
    id: "long-drift",
    name: "Long Drift",
    note: "Water falls slowly, and far down the wind",
    reshape: (level) => withSettings(level, { wind: "yes" }),
    tune: tuned({ fallSpeed: 7, wind: { change: 6 }, splash: { water: 2 } }),
  },
  {
    id: "air-mail",
    name: "Air Mail",
    note: "Water is slow. Chase the retardant crates",
    reshape: (level) => withSettings(level, { "power-ups": "retardant" }),
    tune: tuned({
      plane: { reload: 90 },
      powerUp: { first: 30, every: 270, charges: 1 },
    }),
  },
  {
    id: "big-game",
    name: "Big Game",
    note: "Monsters on every stage, at a high bounty",
    reshape: (level, index) => {
      if (level.settings.titan) return level;
      const alone = index === 0 ? TROUBLES.dragon : TROUBLES.kaiju;
      return withTrouble(index < 2 ? level : withTrouble(level, TROUBLES.dragon), alone);
    },
    tune: tuned({ points: { monsterHit: 200, dragon: 3000, kaiju: 4000 } }),
  },
  {
    id: "titan-day",
    name: "Titan Day",
    note: "A young titan rises in every stage",
    reshape: (level) => {
      if (level.settings.titan) return level;
      const hint = "Beat the titan, and every fire goes out.";
      // The vent takes the place of a house.
      const row = level.rows.findIndex((each) => each.includes("H"));
      const rows = level.rows.map((each, y) => y === row ? each.replace("H", "V") : each);
      const { name, settings } = withSettings(level, { titan: "0.25", kaiju: "no", hint });
      return { name, settings, rows };
    },
    tune: tuned({ titan: { phases: [["sparks"], ["fireball", "eruption"]] } }),
  },
];
