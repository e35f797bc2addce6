// What happens when people share a ledger: merged corrections, several brands, and copies that were cut short.
import type { Evidence } from "@mmm/core";
import { allOf, anchor, identical, isTrue, listOf, property, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { beliefIn, canonical } from "./definition.ts";
import { anyEvents, type Event, events, type Folded, logs } from "./events.ts";

const study = (id: string, se: number, supersedes?: string): Event => ({
  type: "study",
  id,
  channel: "tv",
  estimate: 1 + se,
  se,
  pool: "p",
  supersedes,
});

const forked = property({
  id: "store.merged-corrections",
  claim:
    "However many ledgers corrected one study, and however often, it counts once when they are merged: as its least precise latest version.",
  basis: "theorem",
  operations: ["store.fold"],
  mustSucceed: true,
  runs: 100,
  source: fc.tuple(logs(anyEvents()), listOf(listOf(fc.integer({ min: 1, max: 9 }), 1, 3), 2, 3), seeds()),
  async check([log, branches, seed], { call }) {
    const versions = branches.map((errors, b) =>
      errors.map((se, v) => study(`v${b}.${v}`, se / 10, v === 0 ? "old" : `v${b}.${v - 1}`)),
    );
    const widest = Math.max(...branches.map((errors) => errors[errors.length - 1]));
    const fold = async (more: Event[]) =>
      beliefIn(
        await call<Folded>("store.fold", { ...log, events: shuffled([...log.events, ...more], seed) }),
      );
    return identical(
      await fold([study("old", 0.05), ...versions.flat()]),
      await fold([study("v", widest / 10)]),
    );
  },
});

const BRANDS = [undefined, "acme", "ACME", "zenith", "__proto__"];

const brands = property({
  id: "store.brands",
  claim:
    "A brand reads its own studies, in any case of letters, and those with no brand, as if no other were there. With none named, several brands are refused and listed.",
  basis: "theorem",
  operations: ["store.evidence"],
  runs: 100,
  source: fc.tuple(events(["study"]), listOf(fc.constantFrom(...BRANDS), 8, 8)),
  async check([drawn, owners], { call, attempt }) {
    const plain = drawn.map((event) => ({ ...event, supersedes: undefined }));
    const all = { events: plain.map((event, i) => ({ ...event, brand: owners[i] })), lastDate: "2020-01-01" };
    const beliefOf = ({ asOf, terms }: Evidence) => ({ asOf, terms });
    const only = async (isKept: (brand: string) => boolean) => {
      const kept = plain.filter((_, i) => isKept(owners[i]?.toLowerCase() ?? "acme"));
      return beliefOf(await call<Evidence>("store.evidence", { ...all, events: kept }));
    };
    const present = [...new Set(all.events.flatMap(({ brand }) => brand?.toLowerCase() ?? []))];
    const unnamed = await attempt<Evidence>("store.evidence", all);
    return allOf({
      named: identical(
        beliefOf(await call<Evidence>("store.evidence", { ...all, brand: "Acme" })),
        await only((brand) => brand === "acme"),
      ),
      unnamed:
        present.length > 1
          ? isTrue(
              present.every((brand) => unnamed.refused?.toLowerCase().includes(`"${brand}"`)),
              "it is refused, with every brand",
              unnamed,
            )
          : identical(unnamed.output && beliefOf(unnamed.output), await only(() => true)),
    });
  },
});

const cutExport = property({
  id: "store.cut-export",
  claim:
    "An export gives back its events with its lines in any order, and any lost line is noticed, the last included.",
  basis: "theorem",
  operations: ["store.export", "store.import"],
  runs: 100,
  source: fc.tuple(anyEvents(2), fc.nat(7), seeds()),
  async check([all, at, seed], { call }) {
    const lines = await call<string[]>("store.export", { events: all });
    const read = (some: string[]) =>
      call<{ events: Event[]; lack?: string }>("store.import", { lines: some });
    const whole = await read(shuffled(lines, seed));
    const lost = 1 + (at % (lines.length - 1));
    return allOf({
      events: identical(whole.events, JSON.parse(JSON.stringify(shuffled(all, seed).map(canonical)))),
      whole: isTrue(whole.lack === undefined, "nothing is lacking", whole.lack),
      end: isTrue(!!(await read(lines.slice(0, lost))).lack, "a cut is noticed"),
      middle: isTrue(
        !!(await read(lines.with(lost - 1, lines[lost]))).lack,
        "a line in another's place is noticed",
      ),
    });
  },
});

const cutFile = anchor({
  id: "store.cut-file",
  claim:
    "A check finds that a ledger's file has lost its end, by however many bytes, and leaves the file closed.",
  basis: "theorem",
  cost: "slow",
  operation: "store.cut",
  mustSucceed: true,
  source: fc.record({
    events: anyEvents(),
    lost: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 8 }), fc.integer({ min: 9, max: 17_000 })),
  }),
  expect: ({ problems, leftOpen }: { problems: string[]; leftOpen: number }, { lost }) =>
    allOf({ found: identical(problems.length > 0, lost > 0), closed: identical(leftOpen, 0) }),
});

export const sharing = [forked, brands, cutExport, cutFile];
