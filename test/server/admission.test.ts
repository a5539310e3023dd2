import { expect, test } from "vitest";
import { originOf, plainAddress } from "../../src/club/origins.ts";
import { whyNoRoom } from "../../src/server/fairness/admission.ts";

test.each([
  ["192.0.2.1", "::ffff:192.0.2.1", true],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ["2001:db8:1:2::1", "2001:db8:1:2:a:b:c:d", true],
  ["2001:db8::1", "2001:db8::a:b:c:d", true],
  ["2001:db8::1", "2001:db8::1:a:b:c:d", false],
])("%s and %s count as one address: %s", (first, second, isOne) => {
  const limits = { maxConnections: 9, maxPerAddress: 1 };
  const [one, other] = [first, second].map(plainAddress).map(originOf);
  expect(!!whyNoRoom(one, [other], limits)).toBe(isOne);
});
