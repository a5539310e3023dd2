// Deciding who gets in.
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from "ssh2";
import type { KeyCheck } from "./authorized-keys.ts";
import { fingerprint, isTooLarge, LARGEST_RSA_BITS, parseKey } from "./keys.ts";

/** "open" admits every key, and those without one as guests. */
export type Access = KeyCheck | "open";

export type Verdict =
  | { is: "admitted"; key?: string }
  /** The client asked whether a key would do, and has yet to prove that it holds it. */
  | { is: "promising" }
  | { is: "refused"; why: string };

function judgeKey(attempt: PublicKeyAuthContext, access: Access): Verdict {
  const { key: { algo, data }, blob, signature, hashAlgo } = attempt;
  const parsed = parseKey(`${algo} ${data.toString("base64")}`);
  if (parsed?.type !== algo) return { is: "refused", why: "unsupported key" };
  if (algo === "ssh-rsa" && !hashAlgo) return { is: "refused", why: "RSA with SHA-1" };
  if (isTooLarge(parsed)) return { is: "refused", why: `RSA of over ${LARGEST_RSA_BITS} bits` };
  const key = fingerprint(parsed.getPublicSSH());
  if (access !== "open" && !access.admits(key)) return { is: "refused", why: `unknown key ${key}` };
  if (!signature || !blob) return { is: "promising" };
  // ssh2 leaves this check to us, and on a fault it returns an Error, which is truthy.
  return parsed.verify(blob, signature, hashAlgo) === true
    ? { is: "admitted", key }
    : { is: "refused", why: `wrong signature for ${key}` };
}

/**
 * Clients start with the method "none", and admitting that would make everyone a guest. So guests
 * come in by a dialogue without questions, which clients try after their keys.
 */
export function judge(attempt: AuthContext, access: Access): Verdict {
  if (attempt.method === "publickey") return judgeKey(attempt, access);
  if (attempt.method === "keyboard-interactive" && access === "open") return { is: "admitted" };
  return { is: "refused", why: "no key" };
}

/** Dropbear heeds the answer only under the name that it asked with, and ssh2 forgets that name. */
export function accept(attempt: AuthContext): void {
  if (attempt.method === "publickey" && attempt.hashAlgo) {
    attempt.key.algo = attempt.hashAlgo.replace("sha", "rsa-sha2-");
  }
  attempt.accept();
}

export function methodsFor(access: Access): AuthenticationType[] {
  return access === "open" ? ["publickey", "keyboard-interactive"] : ["publickey"];
}
