// One command of a client that has logged in: an answer in text, or a cabinet.
import type { Socket } from "node:net";
import type { ServerChannel, Session } from "ssh2";
import { CRASHED, type Ending } from "../screens/cabinet.ts";
import type { Lobby } from "../screens/lobby.ts";
import { finish, hasUsablePackets, send } from "./channel.ts";
import type { Hall, Seat } from "./hall.ts";
import type { Limits } from "./limits.ts";
import { describeError, type Visit } from "./log.ts";
import { followTerminal } from "./remote-terminal.ts";
import { type Answer, refusal, refuseScreen, type Request } from "./request.ts";
import type { Throttle } from "./throttle.ts";

export interface Line {
  socket: Socket;
  throttle: Throttle;
  /** Filled in for the log. */
  visit: Visit;
  /** The fingerprint of the key that logged in. */
  key?: string;
}

export interface House {
  hall: Hall;
  limits: Limits;
  readRequest(commandLine: string, lobby: Lobby): Request;
}

export interface RunningCommand {
  seat(): Seat | undefined;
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

function farewell({ status, error, messages }: Ending): Answer {
  const lines = error === undefined ? messages : [CRASHED, ...messages];
  return { status, message: lines.map((line) => `${line}\n`).join("") };
}

export function serveSession(session: Session, line: Line, house: House): RunningCommand {
  const { socket, throttle, visit } = line;
  const terminal = followTerminal(session, house.limits);
  let channel: ServerChannel | undefined;
  let seat: Seat | undefined;
  let isFinished = false;

  function answer(text: Answer): void {
    if (channel && !isFinished) finish(channel, text, terminal.env().TERM !== undefined);
    isFinished = true;
  }

  function leave(): Ending | undefined {
    const ending = seat?.leave(DISMISSED);
    if (ending?.error !== undefined) visit.error ??= describeError(ending.error);
    return ending;
  }

  function hurry(): void {
    const ending = leave();
    if (ending) answer(farewell(ending));
  }

  function run(opened: ServerChannel | undefined, command: string): void {
    if (!opened) return;
    visit.command = command;
    channel = opened;
    opened.on("error", leave).stderr.on("error", leave);
    if (!hasUsablePackets(opened)) throw new Error("the client's packet size is too small");
    // Also without a cabinet: a channel closes only once its input has been read.
    opened.on("data", (bytes: Uint8Array) => seat && throttle.feed(bytes, seat.session.receive));
    const wanted = house.readRequest(command, house.hall.lobby);
    if ("status" in wanted) return answer(wanted);
    const unfit = refuseScreen(terminal.env().TERM);
    if (unfit) return answer(unfit);
    const write = (text: string): void => send(socket, opened, text);
    seat = house.hall.seat({ write, size: terminal.size, env: terminal.env() }, line.key, wanted);
    terminal.onResize = seat.session.resized;
    seat.session.closed.then(hurry);
    opened.on("end", leave);
  }

  session.on("shell", (accept) => run(accept(), ""));
  session.on("exec", (accept, _reject, { command }) => run(accept(), command));
  session.on("subsystem", (_accept, reject, { name }) => {
    visit.command = `subsystem ${name}`;
    reject?.();
  });
  session.on("close", leave);

  return {
    seat: () => seat,
    backlog: () => channel?.writableLength ?? 0,
    dismiss(why: string): void {
      if (seat) leave()?.messages.unshift(`arcade: ${why}.`);
      else answer(refusal(`${why}.`));
    },
    hurry,
    drop: leave,
  };
}
