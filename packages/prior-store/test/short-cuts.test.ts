import { expect, test } from "vitest";
import { decodeEvent, encodeEvent } from "../src/codec.ts";
import { compareText } from "../src/event.ts";
import { fold } from "../src/fold.ts";
import { memoryLedger } from "../src/ledger/ledger.ts";
import { inOrder, orderOf } from "../src/order.ts";
import { byCoordinate, quantityOf } from "../src/quantity.ts";
import { readEvent } from "../src/read-event.ts";

const { event: study } = readEvent({
  type: "study",
  id: "a",
  channel: "tv",
  estimate: 2,
  se: 0.5,
  start: "2024-01-01",
});
const { credibility, ...withoutDefault } = study;
const { to, ...withoutLast } = study;

test.each([
  ["a sound study", study],
  ["a default left out", withoutDefault],
  ["the last field left out", withoutLast],
  ["fields in another order", { se: 0.5, ...study }],
  ["a field out of range", { ...study, se: -1 }],
  ["a null", { ...study, start: null }],
  ["an unknown field", { ...study, colour: "red" }],
  ["fields that contradict", { ...study, from: 1 }],
  ["an unknown type", { ...study, type: "rumour" }],
  ["each field in another's place", { id: "r", target: "a", type: "retraction" }],
  ["a retraction", { type: "retraction", id: "r", target: "a" }],
])("a stored line is read as any other value is: %s", (_, value) => {
  expect(JSON.stringify(decodeEvent(encodeEvent(value)))).toBe(JSON.stringify(readEvent(value)));
});

test("a ledger's events are folded as they are, with no copy", async () => {
  const ledger = memoryLedger();
  await ledger.append([study]);
  const events = await ledger.events();
  expect(fold(events).counted[0].event).toBe(events[0]);
});

test("only equal texts tie", () => {
  expect(["B", "a", "a\u0301"].map((text) => compareText(text, "a"))).toEqual([-1, 0, 1]);
});

test("the sort by keys tells the lowest and highest characters from the end of a text", () => {
  const grow = (texts) => ["", ...texts.flatMap((text) => [..."\uffff\u0001\0"].map((end) => text + end))];
  const texts = grow(grow(grow(grow([""]))));
  expect(inOrder(texts, orderOf(texts))).toEqual(texts.toSorted());
});

test("remembered names are those of each study's own quantity", () => {
  const nameOf = byCoordinate((name) => name);
  const changes = {
    channel: "radio",
    estimand: "tangent",
    start: "2024-01-08",
    end: "2024-02-01",
    through: "2024-03-01",
    geos: ["north"],
    from: 0.5,
    to: 2,
  };
  const studies = Object.entries(changes).flatMap(([key, value]) => [
    study,
    study,
    { ...study, [key]: value },
  ]);
  expect(studies.map(nameOf)).toEqual(studies.map((one) => JSON.stringify(quantityOf(one))));
});
