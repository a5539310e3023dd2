import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/sequencer.ts";

const HOOKS = new URL("test/support/typescript-hooks.js", import.meta.url);
const REGISTER_HOOKS = `import { register } from "node:module"; register(${JSON.stringify(HOOKS)})`;

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Node loads the source more quickly than Vite does, and runs it so. The price is `vi.mock`.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: [
      `--import=data:text/javascript,${encodeURIComponent(REGISTER_HOOKS)}`,
      // Each new level and rule has V8 compile a tick again. With every call of it inlined, that
      // costs as much as playing.
      "--no-turbo-inlining",
      // The workers keep every core busy, so a collector's helpers would only wait for each other.
      "--single-threaded-gc",
    ],
    // A worker loads and compiles the source once for all its files, so a test must put back
    // whatever it changes in a module or in the process.
    isolate: false,
    unstubEnvs: true,
    // End-to-end tests mostly wait for a game, so there are more workers than a small machine has cores.
    maxWorkers: 5,
    sequence: { sequencer: LongestFirst },
    // Tests wait for conditions, so this only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
