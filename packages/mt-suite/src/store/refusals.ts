import { allOf, anchor, identical, isTrue, pick, property, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { canonical } from "./definition.ts";
import { anyEvents } from "./events.ts";

const STUDY = { type: "study", id: "a", channel: "tv", estimate: 2, se: 0.2 };
const OBSERVATION = { type: "observation", id: "a", direction: [["x", 1]], estimate: 2, se: 0.2 };
const names = (count: number) => Array.from({ length: count }, (_, i) => `n${i}`);
const terms = (count: number) => names(count).map((name) => [name, 1]);
const along = (direction: unknown) => ({ ...OBSERVATION, direction });

/** A field, values just outside and just inside what it may hold, and what a refusal must ask for. */
const FIELDS: readonly (readonly [field: string, bad: unknown[], good: unknown[], remedy: string])[] = [
  ["id", ["", 7, ["a"], "a\nb", "\ta", "\ud800", "x".repeat(201)], ["x".repeat(200), "😀", "'; --"], "200"],
  ["channel", [undefined, ""], ["テレビ"], "text"],
  ["pool", [""], ["constructor"], "text"],
  ["estimate", [undefined, "2", Number.NaN, 2e50, -2e50], [0, 1e50, -1e50], "number"],
  ["se", [0, -0.2, 1e-51, Number.POSITIVE_INFINITY], [1e-50, 1e50], "number"],
  ["credibility", [-0.1, 1.1], [0, 1], "0 to 1"],
  ["from", [-1], [2], "number"],
  ["estimand", ["Secant", "roi"], ["secant", "tangent", "validation"], "secant, tangent"],
  ["note", [5, ["a"], "x".repeat(10_001)], ["x".repeat(10_000), "two\nlines"], "10000"],
  [
    "end",
    [
      "2023-02-29",
      "2024-13-01",
      "2024-00-10",
      "2024-01-00",
      "2024-04-31",
      "2024-1-29",
      "12024-02-29",
      "2024-02-29 ",
      "year-01-01",
      "+002024-01-01",
      "2024-01-01 ",
      ["2024-01-01"],
    ],
    ["2024-02-29", "2024-12-31", "2024-10-01"],
    "2024-01-31",
  ],
  ["geos", [[], "north", ["north", ""], names(10_001)], [names(10_000).sort()], "list"],
  [
    "direction",
    [
      [],
      "x",
      [["x", 0]],
      [
        ["x", 1],
        ["x", 2],
      ],
      [
        ["x", 1],
        ["", 1],
      ],
      [["x", "1"]],
      [["x", 1, 2]],
      ["x1"],
      terms(101),
    ],
    [
      names(100)
        .sort()
        .map((name) => [name, -1]),
    ],
    "pairs",
  ],
];

const fieldLimits = property({
  id: "store.field-limits",
  claim:
    "A field's value is kept exactly if it is within its limits; otherwise the refusal names the event, the field and the remedy.",
  basis: "theorem",
  operations: ["store.snapshot"],
  runs: 100,
  source: fc.constantFrom(...FIELDS.map(([field]) => field)),
  async check(field, { attempt }) {
    const [, bad, good, remedy] = pick(
      FIELDS,
      FIELDS.findIndex(([name]) => name === field),
    );
    const offer = (value: unknown) =>
      attempt<{ events: Record<string, unknown>[] }>("store.snapshot", {
        events: [
          { ...STUDY, id: "~" },
          { ...(field === "direction" ? OBSERVATION : STUDY), [field]: value },
        ],
      });
    const refusals = (await Promise.all(bad.map(offer))).map(({ refused = "" }, i) => {
      const quoted =
        typeof bad[i] === "number" ? `${bad[i]}` : (JSON.stringify(bad[i]) ?? "missing").slice(0, 20);
      const isClear =
        refused.startsWith(`Event 2: "${field}" is ${quoted}`) &&
        refused.includes(remedy) &&
        refused.length < 300;
      return isTrue(isClear, `${quoted} is refused clearly`, refused);
    });
    const kept = (await Promise.all(good.map(offer))).map(({ output }, i) =>
      identical(output?.events.find(({ id }) => id !== "~")?.[field], good[i]),
    );
    return allOf({ refusals, kept });
  },
});

const PRIOR = {
  coordinates: ["x", "y"],
  mean: [0, 0],
  precision: [
    [1, 0],
    [0, 0],
  ],
};
const SNAPSHOT = { format: 1, events: [STUDY] };

type Case = readonly [input: object, ...mentions: (string | RegExp)[]];

function refusals(id: string, claim: string, operation: string, cases: readonly Case[]) {
  return refusal({
    id,
    claim,
    basis: "theorem",
    operation,
    runs: 10 * cases.length,
    source: fc.constantFrom(...cases),
    input: ([input]) => input,
    mentions: ([, ...mentions]) => mentions,
  });
}

const study = (fields: object) => ({ events: [{ ...STUDY, ...fields }] });

const contradictions = refusals(
  "store.bad-log",
  "A log or an option that makes no sense is refused, with the cause.",
  "store.fold",
  [
    [study({ type: "lift" }), '"type"', "study, observation, retraction"],
    [{ events: [null] }, "Event 1", '"type"'],
    [study({ credibilty: 0.5 }), '"credibilty"', '"credibility"'],
    [study({ se: 0, estimate: "x" }), '"se"', '"estimate"'],
    [study({ start: "2024-02-01", end: "2024-01-31" }), '"end" (2024-01-31) is before "start" (2024-02-01)'],
    [
      study({ start: "2024-01-01", end: "2024-02-01", through: "2024-01-31" }),
      '"through" (2024-01-31) is before "end"',
    ],
    [study({ start: "2024-02-01", through: "2024-01-31" }), '"through"', '"start"'],
    [study({ from: 1 }), '"from"', "both 1"],
    [study({ estimand: "tangent", from: 0.5 }), '"from"', "tangent"],
    [study({ estimand: "tangent", to: 2 }), '"to"', "tangent"],
    [study({ supersedes: "a" }), '"supersedes"'],
    [{ events: [{ type: "retraction", id: "r" }] }, '"target"'],
    [{ events: [STUDY, { ...STUDY, se: 1, note: "n" }] }, "se, note", "another id", "supersede"],
    [{ events: ["b", "a"].flatMap((id) => [1, 2].map((se) => ({ ...STUDY, id, se }))) }, /"a".*"b"/s],
    [{ events: [], asOf: "2024-02-30" }, '"asOf"'],
    [{ events: [], lastDate: "today" }, '"lastDate"'],
    [{ events: [], retention: 1.5 }, '"retention"'],
    [{ events: [STUDY, STUDY], version: 2 }, "version 2", "0 to 1"],
    [{ events: [STUDY], version: 0.5 }, "version 0.5"],
    [{ events: [], from: SNAPSHOT, version: 0 }, "version 0", "1 to 1"],
    [{ events: [], from: { ...SNAPSHOT, format: 2 } }, "format 2", "Upgrade"],
    [{ events: [], prior: { ...PRIOR, coordinates: ["x", "x"] } }, "prior", "distinct"],
    [{ events: [], prior: { ...PRIOR, mean: [0] } }, "prior"],
    [{ events: [], prior: { ...PRIOR, mean: [0, Number.NaN] } }, "prior", "finite"],
    [{ events: [], prior: { ...PRIOR, precision: [[1, 0]] } }, "prior", "2 × 2"],
    [
      {
        events: [],
        prior: {
          ...PRIOR,
          precision: [
            [0, 0],
            [0, -1],
          ],
        },
      },
      '"y"',
      "negative",
    ],
  ],
);

const nearlyParallel = [
  {
    ...along([
      ["x", 1],
      ["y", 1],
    ]),
    se: 1e-7,
  },
  { ...OBSERVATION, id: "b", se: 1 },
  { ...along([["z", 1]]), id: "c" },
];

/** Observations that link this many coordinates through one of them, and are too few to determine any. */
const linking = (size: number) =>
  names(size - 1).map((id) => ({ ...along(["hub", id].map((name) => [name, 1])), id }));

const undetermined = refusals(
  "store.undetermined",
  "Coordinates that the evidence does not determine get no mean.",
  "store.moments",
  [
    [{ events: [OBSERVATION], coordinates: ["y"] }, '"y"'],
    [{ events: [], prior: PRIOR }, "does not determine"],
    [
      {
        events: [
          along([
            ["x", 0.1],
            ["y", 0.3],
          ]),
        ],
        coordinates: ["x"],
      },
      "does not determine",
    ],
    [{ events: nearlyParallel }, "does not determine"],
  ],
);

const tooLinked = property({
  id: "store.solve-limit",
  claim: "A solve past the stated size is refused, and one of just that size is tried.",
  basis: "theorem",
  cost: "slow",
  runs: 1,
  operations: ["store.moments"],
  source: fc.constant(1000),
  async check(limit, { attempt }) {
    const refusalAt = async (size: number) =>
      `${(await attempt("store.moments", { events: linking(size), coordinates: ["hub"] })).refused}`;
    const [within, past] = [await refusalAt(limit), await refusalAt(limit + 1)];
    return [
      isTrue(within.includes("does not determine"), "a solve at the limit is tried", within),
      isTrue(past.includes(`${limit + 1}`) && past.includes(`${limit}`), "one past it is refused", past),
    ];
  },
});

const unreadable = refusals(
  "store.bad-line",
  "A line that is cut short, or from a newer release, is refused.",
  "store.decode",
  [
    [{ line: '{"schema":1,"id"' }, "JSON"],
    [{ line: JSON.stringify({ ...STUDY, schema: 2 }) }, "schema 2", "Upgrade"],
    [{ line: JSON.stringify({ ...STUDY, schema: 1, type: undefined }) }, '"type"'],
    ...["1", 0.5, -1].map((schema): Case => [{ line: JSON.stringify({ ...STUDY, schema }) }, '"schema"']),
  ],
);

const roundTrip = anchor({
  id: "store.round-trip",
  claim: "An event survives its line of JSON, and a line with no schema is upgraded to the current one.",
  basis: "theorem",
  operation: "store.decode",
  mustSucceed: true,
  source: fc.tuple(
    anyEvents().map((events) => events[0]),
    fc.boolean(),
  ),
  input: ([event, bare]) => ({
    line: JSON.stringify(
      bare ? { ...event, type: event.type === "study" ? undefined : event.type } : { schema: 1, ...event },
    ),
  }),
  expect: (output: { event: unknown; line: string }, [event]) => [
    identical(output.event, canonical(event)),
    identical(JSON.parse(output.line), { schema: 1, ...canonical(event) }),
  ],
});

export const validation = [fieldLimits, contradictions, undetermined, tooLinked, unreadable, roundTrip];
