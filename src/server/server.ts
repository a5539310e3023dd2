// The listener. It is our own, since ssh2 never tells of a socket that stays silent.
import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { Algorithms } from "ssh2";
import type { Home } from "../store/home.ts";
import { REAL_TIME } from "../terminal/time.ts";
import { plainAddress, turnAway, whyNoRoom } from "./admission.ts";
import type { ServerContext } from "./command.ts";
import { type Connection, openConnection } from "./connection.ts";
import { logLine, type Visit } from "./log.ts";
import type { Access } from "./login/login.ts";
import { freeMemoryWhenEmpty } from "./memory.ts";
import { createSessions } from "./sessions.ts";
import { ssh2 } from "./ssh2.ts";

export interface ServerOptions extends Omit<ServerContext, "sessions"> {
  host: string;
  port: number;
  home: Home;
  hostKey: string;
  access: Access;
  log(line: string): void;
}

export interface Server {
  port: number;
  /** Resolves when every run is saved and every client has gone, which takes two seconds at most. */
  close(): Promise<void>;
}

const IDENT = "arcade";
const KEEPALIVES = 3;

const ALGORITHMS: Algorithms = {
  // The classic Diffie-Hellman groups would hold up every game for each login.
  kex: [
    "curve25519-sha256",
    "curve25519-sha256@libssh.org",
    "ecdh-sha2-nistp256",
    "ecdh-sha2-nistp384",
    "ecdh-sha2-nistp521",
  ],
  // Not ChaCha20: ssh2 makes three cipher objects for each of its packets and finishes none, and
  // Deno never frees an unfinished one.
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  // Compression costs memory for each player, and would let input past its limit.
  compress: ["none"],
};

/** Rejects with the system's error if the address cannot be listened on. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { limits, log } = options;
  const time = REAL_TIME;
  const context = { ...options, time, sessions: createSessions(options.home, limits, time) };
  const present = new Map<Socket, { address: string; connection: Connection }>();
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
    const addresses = [...present.values()].map((each) => each.address);
    const visit: Visit = { address, end: whyNoRoom(address, addresses, limits) };
    const openedAt = time.now();
    socket.on("error", (error) => visit.end ??= error.message).once("close", () => {
      present.delete(socket);
      noteLeaving();
      log(logLine(visit, new Date(), (time.now() - openedAt) / 1000));
    });
    if (visit.end) return turnAway(socket, IDENT, visit.end);
    protocol.injectSocket(socket);
    present.set(socket, { address, connection: openConnection(socket, visit, context) });
  }

  const listener = createServer(admit).listen(options.port, options.host);
  await once(listener, "listening");
  listener.on("error", (error) => log(`arcade: cannot accept a connection: ${error.message}`));

  return {
    port: (listener.address() as AddressInfo).port,
    async close(): Promise<void> {
      listener.close();
      await Promise.all([...present].map(([socket, { connection }]) =>
        new Promise((resolve) => {
          socket.once("close", resolve);
          connection.dismiss("the server is shutting down");
        })
      ));
    },
  };
}
