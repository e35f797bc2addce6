import { shareOf } from "@mmm/metamorphic";
import { expect, test } from "vitest";
import { weighed } from "../src/store/definition.ts";
import { anyEvents, logs } from "../src/store/events.ts";

const leavesOut = (cause) => (log) => weighed(log).leftOut.some((out) => out.cause === cause);
const namesLater =
  (key) =>
  ({ events }) =>
    events.some((event, i) => events.slice(i + 1).some(({ id }) => id === event[key]));

const HARD = {
  "a retraction before its target": namesLater("target"),
  "a correction before its target": namesLater("supersedes"),
  "a superseded measurement": leavesOut("superseded"),
  "a measurement after the date": leavesOut("later"),
  "a pool that disagrees": (log) => weighed(log).counted.some(({ event, se }) => se > event.se),
  "an aged measurement": (log) =>
    weighed(log).counted.some(({ event, weight }) => weight > 0 && weight < (event.credibility ?? 1)),
  "a direction of several coordinates": ({ events }) => events.some(({ direction }) => direction?.length > 1),
};

// At 3%, a default run of 200 cases meets one with a chance of 99.8%.
test.for(Object.keys(HARD))("logs reach %s", (name) => {
  expect(shareOf(logs(anyEvents()), HARD[name])).toBeGreaterThan(0.03);
});
