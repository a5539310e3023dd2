import type Ssh2 from "ssh2";
import { loadDependency } from "../store/installation.ts";

let library: typeof Ssh2 | undefined;

/** ssh2 cannot be bundled and is slow to load, so only the server does it. */
export function ssh2(): typeof Ssh2 {
  return library ??= loadDependency("ssh2") as typeof Ssh2;
}
