import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Tests wait for conditions, so this only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
