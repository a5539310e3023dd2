// The listener. It is our own, since ssh2 never tells of a socket that stays silent.
import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { BANNED, Club } from "../club/club.ts";
import { originOf, plainAddress } from "../club/origins.ts";
import { printable } from "../graphics/text.ts";
import { Rooms } from "../rooms/rooms.ts";
import { sharedContext } from "../screens/context.ts";
import { scoreRecorder } from "../screens/enter-score.ts";
import { Writes } from "../screens/writes.ts";
import type { Home } from "../store/home.ts";
import { builtin } from "../store/installation.ts";
import { REAL_TIME } from "../terminal/time.ts";
import { type Address, sshLineTo } from "./address.ts";
import { ALGORITHMS } from "./algorithms.ts";
import type { ServerContext } from "./command.ts";
import { type Connection, openConnection } from "./connection.ts";
import { whyNoRoom } from "./fairness/admission.ts";
import { createCellBudget } from "./fairness/cells.ts";
import { openLane } from "./fairness/intake.ts";
import { createThrottle } from "./fairness/throttle.ts";
import { startHousekeeping } from "./housekeeping.ts";
import { logLine, type Visit } from "./log.ts";
import type { Access } from "./login/login.ts";
import { freeMemoryWhenEmpty, largestBacklog } from "./memory.ts";
import { turnAway } from "./packets.ts";
import { createSessions } from "./sessions.ts";
import { ssh2 } from "./ssh2.ts";

export interface ServerOptions extends Pick<ServerContext, "limits" | "readRequest"> {
  host: string;
  port: number;
  home: Home;
  hostKey: string;
  access: Access;
  /** Where players reach it, if that is not the address that their connections come in on. */
  publicAddress?: Address;
  log(line: string): void;
}

export interface Server {
  port: number;
  /** Resolves when every run is saved and every client has gone, which takes two seconds at most. */
  close(): Promise<void>;
}

const IDENT = "arcade";
const KEEPALIVES = 3;
/** Clients that have not hung up by then are cut off, so that the server ends within two seconds. */
const SHUTDOWN_MS = 1400;
/** Refused sockets stay open for a moment. Past this many, a refusal comes without its reason. */
const MOST_LINGERING = 64;

/** Rejects with the system's error if the address cannot be listened on. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { limits, log } = options;
  const time = REAL_TIME;
  const present = new Map<Socket, { origin: string; connection: Connection }>();
  const lingering = new Set<Socket>();
  const throttle = createThrottle(limits, time);
  const own = sharedContext(options.home, time, true);
  const serverWrites = new Writes(own, (text) => log(`arcade: ${text}`));
  const rooms = new Rooms({ ...own, record: scoreRecorder(own, serverWrites) }, limits);
  const club = new Club(options.home, (text) => log(printable(text)));
  const shared = { ...own, serverWrites, rooms };
  const context = {
    ...options,
    time,
    shared,
    rooms,
    club,
    sessions: createSessions(shared, club, limits),
    cells: createCellBudget(limits.maxCells),
    largestBacklog: () => largestBacklog(present.size),
  };
  const noteLeaving = freeMemoryWhenEmpty(() => present.size === 0, time);
  const protocol = new (ssh2().Server)({
    hostKeys: [options.hostKey],
    ident: IDENT,
    algorithms: ALGORITHMS,
    keepaliveInterval: limits.stallTime * 1000 / (KEEPALIVES + 1),
    keepaliveCountMax: KEEPALIVES,
  }, (client) => {
    const { _sock: socket } = client as unknown as { _sock: Socket };
    present.get(socket)?.connection.greet(client);
  });

  function admit(socket: Socket): void {
    const address = plainAddress(socket.remoteAddress ?? "unknown");
    const origin = originOf(address);
    const origins = [...present.values()].map((each) => each.origin);
    const visit: Visit = {
      address,
      end: club.isBanned({ origin }) ? BANNED : whyNoRoom(origin, origins, limits),
    };
    const openedAt = time.now();
    socket.on("error", (error) => visit.end ??= error.message).once("close", () => {
      present.delete(socket);
      lingering.delete(socket);
      noteLeaving();
      log(logLine(visit, new Date(), (time.now() - openedAt) / 1000));
    });
    if (visit.end) {
      const hasRoom = lingering.add(socket).size <= MOST_LINGERING;
      return hasRoom ? turnAway(socket, IDENT, visit.end) : void socket.destroy();
    }
    const lane = openLane(socket, origin, throttle);
    const reachedAt = {
      host: plainAddress(socket.localAddress ?? options.host),
      port: socket.localPort,
    };
    const sshLine = sshLineTo({ ...reachedAt, ...options.publicAddress }, "-t");
    const connection = openConnection({ socket, origin, lane, visit, sshLine }, context);
    present.set(socket, { origin, connection });
    lane.queue(() => protocol.injectSocket(socket));
  }

  const listener = builtin("node:net").createServer(admit).listen(options.port, options.host);
  await once(listener, "listening").catch(async (error) => {
    // Its threads would keep the program alive.
    await shared.background.close();
    throw error;
  });
  listener.on("error", (error) => log(`arcade: cannot accept a connection: ${error.message}`));
  const stopHousekeeping = startHousekeeping(shared, limits, log);

  return {
    port: (listener.address() as AddressInfo).port,
    async close(): Promise<void> {
      listener.close();
      stopHousekeeping();
      const cancel = time.after(SHUTDOWN_MS, () => present.forEach((_, each) => each.destroy()));
      await Promise.all([...present].map(([socket, { connection }]) =>
        new Promise((resolve) => {
          socket.once("close", resolve);
          connection.dismiss("the server is shutting down");
        })
      ));
      cancel();
      await context.sessions.written();
      rooms.close();
      await serverWrites.close();
      await shared.background.close();
    },
  };
}
