// What a level's script can make happen. Each action has a bound, however often it is asked for.
import type { Cue, GameEvent } from "../../../engine/game.ts";
import { argumentOf } from "../../../engine/script.ts";
import { ACTIONS } from "../settings.ts";
import type { State } from "../state.ts";
import { sendCharger } from "./chargers.ts";
import { FIELD } from "./field.ts";
import { launchSaucer } from "./saucer.ts";
import { buildShields } from "./shields.ts";
import { dropCapsule } from "./weapons.ts";

function reinforce({ level, reserves, tuning }: State, row: string): void {
  const isBonusRound = level.flyers.length > 0;
  if (!isBonusRound && reserves.rows.length < tuning.mostAWave.reinforcements) {
    reserves.rows.push(row);
  }
}

export function act(state: State, cue: Cue): GameEvent[] {
  const { cannons, level, pace, severity, tuning } = state;
  const events: GameEvent[] = [];
  switch (cue.action) {
    case ACTIONS.saucer.key:
      launchSaucer(state);
      break;
    case ACTIONS.charge.key:
      sendCharger(state, events);
      break;
    case ACTIONS.drop.key:
      for (const { x } of cannons.filter(({ lives }) => lives > 0)) {
        const inward = x < FIELD.width / 2 ? 1 : -1;
        const aside = tuning.capsules.aside / cannons.length;
        dropCapsule(state, argumentOf(cue, ACTIONS.drop), x + inward * aside);
      }
      break;
    case ACTIONS.mend.key:
      state.shields = buildShields(level.shields);
      break;
    case ACTIONS.reinforce.key:
      reinforce(state, argumentOf(cue, ACTIONS.reinforce));
      break;
    case ACTIONS.speed.key:
      pace.march = severity.march * argumentOf(cue, ACTIONS.speed);
      break;
    case ACTIONS.fireRate.key:
      pace.fire = severity.attack * argumentOf(cue, ACTIONS.fireRate);
      break;
    case ACTIONS.chargeRate.key:
      pace.charge = severity.attack * argumentOf(cue, ACTIONS.chargeRate);
  }
  return events;
}
