// Four OpenSSH clients in one co-op room: how soon one's own key shows, also beside a slow partner.
import { setTimeout as sleep } from "node:timers/promises";
import { clientsOf, findProgram } from "../support/ssh.ts";
import { median, percentile, playFor, row, watching } from "./measure.ts";
import { keyDelays, peerKeyToScreen } from "./peers.ts";
import { withServer } from "./serving.ts";
import { createRelay } from "./slow-link.ts";

const OPEN = "play invaders --players 4 --difficulty easy";
const CANNON_ROW = 22;
const PRESSES = 80;
/** Within the spread of the median between two runs. */
const NO_DIFFERENCE_MS = 0.5;

/** The first cannon carries its digit, and is in front of the others. */
const ownColumn = (terminal) => terminal.line(CANNON_ROW).indexOf(" 1 ");

function inRoom(port, slowPartners) {
  // OpenSSH 9.5 and later would hold each key back, to hide the typing rhythm.
  const flags = ["-o", "IgnoreUnknown=ObscureKeystrokeTiming", "-o", "ObscureKeystrokeTiming=no"];
  const ssh = (
    command,
  ) => [findProgram("ssh"), "-t", ...clientsOf(port).sshArgs(command, { flags })];
  return watching(ssh(OPEN), async (terminal) => {
    const code = () => terminal.text().match(/join ([A-Z]{4})/)?.[1];
    await terminal.when(code, 30_000);
    let isOver = false;
    const partners = [0, 1, 2].map((index) =>
      watching(ssh(`join ${code()}`), async (partner) => {
        await partner.when(() => partner.text().includes("SCORE"), 60_000);
        while (!isOver) await playFor(partner, 1);
      }, index < slowPartners ? { link: createRelay() } : {})
    );
    await terminal.when(() => terminal.text().includes("SCORE"), 60_000);
    await sleep(5000);
    const delays = await keyDelays(terminal, ownColumn, PRESSES);
    isOver = true;
    await Promise.all(partners);
    return delays;
  });
}

export async function* benchRoom() {
  const peer = await peerKeyToScreen();
  yield row("ninvaders: key to screen", `${peer.toFixed(1)} ms`);
  const [quick, slow] = await withServer(async ({ port }) => {
    // The first room also warms the server up.
    await inRoom(port, 0);
    return [await inRoom(port, 0), await inRoom(port, 1)];
  });
  for (const [subject, delays] of [["room of four", quick], ["one on 9600 bit/s", slow]]) {
    const [middle, high] = [median(delays), percentile(delays, 0.95)];
    const figure = `${middle.toFixed(1)} ms, ${(middle / peer).toFixed(2)} x, p95 ${
      high.toFixed(1)
    }, of ${delays.length}`;
    yield row(subject, figure, "at most 0.35 x", middle / peer <= 0.35);
  }
  const cost = median(slow) - median(quick);
  yield row(
    "the slow partner adds",
    `${cost.toFixed(2)} ms`,
    `under ${NO_DIFFERENCE_MS} ms`,
    cost < NO_DIFFERENCE_MS,
  );
}
