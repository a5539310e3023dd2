// What has just happened, in words.
import type { GameEvent } from "../../../engine/game.ts";
import { plural } from "../../../graphics/text.ts";
import type { State } from "../state.ts";
import { parText, roomPoints } from "./score.ts";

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
  if (fate === "caught") return { kind: "death", text: "A monster caught you." };
  if (fate === "escaped") {
    const against = turn === par ? "right on par" : `par ${parText(state)}`;
    const text = `Well done! You escaped in ${plural(turn, "turn")}, ${against}: ` +
      `${roomPoints(state)} points.`;
    return { kind: "pickup", text };
  }
  if (ending?.kind === "late") return { kind: "death", text: "You have run out of turns." };
  if (ending) return { kind: "death", text: "There is no way out, so the game is over." };
  if (move?.kind === "back") {
    return { kind: "hit", text: `Step taken back. Par is now worth ${roomPoints(state, 0)}.` };
  }
  if (move?.kind === "bump") {
    return { kind: "blocked", text: "A wall is in the way. No turn lost." };
  }
  if (move?.kind === "warp") {
    return { kind: "alert", text: "The wormhole throws you out at its twin." };
  }
  return undefined;
}
