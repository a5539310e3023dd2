// The tests that need the npm registry, which `npm test` leaves out.
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["test/install/*.online.ts"], testTimeout: 600_000, hookTimeout: 600_000 },
});
