// The release that the targets are set against, taken from this repository's history.
import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/command.ts";
import { inScratchHome } from "./measure.ts";

export const RELEASE = "1338923";

/** Gives `use` that release's launcher, with its bundle built. It shares our dependencies. */
export function withRelease(use) {
  return inScratchHome((folder) => {
    const archive = execFileSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
    const launcher = join(folder, "bin/arcade");
    execFileSync(launcher, ["--version"]);
    return use(launcher);
  });
}
