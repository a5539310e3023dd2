// A shell script that cannot touch the terminal or outlive the arcade.
import process from "node:process";
import type { Readable, Writable } from "node:stream";
import { quietly } from "../store/files.ts";
import { builtin } from "../store/installation.ts";

export interface Tethered {
  input: Writable;
  output: Readable;
  /** Ends the script and all that it has started. */
  end(): void;
}

/**
 * Descriptor 3 closes when the arcade ends, even by SIGKILL, and the guard then ends the script's
 * whole process group, which a stuck player would never do by itself.
 */
const GUARD =
  '{ read -r _ <&3; [ -z "$SOUNDS" ] || /bin/rm -rf "$SOUNDS"; kill -s KILL -- -$$; } & exec 3<&-';

/** `onExit` is told if it ends by itself. The folder `scratch` is removed if the arcade is killed. */
export function tether(
  script: string,
  values: readonly string[],
  onExit: () => void,
  scratch = "",
): Tethered {
  const { spawn } = builtin("node:child_process");
  // In a session of its own it has no terminal, and neither Ctrl-Z nor a hang-up reaches it.
  const child = spawn("/bin/sh", ["-c", `${GUARD}\n${script}`, "arcade-sound", ...values], {
    detached: true,
    env: { ...process.env, SOUNDS: scratch },
    stdio: ["pipe", "pipe", "ignore", "pipe"],
  });
  const { pid, stdio } = child;
  let isEnded = false;
  const exited = (): void => void (isEnded || onExit());
  child.on("error", exited).on("exit", exited).unref();
  // A broken pipe comes with an exit, which says it better.
  for (const pipe of stdio) pipe?.on("error", () => {});
  const [input, output] = stdio;
  if (!input || !output) throw new Error("no pipe to the player");
  return {
    input,
    output,
    end(): void {
      isEnded = true;
      if (pid) quietly(() => process.kill(-pid, "SIGKILL"));
      for (const pipe of stdio) pipe?.destroy();
    },
  };
}
