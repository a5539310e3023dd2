// Ten thousand short visits to one server. Memory and disk must have stopped growing by half way.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../support/command.ts";
import { logIn, openChannel, outputOf, privateKey } from "../support/ssh-client.ts";
import { megabytes, row } from "./measure.ts";
import { withServer } from "./serving.ts";

const VISITS = 10_000;
const SAMPLES = 10;
const AT_ONCE = 12;
/** So that the limit on keys is reached early. */
const FLAGS = ["--max-keys=200", "--max-stored=4096", "--max-per-address=100000"];
const REGULARS = 50;
const LEVEL = { megabytes: 10, share: 0.05 };

/** Types `keys` once `word` is up, and drops the line a moment later. */
async function drop(client, command, word, keys) {
  const channel = await openChannel(client, command);
  let seen = "";
  channel.on("data", (text) => seen += text);
  await eventually(() => seen.includes(word), () => `"${word}" from "${command}": ${seen}`);
  channel.write(keys);
  await sleep(30);
}

const ERRANDS = [
  // A regular, with a name, who drops out of a run and so saves it.
  { isRegular: true, run: (client) => drop(client, "play escape", "SCORE", "wasd") },
  { isRegular: true, run: (client, index) => outputOf(client, `name R${index % REGULARS}`) },
  // A new key, which stores a setting and never comes again.
  { isNew: true, run: (client) => drop(client, "", "Settings", "\r\x1b[C") },
  { isNew: true, run: (client) => drop(client, "play pacmaze --players 2", "ROOM", "\r\r") },
  { run: (client) => drop(client, "play invaders", "SCORE", " ") },
  { run: (client) => drop(client, "", "Settings", "\x1b[B") },
  { run: (client) => outputOf(client, "scores") },
];

const kilobytesOf = (home) => parseInt(execFileSync("du", ["-sk", home], { encoding: "utf8" }));

async function churn({ port, pid, home }) {
  const regulars = Array.from({ length: REGULARS }, privateKey);
  const samples = [];
  let next = 0;

  async function visitUpTo(end) {
    while (next < end) {
      const index = next++;
      const { isRegular, isNew, run } = ERRANDS[index % ERRANDS.length];
      const key = isRegular ? regulars[index % REGULARS] : isNew ? privateKey() : undefined;
      const client = await logIn(port, { privateKey: key });
      await run(client, index);
      client.socket.destroy();
    }
  }

  while (next < VISITS) {
    const end = next + VISITS / SAMPLES;
    await Promise.all(Array.from({ length: AT_ONCE }, () => visitUpTo(end)));
    // An empty server collects its garbage.
    await sleep(4000);
    samples.push({ memory: megabytes(pid), disk: kilobytesOf(home) });
  }
  return samples;
}

export async function* benchChurn() {
  const samples = await withServer(churn, undefined, FLAGS);
  const [half, last] = [samples[SAMPLES / 2 - 1], samples.at(-1)];
  const series = (field) => `${samples.map((each) => each[field].toFixed(0)).join(" ")} `;
  const isMemoryLevel = last.memory - half.memory < LEVEL.megabytes;
  yield row(
    "MB of memory, each 1000 visits",
    series("memory"),
    `under ${LEVEL.megabytes} MB more in the second half`,
    isMemoryLevel,
  );
  const isDiskLevel = last.disk < half.disk * (1 + LEVEL.share);
  yield row(
    "KB on disk, each 1000 visits",
    series("disk"),
    `under ${LEVEL.share * 100}% more in the second half`,
    isDiskLevel,
  );
}
