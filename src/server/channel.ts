// Writing to an SSH channel, and ending it.
import type { Socket } from "node:net";
import type { ServerChannel } from "ssh2";
import type { Answer } from "../commands/remote/request.ts";

/** ssh2 would loop for ever cutting output into the empty packets that a client can ask for. */
const SMALLEST_PACKET = 256;

export function hasUsablePackets(channel: ServerChannel): boolean {
  return (channel.outgoing as { packetSize: number }).packetSize >= SMALLEST_PACKET;
}

/** ssh2 writes a packet in three pieces, which without the cork leave as three TCP segments. */
export function send(socket: Socket, channel: ServerChannel, text: string): void {
  if (!channel.writable) return;
  socket.cork();
  channel.write(text);
  socket.uncork();
}

/** With no real pty on our side, nothing else turns a newline into CR LF. */
export function finishChannel(channel: ServerChannel, answer: Answer, hasTerminal: boolean): void {
  if (!channel.writable) return;
  const { status, output = "", message = "" } = answer;
  const end = (): void => {
    channel.exit(status);
    channel.end();
  };
  if (hasTerminal && typeof output === "string") {
    channel.write((output + message).replaceAll("\n", "\r\n"), end);
  } else channel.stderr.write(message, () => channel.write(output, end));
}
