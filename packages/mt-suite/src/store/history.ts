import { allOf, anchor, identical, isTrue, pick, property, refusal, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { altered, beliefIn, byId, canonical } from "./definition.ts";
import { anyEvents, type Event, type Folded, isMeasurement, logs } from "./events.ts";

const onFold = { basis: "theorem", operations: ["store.fold"], mustSucceed: true } as const;
const position = fc.nat(8);

const retraction = property({
  ...onFold,
  id: "store.retract",
  claim: "Retracting a measurement equals never having added it, even if the retraction arrives first.",
  source: fc.tuple(logs(anyEvents()), position, position),
  async check([log, which, at], { call }) {
    const target = pick(log.events, which);
    const events = log.events.toSpliced(at, 0, { type: "retraction", id: "new", target: target.id });
    // A retraction cannot be retracted.
    const without = log.events.filter((event) => event !== target || !isMeasurement(event));
    const retracted = await call<Folded>("store.fold", { ...log, events });
    return identical(
      beliefIn(retracted),
      beliefIn(await call<Folded>("store.fold", { ...log, events: without })),
    );
  },
});

const supersession = property({
  ...onFold,
  id: "store.supersede",
  claim: "A correction takes the place of the measurement that it supersedes, even if it arrives first.",
  conditions: "The measurement is not itself a correction.",
  source: fc.tuple(logs(anyEvents()), position),
  async check([log, at], { call }) {
    const old: Event = { type: "study", id: "old", channel: "tv", estimate: 9, se: 0.1, pool: "p" };
    const correction = { ...old, id: "new", estimate: 2 };
    const events = [...log.events, old].toSpliced(at, 0, { ...correction, supersedes: "old" });
    const corrected = await call<Folded>("store.fold", { ...log, events });
    const direct = await call<Folded>("store.fold", { ...log, events: [...log.events, correction] });
    return identical(beliefIn(corrected), beliefIn(direct));
  },
});

const undone = property({
  ...onFold,
  id: "store.undo-correction",
  claim: "Retracting a correction restores the measurement that it superseded.",
  runs: 50,
  source: logs(anyEvents()),
  async check(log, { call }) {
    const old: Event = { type: "study", id: "old", channel: "tv", estimate: 9, se: 0.1 };
    const mistake = [
      { ...old, id: "new", supersedes: "old" },
      { type: "retraction", id: "undo", target: "new" },
    ];
    const after = await call<Folded>("store.fold", { ...log, events: [...log.events, old, ...mistake] });
    return identical(
      beliefIn(after),
      beliefIn(await call<Folded>("store.fold", { ...log, events: [...log.events, old] })),
    );
  },
});

const replay = property({
  ...onFold,
  id: "store.replay",
  claim: "The state at version k is the fold of the first k distinct events.",
  source: fc.tuple(logs(anyEvents()), position),
  async check([log, k], { call }) {
    const version = k % (log.events.length + 1);
    const replayed = await call<Folded>("store.fold", {
      ...log,
      events: [log.events[0], ...log.events],
      version,
    });
    const prefix = await call<Folded>("store.fold", { ...log, events: log.events.slice(0, version) });
    return [identical(replayed, prefix), identical(replayed.version, version)];
  },
});

const snapshots = property({
  ...onFold,
  id: "store.snapshot",
  claim: "A snapshot plus the tail equals the whole log, even if the two overlap.",
  operations: ["store.snapshot", "store.fold"],
  source: fc.tuple(logs(anyEvents()), position, fc.nat(2)),
  async check([log, k, overlap], { call }) {
    const head = log.events.slice(0, k);
    const from = await call("store.snapshot", { events: head });
    const resumed = await call("store.fold", {
      ...log,
      from,
      events: log.events.slice(Math.max(k - overlap, 0)),
    });
    return allOf({
      snapshot: identical(from, { format: 1, events: byId(head).map(canonical) }),
      fold: identical(resumed, await call("store.fold", log)),
    });
  },
});

const conflicts = refusal({
  id: "store.conflict",
  claim: "One id with two contents is refused, whichever comes first, naming the id and the field.",
  basis: "theorem",
  operation: "store.fold",
  source: fc.tuple(anyEvents(), position, position),
  input: ([events, which, at]) => ({ events: events.toSpliced(at, 0, altered(pick(events, which))) }),
  mentions([events, which]) {
    const event = pick(events, which);
    return [`"${event.id}"`, isMeasurement(event) ? "in estimate." : "in reason.", "supersede"];
  },
});

interface Merged {
  readonly events: readonly Event[];
  readonly conflicts: readonly string[];
}

const mergeLaws = property({
  id: "store.merge-laws",
  claim: "Merging logs is commutative, associative and idempotent, conflicts included.",
  basis: "theorem",
  operations: ["store.merge"],
  runs: 100,
  source: fc.tuple(...[0, 1, 2].map(() => anyEvents().map((events) => events.slice(0, 3)))),
  async check([a, b, c], { call }) {
    const merge = (...sides: (readonly Event[])[]) => call<Merged>("store.merge", { logs: sides });
    const [ab, bc] = [await merge(a, b), await merge(b, c)];
    return allOf({
      commutative: identical(await merge(b, a), ab),
      associative: identical(await merge(ab.events, c), await merge(a, bc.events)),
      idempotent: identical(await merge(ab.events, ab.events), ab),
    });
  },
});

const mergeUnion = anchor({
  id: "store.merge-union",
  claim: "A merge holds every event of both logs once, in id order, and reports exactly the ids in conflict.",
  basis: "theorem",
  operation: "store.merge",
  source: fc.record({ events: anyEvents(), split: position, changed: fc.nat(2), seed: seeds() }),
  input: ({ events, split, changed, seed }) => ({
    logs: [
      events.slice(0, split + 1),
      shuffled([...events.slice(split), ...events.slice(0, changed).map(altered)], seed),
    ],
  }),
  expect(merged: Merged, { events, changed }) {
    const all = byId([...events, ...events.slice(0, changed).map(altered)]);
    const isKept = (event: Event) =>
      merged.events.some((kept) => kept.id === event.id && identical(kept, canonical(event)).gap === 0);
    return allOf({
      ids: identical(
        merged.events.map(({ id }) => id),
        all.map(({ id }) => id),
      ),
      contents: isTrue(all.every(isKept), "every event is kept", merged.events),
      conflicts: identical(
        merged.conflicts,
        byId(events.slice(0, changed)).map(({ id }) => id),
      ),
    });
  },
});

export const history = [
  retraction,
  supersession,
  undone,
  replay,
  snapshots,
  conflicts,
  mergeLaws,
  mergeUnion,
];
