// The balance table, from `arcade sim` on seeds 1 to 100.
import { DIFFICULTIES, REVISION_1 } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { builtInSet } from "../../src/store/level-files.ts";
import { arcade } from "../support/command.ts";
import { inScratchHome, median, row } from "./measure.ts";

async function sim(id, ...flags) {
  const args = ["sim", id, "--runs", "100", "--json", ...flags];
  return JSON.parse((await inScratchHome((home) => arcade(args, { home }))).stdout);
}

const count = (runs, outcome) => runs.filter((run) => run.outcome === outcome).length;
const seconds = ({ ticks }) => Math.round((ticks - REVISION_1.readyTicks) / 60);
const mean = (runs, field) => runs.reduce((sum, run) => sum + run[field], 0) / runs.length;

export async function* benchBalance() {
  for (const game of GAMES) {
    const { id, controls } = game.about;
    const firstStage = (player) => sim(id, "--stages", "1", "--player", player);
    if (controls !== "turns") {
      const idle = await firstStage("idle");
      const [soonest, least] = [Math.min(...idle.map(seconds)), id === "pacmaze" ? 10 : 20];
      const figure = `loses ${count(idle, "lost")}, soonest in ${soonest} s`;
      yield row(
        `${id}: idle`,
        figure,
        `all, not within ${least} s`,
        count(idle, "lost") === 100 && soonest >= least,
      );
      const lucky = count(await firstStage("random"), "won");
      yield row(`${id}: random`, `clears ${lucky}`, "under 20", lucky < 20);
    }
    const auto = await firstStage("auto");
    const figure = `clears ${count(auto, "won")}, median ${median(auto.map(seconds))} s`;
    yield row(`${id}: auto`, figure, "at least 90", count(auto, "won") >= 90);
    const clears = [];
    for (const index of builtInSet(game).levels.keys()) {
      clears.push(count(await sim(id, "--stages", "1", "--level", `${index + 1}`), "won"));
    }
    yield row(`${id}: auto, each level`, `${clears.join(" ")} `, "none is 0", !clears.includes(0));
    let easier;
    for (const difficulty of DIFFICULTIES) {
      const runs = await sim(id, "--difficulty", difficulty);
      const [score, stages] = [mean(runs, "score"), mean(runs, "stagesCleared")];
      const isHarder = !easier || score < easier.score || stages < easier.stages;
      const result = `${Math.round(score)} points, ${stages.toFixed(1)} stages, ${
        count(runs, "won")
      } won`;
      yield row(`${id}: auto on ${difficulty}`, result, easier ? "less than above" : "", isHarder);
      easier = { score, stages };
    }
  }
}
