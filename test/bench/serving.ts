// A real `arcade serve` for the benchmark.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { findHome } from "../../src/store/home.ts";
import { LAUNCHER } from "../support/command.ts";

/** The words that pin a command to the first core that this process may use. */
export function pinning() {
  const { stdout } = spawnSync("taskset", ["-cp", `${process.pid}`], { encoding: "utf8" });
  const core = stdout?.match(/: (\d+)/)?.[1];
  return core === undefined ? [] : ["taskset", "-c", core];
}

/** `furnish` may fill the home first. */
export async function withServer(use, furnish = () => {}, flags = [], launcher = LAUNCHER) {
  const home = mkdtempSync(join(tmpdir(), "arcade-bench-"));
  furnish(findHome({ ARCADE_HOME: home }));
  const limits = ["--max-connections=1000", "--max-per-address=1000", ...flags];
  const [program, ...args] = [...pinning(), launcher, "serve", "--open", "--port=0", ...limits];
  const env = { ...process.env, ARCADE_HOME: home };
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const closed = once(child, "close");
  try {
    const [greeting] = await Promise.race([once(child.stdout, "data"), closed]);
    const port = Number(`${greeting}`.match(/-p (\d+)/)?.[1]);
    if (!port) throw new Error("arcade serve did not start");
    return await use({ port, pid: child.pid, home, closed });
  } finally {
    child.kill("SIGKILL");
    await closed;
    rmSync(home, { recursive: true, force: true });
  }
}
