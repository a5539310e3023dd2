// Starts the longest files first, so that a run does not end with one of them and an idle core.
import { BaseSequencer } from "vitest/node";

/** Those that wait take turns with those that compute. Vitest orders the rest by their last run. */
const LONGEST = [
  "e2e/serve",
  "games/contract",
  "e2e/together",
  "store/faults",
  "e2e/serve-limits",
  "e2e/game-over",
  "games/balance",
  "server/clients",
  "screens/random-keys",
  "e2e/screen",
  "games/shipped",
  "e2e/continue",
  "golden",
  "e2e/",
];

function placeOf({ moduleId }) {
  const path = moduleId.replace(/.*\/test\//, "");
  const place = LONGEST.findIndex((name) =>
    name.endsWith("/") ? path.startsWith(name) : path === `${name}.test.ts`
  );
  return place < 0 ? LONGEST.length : place;
}

export class LongestFirst extends BaseSequencer {
  override async sort(files) {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
