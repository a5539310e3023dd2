// The daily's twists. Their order decides which day has which, so it never changes.
import type { Cue, LevelText, Twist } from "../../engine/game.ts";
import { findGlyphs } from "../../engine/grid.ts";
import { createRng, shuffled } from "../../engine/rng.ts";
import { atSecond } from "../../engine/script.ts";
import { mix } from "../../graphics/noise.ts";
import { valueOf, withSettings } from "../../levels/settings.ts";
import { TOPS } from "./drafts.ts";
import { bossWave } from "./recipes.ts";
import { FLYER, type Kind, KINDS, SETTINGS } from "./settings.ts";
import { SHIP_GLYPHS } from "./ship.ts";
import type { Tuning } from "./tuning.ts";

const ALIEN = new RegExp(`[${KINDS.join("")}]`, "g");

function turnOn(rule: keyof Tuning["twists"]): (tuning: Tuning) => Tuning {
  return (tuning) => ({ ...tuning, twists: { ...tuning.twists, [rule]: true } });
}

function isFlyBy({ rows }: LevelText): boolean {
  return rows.some((row) => row.includes(FLYER.glyph));
}

function isFormation(level: LevelText): boolean {
  return !isFlyBy(level) && findGlyphs(level.rows, SHIP_GLYPHS).length === 0;
}

function amended(level: LevelText, settings: LevelText["settings"], cues: Cue[] = []): LevelText {
  const script = [...level.script ?? [], ...cues];
  const whole = withSettings(level, settings);
  return script.length > 0 ? { ...whole, script } : whole;
}

/** Every alien, escorts and reinforcements too, becomes one kind. */
function allOfKind(level: LevelText, kind: Kind, hint: string): LevelText {
  const recast = (row: string): string => row.replace(ALIEN, kind);
  const script = level.script?.map((cue) =>
    cue.action === "reinforce" ? { ...cue, argument: recast(cue.argument) } : cue
  );
  const alike = { ...level, rows: level.rows.map(recast), ...script && { script } };
  // The usual hint may name a kind that is gone.
  return isFormation(level) ? amended(alike, { hint }) : alike;
}

function every(seconds: number, action: string, argument = ""): Cue[] {
  return [1, 2, 3, 4, 5].map((nth) => atSecond(nth * seconds, action, argument));
}

function withoutDrops(level: LevelText): LevelText {
  return { ...level, script: level.script?.filter(({ action }) => action !== "drop") };
}

/** A twist is not told the day's seed, so the wave that the ship replaces decides its shape. */
function asBoss(level: LevelText, index: number): LevelText {
  if (isFlyBy(level)) return level;
  const text = level.name + level.rows.join("");
  const rng = createRng([...text].reduce((hash, glyph) => mix(hash, glyph.charCodeAt(0)), index));
  const decks = { outlines: [], tops: shuffled(rng, Object.entries(TOPS)) };
  const ship = bossWave(index < 3 ? "cruiser" : "flagship")(rng, index, decks);
  return amended(ship, { theme: valueOf(level, SETTINGS.theme) });
}

export const TWISTS: readonly Twist<Tuning>[] = [
  {
    id: "ricochet",
    name: "Ricochet",
    note: "A shot that misses falls back as a bomb",
    tune: turnOn("hasRicochet"),
  },
  {
    id: "last-words",
    name: "Last Words",
    note: "Each alien drops a bomb as it dies",
    tune: turnOn("hasLastWords"),
  },
  {
    id: "guided",
    name: "Guided Shots",
    note: "Your shot moves sideways when you do",
    tune: turnOn("hasGuidedShots"),
  },
  {
    id: "chains",
    name: "Chain Reaction",
    note: "A kill spreads to neighbours of its kind",
    tune: turnOn("hasChains"),
  },
  {
    id: "stampede",
    name: "Stampede",
    note: "Every alien is a charger. Dives pay best",
    reshape(level): LevelText {
      const herd = allOfKind(level, "B", "A charger is worth most in its dive");
      if (!isFormation(level)) return herd;
      return amended(herd, { "charge-rate": "4", shields: "0", drops: "10" }, every(3, "charge"));
    },
  },
  {
    id: "mitosis",
    name: "Mitosis",
    note: "Every alien splits into two mites",
    reshape: (level) => allOfKind(level, "S", "Stay between the mites, or shoot them"),
  },
  {
    id: "joust",
    name: "Joust",
    note: "All wear armour, and lances keep falling",
    reshape(level): LevelText {
      if (isFlyBy(level)) return level;
      const armoured = allOfKind(
        withoutDrops(level),
        "D",
        "Catch the next lance before yours runs out",
      );
      return amended(armoured, { weapons: "lance" }, [
        atSecond(1, "drop", "lance"),
        ...every(7, "drop", "lance"),
      ]);
    },
  },
  {
    id: "railgun",
    name: "Railgun",
    note: "Shots hit at once, but a miss jams the gun",
    tune: (tuning) => ({
      ...tuning,
      cannon: { ...tuning.cannon, shotSpeed: 5, shotGap: 30, missDelay: 90 },
    }),
  },
  {
    id: "armada",
    name: "Armada",
    note: "Boss after boss, with only fly-bys between",
    reshape: asBoss,
  },
];
