// How many players one `arcade serve` holds on one core, over loopback.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { logIn, outputOf } from "../support/ssh-client.ts";
import { gatherCrowd } from "./crowd.ts";
import { RELEASE, withRelease } from "./release.ts";
import { pinning, withServer } from "./serving.ts";

const PLAYERS = 100;
/** What a crowd must get, for the server to hold it. */
const HOLDING = { ticks: 59.7, updates: 20, delayMs: 50 };
/** The first two are against the release. */
const TARGET = { cpu: 0.5, players: 2, megabytesEach: 2 };
/** Memory counts as level if a second crowd leaves less than this behind on top of the first's. */
const LEVEL_MEGABYTES = 5;
const MOST_PLAYERS = 600;
const STEP = 50;
/** On each of two servers that share a core. */
const SHARING = 40;
/** Outlasts the ready pause. */
const WARM_UP_MS = 3000;
const MEASURE_MS = 8000;
const SETTLE_MS = 5000;

function megabytes({ pid }) {
  return Number(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`], { encoding: "utf8" })) / 1024;
}

/** NaN where the system does not tell. */
function cpuMs({ pid }) {
  const path = `/proc/${pid}/stat`;
  if (!existsSync(path)) return NaN;
  const [user, system] = readFileSync(path, "utf8").split(") ")[1].split(" ").slice(11);
  return (Number(user) + Number(system)) * 10;
}

/** The quickest of a few looks, since only that one is known closely in time. */
async function countTicks(client) {
  const looks = [];
  while (looks.length < 3) {
    const askedAt = performance.now();
    const players = JSON.parse(await outputOf(client, "who --json"));
    const ticks = new Map(players.map(({ number, run }) => [number, run?.ticks ?? 0]));
    looks.push({ ticks, at: performance.now(), took: performance.now() - askedAt });
  }
  return looks.sort((a, b) => a.took - b.took)[0];
}

async function measure(server, players) {
  const observer = await logIn(server.port);
  const crowd = await gatherCrowd(server.port, players);
  try {
    await sleep(WARM_UP_MS);
    const [before, cpuBefore] = [await countTicks(observer), cpuMs(server)];
    crowd.isMeasuring = true;
    await sleep(MEASURE_MS);
    crowd.isMeasuring = false;
    const cpu = (cpuMs(server) - cpuBefore) / MEASURE_MS;
    const after = await countTicks(observer);
    const played = [...before.ticks].map(([number, from]) =>
      (after.ticks.get(number) ?? from) - from
    );
    if (crowd.delays.length === 0) throw new Error("no cannon was found on the screen");
    const delays = crowd.delays.sort((a, b) => a - b);
    const delayAt = (share) => delays[Math.ceil(delays.length * share) - 1];
    return {
      players,
      ticks: played.length < players ? 0 : Math.min(...played) * 1000 / (after.at - before.at),
      median: delayAt(0.5),
      p95: delayAt(0.95),
      keys: delays.length,
      frames: crowd.frames / players / (MEASURE_MS / 1000),
      cpu,
      megabytes: megabytes(server),
    };
  } finally {
    crowd.leave();
    observer.end();
  }
}

const holds = ({ ticks, frames, p95 }) =>
  ticks >= HOLDING.ticks && frames >= HOLDING.updates && p95 < HOLDING.delayMs;
const verdict = (isMet) => isMet ? "ok" : "MISS";
const percent = (share) => Number.isNaN(share) ? "unknown" : `${(share * 100).toFixed(1)}%`;

function loadLine(load) {
  const { players, ticks, median, p95, keys, frames, cpu } = load;
  return `${players} players: slowest game ${ticks.toFixed(1)} ticks/s, key to screen ` +
    `${median.toFixed(1)} ms median and ${p95.toFixed(1)} ms p95 (${keys} keys), ` +
    `${frames.toFixed(1)} updates/s each, CPU ${percent(cpu)}: ` +
    (holds(load) ? "holds" : "does not hold");
}

/** Two crowds in turn, since only the second can tell a leak from code that has warmed up. */
async function measureTarget(server) {
  const idle = megabytes(server);
  const waves = [];
  while (waves.length < 2) {
    const load = await measure(server, PLAYERS);
    await sleep(SETTLE_MS);
    waves.push({ ...load, left: megabytes(server) });
  }
  const cpuBefore = cpuMs(server);
  await sleep(2000);
  const idleCpu = (cpuMs(server) - cpuBefore) / 2000;
  const peak = Math.max(...waves.map((each) => each.megabytes));
  const each = (peak - idle) / PLAYERS;
  const [first, second] = waves.map(({ left }) => left);
  const lines = [
    ...waves.map(loadLine),
    `memory: ${idle.toFixed(0)} MB at the start, ${peak.toFixed(0)} MB in play, ` +
    `${each.toFixed(2)} MB a player (target under ${TARGET.megabytesEach}): ` +
    verdict(each < TARGET.megabytesEach),
    `after each crowd left: ${first.toFixed(0)} MB, then ${second.toFixed(0)} MB (target: ` +
    `under ${LEVEL_MEGABYTES} MB apart), CPU ${percent(idleCpu)}: ` +
    verdict(second - first < LEVEL_MEGABYTES),
  ];
  return { lines, load: waves[1] };
}

/** Ever larger crowds, until one is too many. */
async function measureAll(server) {
  const { lines, load } = await measureTarget(server);
  let most = 0;
  for (let last = load; holds(last) && (most = last.players) < MOST_PLAYERS;) {
    last = await measure(server, most + STEP);
    lines.push(loadLine(last));
    await sleep(SETTLE_MS);
  }
  return { lines, load, most };
}

/** Both play at once, since the machine's speed drifts by more than they differ. */
function sideBySide(launcher) {
  const secondWave = async (servers) => {
    const wave = () => Promise.all(servers.map((server) => measure(server, SHARING)));
    await wave();
    await sleep(SETTLE_MS);
    return wave();
  };
  return withServer((old) => withServer((own) => secondWave([old, own])), undefined, [], launcher);
}

function cpuLine(subject, load, old) {
  const [cpu, frames] = [load.cpu / old.cpu, load.frames / old.frames];
  return `CPU for ${subject}: ${cpu.toFixed(2)} x the release's, at ${frames.toFixed(2)} x its ` +
    `updates (target: at most ${TARGET.cpu} x, at no fewer): ` +
    verdict(cpu <= TARGET.cpu && frames >= 1);
}

export async function* benchServer() {
  yield `arcade serve at 80x24, ${
    pinning().length ? "pinned to one core" : "not pinned"
  } (it holds ` +
    `a crowd at ${HOLDING.ticks} ticks/s, ${HOLDING.updates} updates/s and p95 under ${HOLDING.delayMs} ms)`;
  const old = await withRelease((launcher) => withServer(measureAll, undefined, [], launcher));
  yield* old.lines.filter((line) => line.includes("players:")).map((line) => `${RELEASE}, ${line}`);
  const { lines, load, most } = await withServer(measureAll);
  yield* lines;
  yield cpuLine(`${PLAYERS} players`, load, old.load);
  const [theirs, ours] = await withRelease(sideBySide);
  yield cpuLine(`${SHARING} players, side by side`, ours, theirs);
  yield `holds ${most} players, and the release ${old.most} (target ${TARGET.players} x): ` +
    verdict(most > 0 && most >= TARGET.players * old.most);
}
