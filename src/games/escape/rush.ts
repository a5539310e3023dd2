import type { Rush } from "../../engine/game.ts";
import { rushRooms } from "./rooms.ts";
import type { Tuning } from "./tuning.ts";
import { TWISTS } from "./twists.ts";

const TURNS = 180;

export const rush: Rush<Tuning> = {
  budget: TURNS,
  instructions: [
    `Get through as many rooms as you can in ${TURNS} turns.`,
    "Rooms at par in a row earn more. Stuck or caught, you can",
    "start a room again: for half its points, and with a tip.",
  ],
  stages: rushRooms,
  twists: TWISTS,
};
