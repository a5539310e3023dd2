import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

/** For a module that few commands need. Importing one loads it at every start, for some 4 ms. */
export const builtin: typeof process.getBuiltinModule = process.getBuiltinModule;

/** The folder with `package.json`. The launcher names it, since the bundle may live elsewhere. */
export const PACKAGE_FOLDER: string = process.env.ARCADE_PACKAGE ??
  fileURLToPath(new URL("../..", import.meta.url));

/** The bundle that is running, which worker threads run too. Undefined when run from the source. */
export const BUNDLE: URL | undefined = import.meta.url.endsWith(".mjs")
  ? new URL(import.meta.url)
  : undefined;

/** Loads a dependency that cannot be bundled, at the moment when it is first needed. */
export function loadDependency(name: string): unknown {
  return builtin("node:module").createRequire(join(PACKAGE_FOLDER, "package.json"))(name);
}
