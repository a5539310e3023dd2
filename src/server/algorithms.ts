// What the server offers in the key exchange. The host key's algorithms follow from its type.
import type { Algorithms } from "ssh2";

export const ALGORITHMS: Algorithms = {
  // The classic Diffie-Hellman groups would hold up every game for each login, and Deno has no key
  // exchange on P-521.
  kex: [
    // Dropbear sends its first packet ahead, and counts on it if our first choice is also its own.
    // ssh2 always drops that packet, so first comes one that no client guesses. The order has no
    // other effect, since the client's decides.
    "ecdh-sha2-nistp384",
    "ecdh-sha2-nistp256",
    "curve25519-sha256",
    "curve25519-sha256@libssh.org",
  ],
  // Not ChaCha20: ssh2 makes three cipher objects for each of its packets and finishes none, and
  // Deno never frees an unfinished one.
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  // Compression costs memory for each player, and would let input past its limit.
  compress: ["none"],
};
