import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // End-to-end tests mostly wait for a game, so there are more workers than a small machine has cores.
    maxWorkers: 5,
    // Tests wait for conditions, so this only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
