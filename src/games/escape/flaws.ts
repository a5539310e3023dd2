// What can be wrong with a room, and how to mend it.
import type { Flaw, LevelText } from "../../engine/game.ts";
import { sizeOf, UNREACHED } from "../../engine/grid.ts";
import { createRng } from "../../engine/rng.ts";
import { plural } from "../../graphics/text.ts";
import { MAX_CHASERS } from "../../levels/limits.ts";
import { valueOf } from "../../levels/settings.ts";
import { ANY_ROOM, deal, type Misdeal } from "./rules/deal.ts";
import { doorsFrom } from "./rules/locks.ts";
import { COUNTED, countOf, exitFrom, type Plan, roomOf } from "./rules/plan.ts";
import { around, NEVER, type Room, walksFrom, WALL, WORMHOLE } from "./rules/room.ts";
import { isOn } from "./rules/schedule.ts";
import { MAX_EXITS, MAX_LOCKS, MAX_TRAPS, MAX_WORMHOLES, SETTINGS } from "./settings.ts";

/** A level's text, as the checks need it. */
export interface Draft {
  text: LevelText;
  plan: Plan;
  players: number[];
  flawAt(square: number, severity: Flaw["severity"], message: string): Flaw;
}

function packOf(plan: Plan): number {
  return countOf(plan, "monsters") + countOf(plan, "hounds");
}

function limitFlaws({ plan, flawAt }: Draft): Flaw[] {
  const limits = [
    ["monsters", MAX_CHASERS],
    ["exits", MAX_EXITS],
    ["wormholes", MAX_WORMHOLES],
    ["keys", MAX_LOCKS],
    ["doors", MAX_LOCKS],
    ["traps", MAX_TRAPS],
  ] as const;
  const flaws = limits.flatMap(([things, limit]) => {
    const message = `there are ${plan[things].length} ${things}, and the limit is ${limit}`;
    return plan[things].slice(limit, limit + 1).map((square) => flawAt(square, "error", message));
  });
  const pack = packOf(plan);
  if (pack <= MAX_CHASERS || countOf(plan, "hounds") === 0) return flaws;
  const message = `there are ${pack} monsters and hounds together, and the limit is ${MAX_CHASERS}`;
  return [...flaws, { severity: "error", message }];
}

function gridFlaws({ text, plan, players, flawAt }: Draft): Flaw[] {
  const flaws = players.slice(1).map((square) =>
    flawAt(square, "error", 'a second player: keep one "P"')
  );
  const asksForExit = [SETTINGS.exits, SETTINGS.exitWall].some(({ key }) => key in text.settings);
  if (sizeOf(text.rows).width > 0 && plan.exits.length === 0 && !asksForExit) {
    const message = 'there is no exit: draw an "E", or set "exit-wall" to have one dealt';
    flaws.push({ severity: "error", message });
  }
  for (const square of plan.wormholes.slice(0, MAX_WORMHOLES)) {
    if (
      around(plan, square).some((next) =>
        plan.tiles[next] !== WALL && plan.tiles[next] !== WORMHOLE
      )
    ) continue;
    flaws.push(flawAt(square, "error", "no way off this wormhole: put floor beside it"));
  }
  return flaws;
}

function drawnRoom(plan: Plan): Room {
  const exits = plan.exits.slice(0, MAX_EXITS).map((square) => exitFrom(plan, plan, square));
  const wormholes = plan.wormholes.slice(0, MAX_WORMHOLES);
  return roomOf(plan, { tiles: plan.tiles, exits, wormholes, napEvery: 0 });
}

function exitFlaws({ plan, flawAt }: Draft): Flaw[] {
  const drawn = plan.exits.slice(0, MAX_EXITS);
  const room = drawnRoom(plan);
  const { exits } = room;
  const flaws = drawn.filter((_, index) => plan.movingExits && exits[index]?.track.length === 1)
    .map((square) =>
      flawAt(square, "warning", "this exit cannot move: clear the way along its wall")
    );
  if (plan.player === null || plan.toDeal.wormholes > 0) return flaws;
  const walks = walksFrom(room, plan.player);
  const cutOff = drawn.filter((_, index) =>
    exits[index]?.track.every((square) => walks[square] === UNREACHED)
  );
  const severity = cutOff.length === drawn.length + plan.toDeal.exits ? "error" : "warning";
  const message = "this exit is unreachable: open a way to it from the player";
  return [...flaws, ...cutOff.map((square) => flawAt(square, severity, message))];
}

/** Names the key or the door where the keys run out on the way to the nearest exit. */
function lockFlaws({ plan, flawAt }: Draft): Flaw[] {
  const { player, toDeal } = plan;
  if (player === null || plan.doors.length === 0 || toDeal.wormholes + toDeal.exits > 0) return [];
  const room = drawnRoom(plan);
  const behind = doorsFrom(room, [player]);
  const doorsTo = (square: number): number =>
    behind[square] === UNREACHED ? NEVER : behind[square] ?? NEVER;
  const needed = Math.min(NEVER, ...room.exits.flatMap(({ track }) => track).map(doorsTo));
  for (let opened = 0; opened < Math.min(needed, MAX_LOCKS) && needed < NEVER; opened++) {
    const beyond = plan.keys.filter((key) => doorsTo(key) > opened);
    if (plan.keys.length - beyond.length + toDeal.keys > opened) continue;
    const key = beyond.find((square) => doorsTo(square) < NEVER);
    const door = plan.doors.find((square) => doorsTo(square) === opened + 1) ?? player;
    return [
      key === undefined
        ? flawAt(
          door,
          "error",
          'this room cannot be won: no key is left for this door. Add a "K" before it',
        )
        : flawAt(
          key,
          "error",
          "this room cannot be won: this key is behind the door that needs it. Move it before the door",
        ),
    ];
  }
  return [];
}

/** Settings that the grid overrules, or that had to be rounded. */
function settingFlaws({ text, plan, flawAt }: Draft): Flaw[] {
  const flaws: Flaw[] = [];
  const warn = (key: string, message: string): void => {
    if (key in text.settings) flaws.push({ severity: "warning", key, message });
  };
  if (sizeOf(text.rows).width > 0) warn("size", "the grid sets the size: remove this line");
  if (plan.toDeal.exits === 0) warn("exit-wall", "the grid draws every exit: remove this line");
  for (const things of COUNTED) {
    const drawn = plan[things].length;
    if (drawn <= valueOf(text, SETTINGS[things])) continue;
    warn(things, `the grid draws ${drawn}, and they all stay: raise or remove this line`);
  }
  const asked = valueOf(text, SETTINGS.wormholes);
  const odd = "wormholes come in pairs, so one more is dealt at random: use an even number";
  const last = plan.wormholes.at(-1);
  if (asked > plan.wormholes.length) {
    if (asked % 2) warn("wormholes", odd);
  } else if (last !== undefined && plan.toDeal.wormholes) flaws.push(flawAt(last, "warning", odd));
  return flaws;
}

function scriptFlaws({ plan }: Draft): Flaw[] {
  if (plan.schedule.asleep.length === 0 || packOf(plan) > 0) return [];
  const message =
    'the script has no monster to wake or put to sleep: draw an "M", or set "monsters"';
  return [{ severity: "warning", message }];
}

/** What else in this room can stand in the way. */
function hindrances(plan: Plan): string[] {
  const { shut } = plan.schedule;
  const spell = isOn(shut, NEVER) ? "for good from" : "until";
  return [
    countOf(plan, "doors") > 0 && "Each door uses up a key",
    countOf(plan, "traps") > 0 && "A trap can be crossed only once a monster has filled it",
    shut.length > 0 && `The script keeps the exits shut ${spell} turn ${shut.at(-1)}`,
  ].filter((note) => note !== false);
}

function misdealMessage(plan: Plan, misdeal: Misdeal): string {
  if (misdeal === "crowded") {
    return "there is no place for everything: enlarge the room, clear the floor along the " +
      "exit-wall, or ask for fewer exits, monsters, wormholes or doors";
  }
  const hasMonsters = packOf(plan) > 0;
  const verdict = misdeal === "impossible"
    ? "this room cannot be won: the solver found no way to an exit that is not blocked" +
      (hasMonsters ? " or caught. Move or remove a monster, or open another way" : "")
    : "the solver gave up before it could prove that this room can be won" +
      (hasMonsters ? ": use fewer monsters, or start the player nearer to an exit" : "");
  const notes = hindrances(plan);
  return [verdict, ...hasMonsters || notes.length > 0 ? notes : ["Open another way"]].join(". ");
}

/** Blames the time limit, where the room can be won without it. */
export function misdealFlaw(plan: Plan, misdeal: Misdeal): Flaw {
  const unhurried = plan.limit < NEVER && deal({ ...plan, limit: NEVER }, ANY_ROOM, createRng(0));
  if (typeof unhurried !== "object") {
    return { severity: "error", message: misdealMessage(plan, misdeal) };
  }
  const message = `the solver found no way out in ${plural(plan.limit, "turn")}, but one in ` +
    `${unhurried.route.length}: raise the time-limit`;
  return { severity: "error", key: SETTINGS.timeLimit.key, message };
}

export function flawsOf(draft: Draft): Flaw[] {
  return [limitFlaws, gridFlaws, exitFlaws, lockFlaws, settingFlaws, scriptFlaws].flatMap((check) =>
    check(draft)
  );
}
