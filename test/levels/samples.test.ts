// Other people's mazes cannot be kept in the repository, so this runs only where they lie beside it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadLevelFile } from "../../src/store/levels/level-files.ts";
import { ROOT } from "../support/command.ts";

const SAMPLES = join(ROOT, "../shared/samples");
const EXPECTED = join(SAMPLES, "expected.tsv");

describe.skipIf(!existsSync(EXPECTED))("other people's mazes", () => {
  it("have the counts that their own games give them", () => {
    const rows = readFileSync(EXPECTED, "utf8").trim().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(0);
    for (const row of rows) {
      const [file, ...numbers] = row.split("\t");
      const [maze, pellets, power, unreachable] = numbers.map(Number);
      const { counts, text } = loadLevelFile(join(SAMPLES, file)).levels[maze - 1];
      expect(counts, row).toMatchObject({ pellets, power });
      const kept = text?.rows.join("").match(/[.o]/g).length ?? 0;
      expect(kept, row).toBe(pellets + power - unreachable);
    }
  });
});
