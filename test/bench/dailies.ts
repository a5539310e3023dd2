// A year of dailies for each game: their stages through `arcade levels check`, and the autopilot
// on the first of each.
import { dayNumber, dayText } from "../../src/engine/daily.ts";
import { GAMES } from "../../src/games/list.ts";
import { writeCampaign } from "../../src/levels/native.ts";
import { runSetup } from "../../src/store/attempt.ts";
import { builtInSet } from "../../src/store/levels/level-files.ts";
import { arcade, writeIn } from "../support/command.ts";
import { inScratchHome, row } from "./measure.ts";

const FIRST_DAY = "2027-01-01";
const DAYS = 365;

async function checked(game, home) {
  const files = Array.from({ length: DAYS }, (_, index) => {
    const day = dayText(dayNumber(FIRST_DAY) + index);
    const choices = { first: 0, difficulty: "normal", mode: "daily", day };
    const { levels } = runSetup(builtInSet(game), choices);
    return writeIn(home, `${day}.txt`, writeCampaign(game.about, levels));
  });
  const levels = JSON.parse(
    (await arcade(["levels", "check", "--json", ...files], { home })).stdout,
  );
  const faulty = levels.filter(({ ok, problems }) => !ok || problems.length > 0).length;
  const figure = `${faulty} of ${levels.length} have a problem`;
  return row(`${game.about.id}: stages`, figure, "none", faulty === 0);
}

async function cleared({ about: { id } }, home) {
  const flags = ["--date", FIRST_DAY, "--runs", `${DAYS}`, "--stages", "1", "--json"];
  const runs = JSON.parse((await arcade(["sim", id, ...flags], { home })).stdout);
  const { length } = runs.filter(({ stagesCleared }) => stagesCleared > 0);
  return row(`${id}: auto, first stage`, `clears ${length} of ${DAYS}`, "all", length === DAYS);
}

export async function* benchDailies() {
  for (const game of GAMES) {
    yield* await inScratchHome((home) => Promise.all([checked(game, home), cleared(game, home)]));
  }
}
