// What has just happened, in words.
import type { GameEvent } from "../../../engine/game.ts";
import { plural } from "../../../graphics/text.ts";
import type { Move, State } from "../state.ts";
import { justUsed } from "./moves.ts";
import { beside, DOOR, exitSquare, KEY, OUTSIDE, TRAP } from "./room.ts";
import { isOn, type Spells, turnsToChange } from "./schedule.ts";
import { parText, roomPoints } from "./score.ts";
import { captorOf, takeTurn } from "./turn.ts";

const DEEDS: Record<string, GameEvent> = {
  [KEY]: { kind: "pickup", what: "key", text: "You pick up a key." },
  [DOOR]: { kind: "pickup", what: "door", text: "The door opens, and keeps your key." },
  [TRAP]: { kind: "kill", text: "A monster falls into the trap and fills it." },
};

function obstacle({ room, position: { player, turn } }: State, { direction }: Move): string {
  const square = beside(room, player, direction);
  if (room.tiles[square] === DOOR) return "The door is locked: find a key.";
  if (room.tiles[square] === TRAP) return "You cannot cross a trap until a monster fills it.";
  const isShutExit = room.exits.some((exit) => exitSquare(exit, turn) === square);
  return isShutExit ? "The exit is shut." : "A wall is in the way.";
}

/** What the level's script will do next. */
export function forecasts(
  { room: { schedule, exits }, position: { turn, monsters } }: State,
): string[] {
  const next = (spells: Spells, stops: string, starts: string): string[] => {
    const turns = turnsToChange(spells, turn);
    return turns ? [`${isOn(spells, turn) ? stops : starts} in ${plural(turns, "turn")}.`] : [];
  };
  return [
    ...monsters.some((square) => square !== OUTSIDE)
      ? next(schedule.asleep, "Monsters wake", "Monsters sleep")
      : [],
    ...exits.length > 1
      ? next(schedule.shut, "Exits open", "Exits shut")
      : next(schedule.shut, "Exit opens", "Exit shuts"),
  ];
}

/** The next step of the par route, for a player who has started again and keeps to it. Or "". */
export function tip({ room, route, newStarts, tuning, history, position }: State): string {
  const next = route[position.turn];
  if (!next || position.turn >= route.length * newStarts / tuning.rush.startsToTell) return "";
  const isOnRoute = history.every((from, turn) =>
    takeTurn(room, from, route[turn] ?? next)?.player === (history[turn + 1] ?? position).player
  );
  return isOnRoute ? `Tip: go ${next}.` : "";
}

/** Why a step back was not taken. */
export function refusal({ challenge, stepsBack }: State): string {
  if (challenge.stepsBack === 0) return "No step can be taken back in this game.";
  return stepsBack < challenge.stepsBack
    ? "There is no step to take back."
    : "You have taken back all the steps that a room allows.";
}

/** What the last press led to, if it is worth a sentence. */
export function news(state: State): GameEvent | undefined {
  const { position: { fate, turn }, move, par, ending } = state;
  if (fate === "caught") {
    return { kind: "death", text: `A ${captorOf(state.room, state.position)} caught you.` };
  }
  if (fate === "escaped") {
    const against = turn === par ? "right on par" : `par ${parText(state)}`;
    const text = `Well done! You escaped in ${plural(turn, "turn")}, ${against}: ` +
      `${roomPoints(state)} points.`;
    return { kind: "pickup", what: "exit", text };
  }
  if (ending?.kind === "late") return { kind: "death", text: "You have run out of turns." };
  if (ending) return { kind: "death", text: "There is no way out, so the game is over." };
  if (move?.kind === "again") {
    return { kind: "hit", text: `A new start, worth ${roomPoints(state, 0)}.` };
  }
  if (move?.kind === "back") {
    return { kind: "hit", text: `Step taken back. Par is now worth ${roomPoints(state, 0)}.` };
  }
  if (move?.kind === "bump") {
    return { kind: "blocked", text: `${obstacle(state, move)} No turn lost.` };
  }
  const [used] = move?.kind === "step" || move?.kind === "warp" ? justUsed(state) : [];
  const deed = used === undefined ? undefined : DEEDS[state.room.tiles[used] ?? ""];
  if (deed) return deed;
  if (move?.kind === "warp") {
    return { kind: "alert", text: "The wormhole throws you out at its twin." };
  }
  return undefined;
}
