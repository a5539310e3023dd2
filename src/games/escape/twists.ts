// The daily's twists.
import type { LevelText, Twist } from "../../engine/game.ts";
import { withSettings } from "../../levels/settings.ts";
import { DOOR } from "./rules/room.ts";
import type { Challenge, Tuning } from "./tuning.ts";

type Reshape = NonNullable<Twist["reshape"]>;

function countIn({ settings }: LevelText, things: string): number {
  return Number(settings[things] ?? 0);
}

function withMore(level: LevelText, things: string, more: number): LevelText {
  return withSettings(level, { [things]: countIn(level, things) + more });
}

function withCue(level: LevelText, at: number, action: string): LevelText {
  return { ...level, script: [{ on: "clock", at, action, argument: "" }] };
}

/** A drawn room has its exit, and what guards it, where they must be. */
function unlessDrawn(reshape: (level: LevelText) => LevelText): Reshape {
  return (level) => level.rows.length > 0 ? level : reshape(level);
}

function withChallenge(tuning: Tuning, changes: Partial<Challenge>): Tuning {
  const { easy, normal, hard } = tuning.challenges;
  const changed = (challenge: Challenge): Challenge => ({ ...challenge, ...changes });
  return {
    ...tuning,
    challenges: { easy: changed(easy), normal: changed(normal), hard: changed(hard) },
  };
}

export const TWISTS: readonly Twist<Tuning>[] = [{
  id: "dog-day",
  name: "Dog Day",
  note: "A hound in every room, for one monster",
  reshape: (level) => {
    const monsters = Math.max(0, countIn(level, "monsters") - 1);
    const hounds = Math.min(2, countIn(level, "hounds") + 1);
    const hint = "A hound takes two steps, up or down first";
    return withMore(withSettings(level, { monsters, hounds, hint, tricky: 4 }), "walls", 5);
  },
}, {
  id: "sliding-doors",
  name: "Sliding Doors",
  note: "Exits slide along their walls",
  reshape: unlessDrawn((level) => withSettings(level, { "moving-exit": "yes" })),
}, {
  id: "wormwood",
  name: "Wormwood",
  note: "Two more pairs of wormholes in a room",
  reshape: (level) => withMore(level, "wormholes", 4),
}, {
  id: "lockdown",
  name: "Lockdown",
  note: "A locked door bars every way out",
  // A wormhole could lead round a door.
  reshape: (level) => {
    const doors = Math.max(1, countIn(level, "doors"));
    if (level.rows.some((row) => row.includes(DOOR))) return level;
    const changes = { doors, wormholes: 0, exits: 1, hint: "Fetch the key first" };
    return withMore(withSettings(level, changes), "monsters", 1);
  },
}, {
  id: "head-start",
  name: "Head Start",
  note: "Two more monsters, but all sleep five turns",
  reshape: (level) => withCue(withMore(level, "monsters", 2), 5, "wake"),
}, {
  id: "time-lock",
  name: "Time Lock",
  note: "Exits stay shut for twelve turns",
  reshape: (level) =>
    withCue(withSettings(level, { monsters: Math.max(1, countIn(level, "monsters")) }), 12, "open"),
}, {
  id: "sleepwalkers",
  name: "Sleepwalkers",
  note: "Two more monsters, all at half your pace",
  reshape: (level) => withMore(level, "monsters", 2),
  tune: (tuning) => withChallenge(tuning, { napEvery: 2 }),
}, {
  id: "rotten-floor",
  name: "Rotten Floor",
  note: "Four more traps, and one more monster",
  reshape: (level) => withMore(withMore(level, "traps", 4), "monsters", 1),
}, {
  id: "no-regrets",
  name: "No Regrets",
  note: "No steps back, no warnings, double points",
  tune: (tuning) => ({
    ...withChallenge(tuning, { stepsBack: 0, warnings: false }),
    parPoints: 2000,
  }),
}, {
  id: "par-or-bust",
  name: "Par or Bust",
  note: "Only par pays well, and its streak triple",
  tune: (tuning) => ({
    ...withChallenge(tuning, { turnCost: 1000 }),
    rush: { ...tuning.rush, streakPoints: 300 },
  }),
}];
