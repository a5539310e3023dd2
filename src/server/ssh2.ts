import type Ssh2 from "ssh2";
import { builtin, loadDependency } from "../store/installation.ts";
import { packetMac } from "./hmac.ts";

let library: typeof Ssh2 | undefined;

/** ssh2 takes `createHmac` from the module as it loads, so only ssh2 gets the cheaper one. */
function load(): typeof Ssh2 {
  const crypto = builtin("node:crypto");
  const { createHmac } = crypto;
  const cheaper = (algorithm: string, key: Uint8Array): unknown =>
    packetMac(algorithm, key) ?? createHmac(algorithm, key);
  Object.assign(crypto, { createHmac: cheaper });
  try {
    return loadDependency("ssh2") as typeof Ssh2;
  } finally {
    Object.assign(crypto, { createHmac });
  }
}

/** ssh2 cannot be bundled and is slow to load, so only the server does it. */
export function ssh2(): typeof Ssh2 {
  return library ??= load();
}
