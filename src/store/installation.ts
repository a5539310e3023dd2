import { join } from "node:path";
import process from "node:process";

/** For a module that few commands need. Importing one loads it at every start, for some 4 ms. */
export const builtin: typeof process.getBuiltinModule = process.getBuiltinModule;

/** The folder with `package.json`. The launcher names it, since the bundle may live elsewhere. */
export const PACKAGE_FOLDER: string = process.env.ARCADE_PACKAGE ??
  builtin("node:url").fileURLToPath(new URL("../..", import.meta.url));

/** The bundle that is running, which worker threads run too. Undefined when run from the source. */
export const BUNDLE: string | undefined = process.env.ARCADE_BUNDLE;

/** Loads a dependency that cannot be bundled, at the moment when it is first needed. */
export function loadDependency(name: string): unknown {
  return builtin("node:module").createRequire(join(PACKAGE_FOLDER, "package.json"))(name);
}
