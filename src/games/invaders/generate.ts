import type { Cue, LevelText } from "../../engine/game.ts";
import { createRng, pick, random, randomInt, type Rng, shuffled } from "../../engine/rng.ts";
import { atLeft } from "../../engine/script.ts";
import { clamp, type Size } from "../../graphics/geometry.ts";
import { MAX_ALIENS } from "../../levels/limits.ts";
import {
  BELLIES,
  flyPast,
  formationRows,
  headCount,
  moodyName,
  OUTLINES,
  shipRows,
  TOPS,
} from "./drafts.ts";
import { LARGEST, readLevel } from "./level.ts";
import { PAINTS, THEMES, WEAPONS } from "./settings.ts";

type Draft = LevelText & { script: Cue[] };

function formation(rng: Rng, wanted: Size): Draft {
  const width = clamp(Math.round(wanted.width), 1, LARGEST.width);
  const mostRows = Math.min(LARGEST.height, Math.floor(MAX_ALIENS / width));
  const height = clamp(Math.round(wanted.height), 1, mostRows);
  const [name, stands] = pick(rng, Object.entries(OUTLINES));
  const kinds = shuffled(rng, ["A", "B", "C", ...pick(rng, [["D"], ["S"], ["D", "S"]])]);
  const rows = formationRows(rng, stands, { width, height }, kinds);
  const settings = {
    hint: "A formation that nobody has met before",
    shields: String(randomInt(rng, 3, 5)),
    "charge-rate": pick(rng, ["1", "1.5", "2"]),
    saucer: "2",
  };
  const half = headCount(rows) >> 1;
  const script = [atLeft(half, "drop", pick(rng, WEAPONS))];
  if (random(rng) < 0.4) script.push(atLeft(half, "reinforce", pick(rng, ["ABABA", "CSCSC"])));
  return { name, settings, rows, script };
}

function boss(rng: Rng): Draft {
  const [name, top] = pick(rng, Object.entries(TOPS));
  const escort = pick(rng, [[], ["", "A.B.A"], ["", "B.S.B"]]);
  const rows = shipRows([...top, ...pick(rng, BELLIES), ...escort]);
  const settings = {
    hint: "Shoot off its guns, and then the core",
    paint: pick(rng, PAINTS),
    shields: String(randomInt(rng, 2, 3)),
    "fire-rate": pick(rng, ["1.75", "2", "2.25"]),
  };
  const script = [atLeft(3, "drop", pick(rng, WEAPONS)), atLeft(2, "reinforce", "B.A.B")];
  return { name, settings, rows, script };
}

function bonusRound(rng: Rng): Draft {
  const { patterns, rows } = flyPast(rng, 4);
  const settings = {
    hint: "Bonus round. Nothing hurts. Hit them all for a life",
    shields: "0",
    patterns,
  };
  return { name: "Moths", settings, rows, script: [atLeft(10, "drop", pick(rng, WEAPONS))] };
}

/** Of eight waves, two have a boss and one is a bonus round. A size asks for a formation. */
export function generate(seed: number, size?: Size): LevelText {
  const rng = createRng(seed);
  const roll = size ? 8 : randomInt(rng, 1, 8);
  const wanted = size ?? { width: pick(rng, [9, 11, 11]), height: randomInt(rng, 4, 5) };
  const draft = roll <= 2 ? boss(rng) : roll === 3 ? bonusRound(rng) : formation(rng, wanted);
  const settings = {
    ...draft.settings,
    theme: pick(rng, THEMES),
    multiplier: "yes",
    weapons: "yes",
  };
  const text = { ...draft, name: moodyName(rng, draft.name), settings };
  // A formation that fills the field is slowed, or it would land too soon.
  return readLevel(text).flaws.length ? { ...text, settings: { ...settings, speed: "0.5" } } : text;
}
