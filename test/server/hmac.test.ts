import { createHmac } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packetMac } from "../../src/server/hmac.ts";

test.each([["sha256", 32], ["sha512", 64]])("%s signs as the system does", (algorithm, bytes) => {
  const keys = fc.uint8Array({ minLength: bytes, maxLength: bytes });
  const pieces = fc.array(fc.uint8Array({ maxLength: 1500, size: "max" }), { maxLength: 4 });
  const signsEach = fc.property(keys, fc.array(pieces, { minLength: 2 }), (key, packets) => {
    for (const packet of packets) {
      const [ours, theirs] = [packetMac(algorithm, key), createHmac(algorithm, key)];
      for (const piece of packet) [ours, theirs].forEach((mac) => mac.update(piece));
      expect(ours.digest()).toEqual(theirs.digest());
    }
  });
  fc.assert(signsEach, { seed: 1, numRuns: 20 });
});
