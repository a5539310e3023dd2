// One command of a client that has logged in: an answer in text, or a cabinet.
import type { Socket } from "node:net";
import type { ServerChannel, Session as SshSession } from "ssh2";
import type { Task } from "../background/slices.ts";
import { BANNED, type Club } from "../club/club.ts";
import { narrowWidth } from "../commands/narrow.ts";
import type { readRequest } from "../commands/remote/remote.ts";
import {
  type Answer,
  failure,
  refusal,
  refuseScreen,
  type Request,
  type ScreenRequest,
} from "../commands/remote/request.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { CRASHED, type Ending } from "../screens/cabinet.ts";
import type { CabinetContext } from "../screens/context.ts";
import type { Time } from "../terminal/time.ts";
import { finishChannel, hasUsablePackets, send } from "./channel.ts";
import type { CellBudget } from "./fairness/cells.ts";
import type { Lane } from "./fairness/throttle.ts";
import type { Limits } from "./limits.ts";
import { describeError, type Visit } from "./log.ts";
import { followTerminal } from "./remote-terminal.ts";
import type { Session, Sessions } from "./sessions.ts";

/** The connection that a command came in on. */
export interface Link {
  socket: Socket;
  /** The client's address, as `originOf` counts it. */
  origin: string;
  lane: Lane;
  /** What a friend types to reach the server by the same way. */
  sshLine: string;
  /** Filled in for the log. */
  visit: Visit;
  /** The fingerprint of the key that logged in. */
  key?: string;
}

export interface ServerContext {
  /** What all cabinets have in common. */
  shared: CabinetContext;
  sessions: Sessions;
  rooms: Rooms;
  club: Club;
  limits: Limits;
  cells: CellBudget;
  time: Time;
  readRequest: typeof readRequest;
}

export interface RunningCommand {
  session(): Session | undefined;
  /** Bytes that the client has not made room for. */
  backlog(): number;
  /** Saves, restores the terminal and says why. */
  dismiss(why: string): void;
  /** Ends the channel without waiting any longer for the terminal to confirm. */
  hurry(): void;
  /** The client has gone. */
  drop(): void;
}

const DISMISSED = 1;
/** Quick to decode, and long enough to tell a paste from typing. */
const SLICE_BYTES = 2048;

function farewell({ status, error, messages }: Ending): Answer {
  const lines = error === undefined ? messages : [CRASHED, ...messages];
  return { status, message: lines.map((line) => `${line}\n`).join("") };
}

export function serveCommand(ssh: SshSession, link: Link, context: ServerContext): RunningCommand {
  const { socket, lane, visit } = link;
  const terminal = followTerminal(ssh, lane, context);
  let channel: ServerChannel | undefined;
  let session: Session | undefined;
  let task: Task | undefined;
  let isFinished = false;
  let hasLeft = false;

  function answer(text: Answer): void {
    if (channel && !isFinished) finishChannel(channel, text, terminal.env().TERM !== undefined);
    isFinished = true;
  }

  function leave(): Ending | undefined {
    hasLeft = true;
    terminal.release();
    task?.cancel();
    const ending = session?.end(DISMISSED);
    if (ending?.error !== undefined) visit.error ??= describeError(ending.error);
    return ending;
  }

  function hurry(): void {
    const ending = leave();
    if (ending) answer(farewell(ending));
  }

  function receive(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
      const slice = bytes.subarray(start, start + SLICE_BYTES);
      lane.queue(() => session?.cabinet.terminal.receive(slice));
    }
  }

  function run(opened: ServerChannel | undefined, command: string): void {
    if (!opened) return;
    visit.command = command;
    channel = opened;
    opened.on("error", leave).stderr.on("error", leave);
    if (!hasUsablePackets(opened)) throw new Error("the client's packet size is too small");
    // Also without a cabinet: a channel closes only once its input has been read.
    opened.on("data", receive);
    const { shared: { board }, club, sessions, rooms } = context;
    if (club.isBanned(link)) {
      visit.end = BANNED;
      return answer(failure(`${BANNED}.`));
    }
    const server = {
      visitors: sessions.visitors(),
      rooms,
      rememberKey: (): string | undefined => sessions.remember(link),
    };
    const hasTerminal = terminal.env().TERM !== undefined;
    const narrow = narrowWidth(terminal.columns());
    serve(
      opened,
      context.readRequest(command, { board, club, key: link.key, hasTerminal, narrow, server }),
    );
  }

  function serve(opened: ServerChannel, wanted: Request): void {
    const { background } = context.shared;
    const goOn = (next: () => Request): void =>
      lane.queue(() => isFinished || hasLeft || serve(opened, next()));
    if ("status" in wanted) return answer(wanted);
    if ("job" in wanted) {
      task = background.run(
        wanted.lane,
        wanted.job,
        wanted.values,
        (take) => goOn(() => wanted.resolve(take)),
      );
      return;
    }
    if ("work" in wanted) {
      task = background.slice(wanted.work, goOn);
      return;
    }
    const unfit = refuseScreen(terminal.env().TERM);
    if (unfit) return answer(unfit);
    // One who reconnects at once must find the run and the settings that they left.
    const saving = context.sessions.stillSaving(link);
    if (!saving) return openCabinet(opened, wanted);
    saving.then(() => lane.queue(() => isFinished || hasLeft || openCabinet(opened, wanted)));
  }

  function openCabinet(opened: ServerChannel, wanted: ScreenRequest): void {
    const write = (text: string): void => send(socket, opened, text);
    session = context.sessions.open(
      { write, size: terminal.size, env: terminal.env(), queue: lane.queue },
      link,
      wanted,
    );
    const { cabinet } = session;
    terminal.onResize = () => cabinet.resized();
    cabinet.closed.then(hurry);
    opened.on("end", leave);
  }

  ssh.on("shell", (accept) => run(accept(), ""));
  ssh.on("exec", (accept, _reject, { command }) => run(accept(), command));
  ssh.on("subsystem", (_accept, reject, { name }) => {
    visit.command = `subsystem ${name}`;
    reject?.();
  });
  ssh.on("close", leave);

  return {
    session: () => session,
    backlog: () => channel?.writableLength ?? 0,
    dismiss(why: string): void {
      if (session) leave()?.messages.unshift(`arcade: ${why}.`);
      else answer(refusal(`${why}.`));
    },
    hurry,
    drop: leave,
  };
}
