// `who` and `watch`, which only the visitors of `arcade serve` have.
import type { Command } from "commander";
import { shownStage } from "../../engine/field.ts";
import { seatScores } from "../../engine/run.ts";
import type { Visitor } from "../../screens/context.ts";
import { lobbyLines, openLobby, scoreOfVisitor } from "../../screens/online/lobby.ts";
import { visitorName } from "../../screens/online/spectate.ts";
import { jsonLines } from "../json-lines.ts";
import { withLookOptions } from "../options.ts";
import { printed, type Reply, screenRequest, type Visit } from "./request.ts";

function visitorFields(visitor: Visitor): Record<string, unknown> {
  const run = visitor.match()?.run;
  const play = run && {
    game: run.game.about.id,
    difficulty: run.setup.difficulty,
    stage: shownStage(run).number,
    score: scoreOfVisitor(visitor, run),
    ticks: run.tick,
    ...run.setup.together &&
      { together: run.setup.together, seat: (visitor.seat() ?? 0) + 1, scores: seatScores(run) },
  };
  const { number, isGuest: guest, spectators: watchers } = visitor;
  return { number, name: visitorName(visitor), guest, watchers, run: play ?? null };
}

export function addLobby(program: Command, { server, narrow }: Visit, reply: Reply): void {
  if (!server) return;
  const { visitors } = server;
  program.command("who").description("list who is here").option("--json", "print a JSON array")
    .action(({ json }: { json?: true }) =>
      reply(printed(json ? jsonLines(visitors.map(visitorFields)) : lobbyLines(visitors, narrow)))
    );
  const watch = program.command("watch").description("choose a player and watch them");
  withLookOptions(watch).action(() => reply(screenRequest(watch, openLobby)));
}
