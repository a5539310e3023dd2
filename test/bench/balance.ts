// The balance table, from `arcade sim` on seeds 1 to 100.
import { TICKS_PER_SECOND } from "../../src/engine/buttons.ts";
import { DIFFICULTIES } from "../../src/engine/game.ts";
import { GAMES } from "../../src/games/list.ts";
import { needsReleases } from "../../src/terminal/keys/controls.ts";
import { arcade } from "../support/command.ts";
import { inScratchHome, median, row } from "./measure.ts";

const PERSON = ["--player", "person", "--lag", "100"];
const TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND;

async function sim({ about }, ...flags) {
  const args = ["sim", about.id, "--runs", "100", "--json", ...flags];
  return JSON.parse((await inScratchHome((home) => arcade(args, { home }))).stdout);
}

const firstStage = (game, ...flags) => sim(game, "--stages", "1", ...flags);
const clears = async (game, ...flags) =>
  (await sim(game, "--by-level", ...flags)).map(({ cleared }) => cleared);
const count = (runs, outcome) => runs.filter((run) => run.outcome === outcome).length;
const mean = (runs, field) => runs.reduce((sum, run) => sum + run[field], 0) / runs.length;
const seconds = ({ revisions }, runs) =>
  runs.map(({ ticks }) => Math.round((ticks - revisions.at(-1).readyTicks) / TICKS_PER_SECOND));

async function* withoutSkill(game) {
  const { id } = game.about;
  const idle = await firstStage(game, "--player", "idle");
  const [soonest, least] = [Math.min(...seconds(game, idle)), id === "pacmaze" ? 10 : 20];
  const isMet = count(idle, "lost") === 100 && soonest >= least;
  const figure = `loses ${count(idle, "lost")}, soonest in ${soonest} s`;
  yield row(`${id}: idle`, figure, `all, not within ${least} s`, isMet);
  const lucky = count(await firstStage(game, "--player", "random"), "won");
  yield row(`${id}: random`, `clears ${lucky}`, "under 20", lucky < 20);
  const held = await firstStage(game, "--player", "hold", "--ticks", `${TEN_MINUTES}`);
  const holding = `clears ${count(held, "won")}, longest ${Math.max(...seconds(game, held))} s`;
  const isOver = count(held, "won") < 20 && count(held, "playing") === 0;
  yield row(`${id}: hold`, holding, "under 20, and 600 s", isOver);
}

async function* asPerson(game) {
  const { id } = game.about;
  const [normal, easy] = await Promise.all(
    ["normal", "easy"].map((difficulty) => clears(game, ...PERSON, "--difficulty", difficulty)),
  );
  const isFair = normal[0] >= 90 && Math.min(...normal) >= 30;
  yield row(`${id}: person`, `${normal.join(" ")} `, "first 90, each 30", isFair);
  yield row(`${id}: person on easy`, `${easy.join(" ")} `, "each 70", Math.min(...easy) >= 70);
  if (!needsReleases(game.about)) return;
  const released = await clears(game, ...PERSON, "--releases");
  const loss = Math.max(...released.map((cleared, level) => cleared - normal[level]));
  const figure = `${released.join(" ")}, at most ${loss} more `;
  yield row(`${id}: person with releases`, figure, "at most 15 more", loss <= 15);
}

async function* asAutopilot(game) {
  const { id } = game.about;
  const [auto, levels, ...campaigns] = await Promise.all([
    firstStage(game),
    clears(game),
    ...DIFFICULTIES.map((difficulty) => sim(game, "--difficulty", difficulty)),
  ]);
  const figure = `clears ${count(auto, "won")}, median ${median(seconds(game, auto))} s`;
  yield row(`${id}: auto`, figure, "at least 90", count(auto, "won") >= 90);
  yield row(`${id}: auto, each level`, `${levels.join(" ")} `, "none is 0", !levels.includes(0));
  let easier;
  for (const [index, runs] of campaigns.entries()) {
    const [score, stages] = [mean(runs, "score"), mean(runs, "stagesCleared")];
    const isHarder = !easier || score < easier.score || stages < easier.stages;
    const result = `${Math.round(score)} points, ${stages.toFixed(1)} stages, ${
      count(runs, "won")
    } won`;
    yield row(
      `${id}: auto on ${DIFFICULTIES[index]}`,
      result,
      easier ? "less than above" : "",
      isHarder,
    );
    easier = { score, stages };
  }
}

export async function* benchBalance() {
  for (const game of GAMES) {
    if (!game.about.isTurnBased) yield* withoutSkill(game);
    yield* asPerson(game);
    yield* asAutopilot(game);
  }
}

export async function* benchTogether() {
  for (const game of GAMES.filter(({ about }) => about.together.includes("coop"))) {
    const teams = await Promise.all(
      ["2", "3", "4"].map((seats) => firstStage(game, "--players", seats)),
    );
    const cleared = teams.map((runs) => count(runs, "won"));
    const figure = `clear ${cleared.join(" ")}, median ${
      teams.map((runs) => median(seconds(game, runs))).join(" ")
    } s`;
    yield row(`${game.about.id}: 2, 3, 4 auto`, figure, "at least 90", Math.min(...cleared) >= 90);
  }
  for (const game of GAMES.filter(({ about }) => about.together.includes("versus"))) {
    for (const seats of [2, 3, 4]) {
      const runs = await sim(game, "--together", "versus", "--players", `${seats}`);
      // Those who tie share the win.
      const wins = Array.from(
        { length: seats },
        (_, seat) =>
          runs.reduce((sum, { winners }) => sum + winners.includes(seat + 1) / winners.length, 0),
      );
      const most = 2 * runs.length / seats;
      const figure = `wins ${wins.map(Math.round).join(" ")}`;
      yield row(
        `${game.about.id}: versus of ${seats}`,
        figure,
        `at most ${Math.floor(most)}`,
        Math.max(...wins) <= most,
      );
    }
  }
}
