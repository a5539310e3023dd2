// `npm run bench` runs the quick parts, and `npm run bench -- NAME...` the named ones.
import { cpus } from "node:os";
import process from "node:process";
import { benchBalance, benchTogether } from "./balance.ts";
import { benchChurn } from "./churn.ts";
import { benchDailies } from "./dailies.ts";
import { benchFaults } from "./faults.ts";
import { benchOutput } from "./output.ts";
import { benchMemory, benchPeers, benchStart } from "./peers.ts";
import { benchRoom } from "./room.ts";
import { benchScale } from "./scale.ts";
import { benchServer } from "./server.ts";
import { benchSlowLink } from "./slow-link.ts";
import { benchStalls } from "./stalls.ts";

const PARTS = {
  peers: benchPeers,
  output: benchOutput,
  start: benchStart,
  link: benchSlowLink,
  scale: benchScale,
  server: benchServer,
  room: benchRoom,
  stalls: benchStalls,
  faults: benchFaults,
  balance: benchBalance,
  together: benchTogether,
  dailies: benchDailies,
  churn: benchChurn,
  memory: benchMemory,
};
const LONG = ["faults", "balance", "together", "dailies", "churn", "memory"];

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  throw new Error(`no part "${unknown}": the parts are ${Object.keys(PARTS).join(", ")}`);
}
console.log(`${cpus().length} x ${cpus()[0]?.model}`);
for (
  const name of asked.length ? asked : Object.keys(PARTS).filter((each) => !LONG.includes(each))
) {
  console.log(name);
  for await (const line of await PARTS[name]()) console.log(line);
}
