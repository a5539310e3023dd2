// Hands a socket's input to ssh2 a little at a time, whenever the throttle gives it a turn.
import type { Socket } from "node:net";
import type { Lane, Throttle } from "./throttle.ts";

/** Three packets at most, since each may be a command or a signature to check. */
const SLICE_BYTES = 128;

/** A socket with a `readable` listener never flows: only `read` emits the data that ssh2 awaits. */
export function openLane(socket: Socket, origin: string, throttle: Throttle): Lane {
  let isHeard = false;
  const lane = throttle.open(origin, () => {
    if (!isHeard) return 0;
    // Reading an empty buffer is what fills it again, or finds the end.
    return socket.read(Math.min(socket.readableLength, SLICE_BYTES))?.length ?? 0;
  });
  // ssh2 resumes the socket once it is listening.
  socket.on("readable", lane.wake).once("resume", () => {
    isHeard = true;
    lane.wake();
  });
  return lane;
}
