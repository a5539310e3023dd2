// A home's scores, through the command line inside the test's own process.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { wallClock } from "../../src/store/calendar.ts";
import { exists } from "../../src/store/files.ts";
import { ROOT, scratchFolder, writeIn } from "../support/command.ts";
import { overhear } from "../support/in-process.ts";

export const MODES_FILE = readFileSync(join(ROOT, "test/fixtures/scores-v1-modes.jsonl"), "utf8");

export function setToday(day, zone = "UTC") {
  const clock = vi.spyOn(wallClock, "now").mockReturnValue(Date.parse(`${day}T15:00Z`));
  vi.stubEnv("TZ", zone);
  onTestFinished(() => void (clock.mockRestore(), vi.unstubAllEnvs()));
}

function runIn(folder, words) {
  vi.stubEnv("ARCADE_HOME", folder);
  const stopListening = overhear();
  try {
    createProgram().parse(words, { from: "user" });
    return stopListening();
  } catch (error) {
    return { ...stopListening(), error: error.message };
  }
}

/** `run` gives `{ stdout, stderr }`, and `error` if the command failed. */
export function newHome(scores, parent = scratchFolder()) {
  const folder = join(parent, crypto.randomUUID());
  const path = join(folder, "scores.jsonl");
  if (scores) writeIn(folder, "scores.jsonl", scores);
  const run = (...words) => runIn(folder, words);
  const json = (...words) => JSON.parse(run(...words, "--json").stdout);
  return {
    folder,
    run,
    json,
    all: () => json("scores", "--all"),
    file: () => exists(path) ? readFileSync(path, "utf8") : "",
    take: (content, ...words) => run("scores", "import", writeIn(parent, "in", content), ...words),
  };
}
