// The command line inside the test's own process, which is a hundred times as quick as starting it.
// It knows nothing of Deno or of the launcher's permissions, so each command needs a real start too.
import process from "node:process";
import { vi } from "vitest";
import { exitStatusFor } from "../../src/cli/output.ts";
import { createProgram } from "../../src/cli/program.ts";
import { environment, scratchFolder } from "./command.ts";

/** Gathers what is written from here on. The function that ends this gives `{ stdout, stderr }`. */
export function overhear() {
  const said = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((stream) =>
    vi.spyOn(process[stream], "write").mockImplementation((text) => !!(said[stream] += text))
  );
  return () => (spies.forEach((spy) => spy.mockRestore()), said);
}

/** As `arcade` does, for one command at a time that reads no input and waits for nothing. */
export async function arcadeHere(args, { home = scratchFolder() } = {}) {
  const [cwd, { env }] = [process.cwd(), process];
  const { TZ } = env;
  // Only the real `process.env` sets the time zone.
  env.TZ = "UTC";
  process.env = environment(home);
  process.chdir(home);
  process.exitCode = undefined;
  const stopListening = overhear();
  try {
    const status = await createProgram().parseAsync(args, { from: "user" })
      .then(() => process.exitCode ?? 0, exitStatusFor);
    return { status, ...stopListening() };
  } finally {
    stopListening();
    process.exitCode = undefined;
    process.chdir(cwd);
    process.env = env;
    if (TZ === undefined) delete env.TZ;
    else env.TZ = TZ;
  }
}
