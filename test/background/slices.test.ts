import { expect, test } from "vitest";
import { createSlicer } from "../../src/background/slices.ts";
import { manualTime } from "../support/time.ts";

/** Each step takes a millisecond. */
function* slowly(time, steps, log, name) {
  for (let step = 1; step <= steps; step++) {
    time.stall(1);
    log.push(name);
    yield step / steps;
  }
  return name;
}

test("pieces of work take turns, and a timer is never more than a slice late", () => {
  const time = manualTime();
  const slice = createSlicer(time);
  const [log, results] = [[], []];
  let firedAt;
  time.after(20, () => firedAt = time.now());
  slice(slowly(time, 100, log, "a"), (take) => results.push(take()));
  slice(slowly(time, 4, log, "b"), (take) => results.push(take()));
  time.pass(1000);
  expect(log.join("")).toMatch(/^aabbaabba+$/);
  expect(results).toEqual(["b", "a"]);
  expect(firedAt).toBeLessThanOrEqual(22);
});

test("cancelled work goes no further and is not reported", () => {
  const time = manualTime();
  const log = [];
  const task = createSlicer(time)(slowly(time, 10, log, "a"), () => log.push("done"));
  expect(task.progress()).toBe(0.2);
  task.cancel();
  time.pass(1000);
  expect(log).toEqual(["a", "a"]);
});
