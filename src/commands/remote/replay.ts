// `replay ID` for a visitor. The word only picks a score, and the file is found from that score.
import type { Command } from "commander";
import type { Work } from "../../engine/work.ts";
import { shorten } from "../../graphics/text.ts";
import { openReplay } from "../../screens/play/replay.ts";
import { quietly } from "../../store/files.ts";
import { findReplay } from "../../store/replays.ts";
import { withoutSecretSeed } from "../../store/tables.ts";
import { EXIT } from "../errors.ts";
import { withLookOptions } from "../options.ts";
import {
  afterJob,
  failure,
  type Reply,
  type Request,
  screenRequest,
  type Visit,
} from "./request.ts";
import { withSecrets } from "./sets.ts";

const UNREADABLE = "that score's replay cannot be played.";
const SEALED = 'that file has the seed of a competition that is not over. Watch it with "ssh -t".';

function fileAt(path: string): Request {
  return afterJob("replays", "replayBytes", [path], (take) => {
    const output = quietly(take);
    return output ? { status: EXIT.done, output } : failure(UNREADABLE);
  });
}

function* find(
  { board, club: { home }, hasTerminal }: Visit,
  command: Command,
  word: string,
): Work<Request> {
  yield* board.catchUp();
  const score = board.find(word);
  if (!score) return failure(`no score has the ID "${shorten(word, 40)}". "scores" lists the IDs.`);
  const path = findReplay(home, score.id);
  if (!path) return failure("that score has no replay: only the top ten of a table keep theirs.");
  if (!hasTerminal) {
    return withSecrets(
      home,
      (secrets) =>
        withoutSecretSeed(score, secrets).seed === score.seed ? fileAt(path) : failure(SEALED),
    );
  }
  return afterJob("replays", "loadReplay", [path], (take) => {
    const replay = quietly(take);
    return replay
      ? screenRequest(command, (cabinet) => openReplay(cabinet, replay))
      : failure(UNREADABLE);
  });
}

export function addReplay(program: Command, visit: Visit, reply: Reply): void {
  const replay = program.command("replay")
    .description("watch a score's replay; without a terminal, print its file")
    .argument("<id>", 'an ID from "scores"');
  withLookOptions(replay).action((word: string) => reply({ work: find(visit, replay, word) }));
}
