import { allOf, anchor, type Expectation, identical, isTrue, listOf, pick } from "@mmm/metamorphic";
import fc from "fast-check";
import { altered, canonical } from "./definition.ts";
import { anyEvents, type Event } from "./events.ts";

type Storage = "memory" | "sqlite";

interface Receipt {
  readonly version: number;
  readonly added: readonly string[];
  readonly duplicates: readonly string[];
}

export interface Outcome {
  readonly receipt?: Receipt;
  readonly receipts?: readonly Receipt[];
  readonly events?: readonly Event[];
  readonly entries?: readonly {
    readonly version: number;
    readonly recordedAt: string;
    readonly event: Event;
  }[];
  readonly check?: { readonly version: number; readonly hash: string; readonly problems: readonly string[] };
  readonly refused?: string;
}

interface Append {
  readonly do: "append";
  readonly events: readonly Event[];
  readonly mishap?: { readonly crash?: string; readonly rival?: readonly Event[]; readonly before?: string };
}

type Step =
  Append | { readonly do: "burst"; readonly events: readonly Event[] } | { readonly do: "events" | "reopen" };

/** A ledger as a list. Gives the receipt, or nothing if the batch is refused. */
function appendTo(log: Event[], batch: readonly Event[]): Receipt | undefined {
  const clash = (a: Event) => [...log, ...batch].some((b) => a.id === b.id && identical(a, b).gap > 0);
  if (batch.some(clash)) return undefined;
  const unique = batch.filter((event, i) => batch.findIndex(({ id }) => id === event.id) === i);
  const fresh = unique.filter((event) => !log.some(({ id }) => id === event.id));
  log.push(...fresh);
  const duplicates = unique.filter((event) => !fresh.includes(event));
  return {
    version: log.length,
    added: fresh.map(({ id }) => id),
    duplicates: duplicates.map(({ id }) => id),
  };
}

function judgeAppend(log: Event[], { events, mishap = {} }: Append, outcome: Outcome): Expectation {
  const commits = !!appendTo([...log], events)?.added.length;
  if (mishap.crash && commits) {
    if (mishap.crash === "after") appendTo(log, events);
    return isTrue(outcome.refused !== undefined, "a crash is not acknowledged", outcome);
  }
  if (mishap.rival && commits) appendTo(log, mishap.rival);
  const receipt = appendTo(log, events);
  return receipt
    ? identical(outcome, { receipt })
    : isTrue(/differ/.test(`${outcome.refused}`), "a conflict is refused", outcome);
}

function judge(steps: readonly Step[], outcomes: readonly Outcome[]): Expectation {
  const log: Event[] = [];
  const verdicts = steps.map((step, i) => {
    if (step.do === "append") return judgeAppend(log, step, outcomes[i]);
    if (step.do === "burst")
      return identical(outcomes[i], { receipts: step.events.map((event) => appendTo(log, [event])) });
    return identical(outcomes[i], step.do === "events" ? { events: log.map(canonical) } : {});
  });
  const [{ entries }, { check }] = outcomes.slice(steps.length);
  return allOf({
    ...Object.fromEntries(verdicts.map((verdict, i) => [`step ${i + 1}`, verdict])),
    entries: identical(
      entries?.map(({ version, event, recordedAt }) => [version, event, /^\d{4}-.*Z$/.test(recordedAt)]),
      log.map((event, i) => [i + 1, canonical(event), true]),
    ),
    check: identical([check?.version, check?.problems], [log.length, []]),
  });
}

type Move =
  | "append"
  | "conflict"
  | "before"
  | "during"
  | "after"
  | "find"
  | "commit"
  | "twin"
  | "burst"
  | "events"
  | "reopen";

function stepsOf(move: Move, batch: Event[], other: Event, spare: Event): Step[] {
  const append = { do: "append", events: batch } as const;
  switch (move) {
    case "append":
      return [append];
    case "conflict":
      return [
        { do: "append", events: [other] },
        { ...append, events: [...batch, altered(other)] },
      ];
    case "before":
    case "during":
    case "after":
      return [{ ...append, mishap: { crash: move } }, { do: "events" }, append];
    case "find":
    case "commit":
      // The spare event is new, so that the writer has something to commit whatever the rival adds.
      return [
        { do: "append", events: [...batch, spare], mishap: { rival: [other, batch[0]], before: move } },
      ];
    case "twin":
      return [{ ...append, mishap: { rival: batch, before: "find" } }];
    case "burst":
      return [{ do: "burst", events: batch }];
    default:
      return [{ do: move }];
  }
}

/** A few moves at a time reach their interactions far more often than all of them mixed. */
function scripts(moves: readonly Move[]): fc.Arbitrary<Step[]> {
  const move = fc.tuple(fc.constantFrom(...moves), listOf(fc.nat(7), 1, 3), fc.nat(7));
  return fc.tuple(anyEvents(4), listOf(move, 1, 3)).map(([events, script]) =>
    script.flatMap(([name, batch, other], i) =>
      stepsOf(
        name,
        batch.map((k) => pick(events, k)),
        pick(events, other),
        { type: "retraction", id: `spare ${i}`, target: "x" },
      ),
    ),
  );
}

function scripted(storage: Storage, id: string, claim: string, moves: readonly Move[]) {
  return anchor({
    id: storage === "memory" ? id : `${id}-sqlite`,
    claim: storage === "memory" ? claim : `In SQLite: ${claim[0].toLowerCase()}${claim.slice(1)}`,
    basis: "theorem",
    ...(storage === "memory" ? { runs: 100 } : { cost: "slow", runs: 24 }),
    operation: "store.ledger",
    mustSucceed: true,
    source: scripts(moves),
    input: (steps) => ({ storage, steps: [...steps, { do: "entries" }, { do: "check" }] }),
    expect: (outcomes: Outcome[], steps) => judge(steps, outcomes),
  });
}

export const ledger = (["memory", "sqlite"] as const).flatMap((storage) => [
  scripted(
    storage,
    "store.append",
    "A ledger keeps each event once, in order, and a batch with a conflict adds nothing.",
    ["append", "conflict", "burst", "reopen"],
  ),
  scripted(
    storage,
    "store.crash-retry",
    "An append that crashes adds all or nothing, and repeating it adds each event once.",
    ["before", "during", "during", "after"],
  ),
  scripted(
    storage,
    "store.rivals",
    "When another writer gets in first, the events of both are kept, once each.",
    ["find", "commit", "commit", "twin"],
  ),
]);
