// One socket from its first byte to its last: login, one command at a time, and the time limits.
import type { AuthContext, Connection as Client } from "ssh2";
import { BANNED } from "../club/club.ts";
import { plural } from "../graphics/text.ts";
import { type Link, type RunningCommand, serveCommand, type ServerContext } from "./command.ts";
import { SIGNATURES } from "./login/keys.ts";
import { accept, type Access, judge, methodsFor } from "./login/login.ts";
import { announceSignatures, REASON, sayGoodbye } from "./packets.ts";

export interface Connection {
  /** The client has sent its version line, and ssh2 now speaks for it. */
  greet(client: Client): void;
  /** Ends it politely, and by force if the client does not play along. */
  dismiss(why: string): void;
}

const CHECK_EVERY_MS = 1000;
/** The time for the terminal to confirm that it is restored, and again for the client to hang up. */
const GRACE_MS = 1000;
/** One after another, on a connection that a client reuses. ssh2 keeps a little of each. */
const MOST_COMMANDS = 100;
const NAME_THE_KEY = "Offer only the right key: ssh -o IdentitiesOnly=yes -i FILE";

export function openConnection(
  link: Link,
  context: ServerContext & { access: Access; largestBacklog(): number },
): Connection {
  const { access, limits, time } = context;
  const { socket, lane, visit } = link;
  const openedAt = time.now();
  let client: Client | undefined;
  let command: RunningCommand | undefined;
  let attempts = 0;
  let commands = 0;
  let lastRefusal: string | undefined;
  let activeAt = openedAt;
  let flowingAt = openedAt;
  let isDismissed = false;
  let cancelTimer = time.after(CHECK_EVERY_MS, check);

  function breach(): string | undefined {
    const isPast = (since: number, seconds: number): boolean =>
      time.now() - since >= seconds * 1000;
    if (!visit.who) return isPast(openedAt, limits.loginTime) ? "no login in time" : undefined;
    const { cabinet, presence } = command?.session() ?? {};
    const order = cabinet && presence?.check(cabinet.currentName());
    if (order) return order;
    if (!cabinet && context.club.isBanned(link)) return BANNED;
    if (link.key && access !== "open" && access.isRevoked(link.key)) {
      return "the host has removed your key";
    }
    const backlog = socket.writableLength + (command?.backlog() ?? 0);
    if (backlog === 0 && !cabinet?.terminal.pacer.isStalled()) flowingAt = time.now();
    if (backlog > context.largestBacklog() || isPast(flowingAt, limits.stallTime)) {
      return "the terminal stopped reading";
    }
    activeAt = Math.max(activeAt, cabinet?.lastKeyAt ?? 0);
    if (!isPast(activeAt, limits.idleTime)) return undefined;
    return `no key was pressed for ${plural(limits.idleTime, "second")}`;
  }

  function check(): void {
    const why = breach();
    if (why) dismiss(why);
    else cancelTimer = time.after(CHECK_EVERY_MS, check);
  }

  function hangUp(why?: string): void {
    isDismissed = true;
    cancelTimer();
    command?.drop();
    if (!client) return void socket.destroy();
    const reason = visit.who ? REASON.byApplication : REASON.noMoreLogins;
    if (why && socket.writable) sayGoodbye(client, reason, why);
    // Either only half-closes the socket.
    (why ? socket : client).end();
    cancelTimer = time.after(GRACE_MS, () => socket.destroy());
  }

  function dismiss(why: string, advice?: string): void {
    if (isDismissed) return;
    isDismissed = true;
    visit.end ??= why;
    if (!command) return hangUp(advice ? `${why}. ${advice}` : why);
    command.dismiss(why);
    cancelTimer();
    cancelTimer = time.after(GRACE_MS, () => {
      command?.hurry();
      cancelTimer = time.after(GRACE_MS, () => socket.destroy());
    });
  }

  function logIn(attempt: AuthContext): void {
    if (isDismissed) return;
    const isOpening = attempt.method === "none" && visit.user === undefined;
    visit.user = attempt.username;
    const verdict = judge(attempt, access);
    if (verdict.is === "admitted") {
      link.key = verdict.key;
      visit.who = verdict.key ?? "guest";
      activeAt = flowingAt = time.now();
    }
    if (verdict.is !== "refused") return accept(attempt);
    lastRefusal = verdict.why;
    if (isOpening || ++attempts < limits.loginAttempts) attempt.reject(methodsFor(access));
    else dismiss(`too many login attempts: ${verdict.why}`, NAME_THE_KEY);
  }

  function fail(error: Error): void {
    visit.end ??= error.message;
    if (!isDismissed) hangUp();
  }

  socket.setNoDelay(true);
  socket.prependOnceListener("close", () => {
    isDismissed = true;
    cancelTimer();
    lane.close(() => command?.drop());
    if (!visit.who) visit.end ??= lastRefusal ? `refused: ${lastRefusal}` : "left before login";
  });

  return {
    greet(greeted: Client): void {
      // Forwarding, agents and X11 have no listener here, so ssh2 refuses them.
      client = greeted.on("error", fail).on("authentication", logIn);
      announceSignatures(client, SIGNATURES);
      client.on("session", (open, reject) => {
        if (command || isDismissed || ++commands > MOST_COMMANDS) return reject();
        const session = open();
        command = serveCommand(session, link, context);
        session.on("close", () => command = undefined);
      });
    },
    dismiss,
  };
}
