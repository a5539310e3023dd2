// `name`: the name that a visitor's key has claimed.
import type { Command } from "commander";
import { takenNotice } from "../../club/claims.ts";
import { isFingerprint } from "../../club/folders.ts";
import { faultInName } from "../../club/names.ts";
import { causeOf } from "../../store/files.ts";
import { scoreName } from "../../store/scores.ts";
import {
  afterJob,
  type Answer,
  failure,
  printed,
  refusal,
  type Reply,
  type Request,
  type Visit,
} from "./request.ts";

const NO_KEY = "a name belongs to an SSH key, and you came without one.";

/** `advice` follows an objection. */
function verdict(
  take: () => string | undefined,
  done: string,
  advice: (why: string) => string = () => "",
): Answer {
  try {
    const why = take();
    return why ? failure(why + advice(why)) : printed([done]);
  } catch (error) {
    return failure(`the host's list of names cannot be changed: ${causeOf(error)}.`);
  }
}

function claim({ club, server }: Visit, key: string, typed: string): Request {
  const name = scoreName(typed);
  const fault = faultInName(typed);
  if (fault) return refusal(fault);
  const noRoom = server?.rememberKey();
  if (noRoom) return failure(noRoom);
  const advice = (why: string): string =>
    why === takenNotice(name)
      ? ` If it is yours, run this with that key:\n  name --add-key ${key}`
      : "";
  return afterJob(
    "brief",
    "claimName",
    [club.home, key, typed],
    (take) => verdict(take, name, advice),
  );
}

function invite({ club }: Visit, key: string, other: string): Request {
  if (!isFingerprint(other)) {
    return refusal(
      '--add-key takes a fingerprint, such as "ssh-keygen -l -f KEY.pub" prints: SHA256:...',
    );
  }
  const next = `Now run "name ${club.nameOf(key)}" with the other key.`;
  return afterJob("brief", "inviteKey", [club.home, key, other], (take) => verdict(take, next));
}

function answer(visit: Visit, typed: string | undefined, addKey: string | undefined): Request {
  const { club, key } = visit;
  if (typed !== undefined && addKey !== undefined) {
    return refusal("give a name or --add-key, not both.");
  }
  if (key === undefined) return failure(NO_KEY);
  if (addKey !== undefined) return invite(visit, key, addKey);
  if (typed !== undefined) return claim(visit, key, typed);
  const name = club.nameOf(key);
  return name ? printed([name]) : failure('this key has no name yet. Claim one with "name ABC".');
}

export function addName(program: Command, visit: Visit, reply: Reply): void {
  program.command("name").description("print this key's name, or claim one")
    .argument("[abc]", "1 to 3 characters")
    .option("--add-key <fingerprint>", "let another key of yours claim the same name")
    .action((typed: string | undefined, { addKey }: { addKey?: string }) =>
      reply(answer(visit, typed, addKey))
    );
}
