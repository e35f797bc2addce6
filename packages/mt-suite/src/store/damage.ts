import { allOf, anchor, identical, isTrue, pick, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { anyEvents } from "./events.ts";
import type { Outcome } from "./ledger.ts";

/** Damage to a ledger of `n` events around version `k`, and the first thing that a check must say of it. */
const DAMAGE: readonly ((k: number, n: number) => readonly [damage: object, finding: string])[] = [
  (k) => [{ lose: [k] }, `Version ${k} is missing`],
  (_, n) => [{ lose: [n] }, `Version ${n} is missing`],
  () => [{ lose: [1, 2] }, "Versions 1 to 2 are missing"],
  (_, n) => [{ lose: [n - 1, n] }, `Versions ${n - 1} to ${n} are missing`],
  ...["body", "id", "recordedAt", "hash"].map(
    (field) => (k: number) => [{ edit: k, field }, `Version ${k} (`] as const,
  ),
  () => [{ head: "lost" }, "newest version is missing"],
  (_, n) => [{ head: "edited" }, `Version ${n} is not the one`],
  (_, n) => [{ head: "rewound" }, `Version ${n} was added`],
  () => [{ head: "newer" }, "newer release"],
];

const detected = anchor({
  id: "store.damage",
  claim:
    "A check finds and names any changed or missing event, the last one included, and such a ledger is never read.",
  basis: "theorem",
  operation: "store.ledger",
  source: fc.tuple(anyEvents(3), fc.nat(7), fc.nat(DAMAGE.length - 1)).map(([events, k, kind]) => {
    const [damage, finding] = pick(DAMAGE, kind)(1 + (k % events.length), events.length);
    return { events, damage, finding };
  }),
  input: ({ events, damage }) => ({
    storage: "memory",
    steps: [
      { do: "append", events },
      { do: "damage", damage },
      { do: "check" },
      { do: "events" },
      { do: "append", events: [{ type: "retraction", id: "new", target: "a" }] },
    ],
  }),
  expect([, , checked, read, appended]: Outcome[], { finding }) {
    const findings = checked.check?.problems ?? [`${checked.refused}`];
    const isHeadless = /newe|added/.test(finding);
    return allOf({
      check: isTrue(
        findings.length <= 2 && !!findings[0]?.includes(finding),
        `it says "${finding}"`,
        findings,
      ),
      read: isTrue(
        !!read.refused?.includes(finding) && /backup|Upgrade/.test(read.refused),
        "it is refused, with a remedy",
        read,
      ),
      append: isTrue(
        !isHeadless || /backup|Upgrade/.test(`${appended.refused}`),
        "nothing is added to a head in doubt",
        appended,
      ),
    });
  },
});

const NONE = /^There is no ledger/;
const FOREIGN = /not a database.*made as a ledger/;

/** What is at the path, and what opening it gives without and with leave to create: a version or a refusal. */
const OPENINGS = [
  ["nothing", NONE, 0],
  ["an empty file", NONE, 0],
  ["no folder", NONE, /ENOENT.*folder exists/],
  ["a text file", FOREIGN, FOREIGN],
  ["a ledger", 1, 1],
] as const;

const opening = anchor({
  id: "store.open",
  claim:
    "A ledger is made only on request: a mistyped name is refused, not read as empty, and another file is left alone.",
  basis: "theorem",
  cost: "slow",
  runs: 60,
  operation: "store.open",
  source: fc.tuple(fc.constantFrom(...OPENINGS), fc.boolean()),
  input: ([[found], create]) => ({ found, create: create || undefined }),
  expect(output: { version?: number; refused?: string; exists: boolean }, [[found, read, written], create]) {
    const expected = create ? written : read;
    if (typeof expected === "number") return identical(output, { version: expected, exists: true });
    return [
      isTrue(
        !!output.refused?.includes("ledger.db") && expected.test(output.refused),
        `it says ${expected}`,
        output,
      ),
      identical(output.exists, found.endsWith("file")),
    ];
  },
});

/** These URLs are only ever shown, and never opened. */
const PLACE = "/ledgers";

/** A location with a place for a password, and how it is shown; nothing, where it must be refused. */
const LOCATIONS: readonly (readonly [location: string, shown?: string])[] = [
  [`postgres://ann:*@${PLACE}`, `postgres://ann@${PLACE}`],
  [`POSTGRESQL://ann:*@${PLACE}?sslmode=require`, `POSTGRESQL://ann@${PLACE}`],
  [`postgres://${PLACE}?password=*`, `postgres://${PLACE}`],
  [`postgres://${PLACE}?sslmode=require&sslpassword=*`, `postgres://${PLACE}`],
  ...["localhost", "localhost:5432", "[::1]", `[::1]:5432${PLACE}`].flatMap((place) => [
    [`postgres://ann:*@${place}`, `postgres://ann@${place}`] as const,
    [`postgres://ann@${place}?password=*`, `postgres://ann@${place}`] as const,
  ]),
  [`postgres:${PLACE}?pass=*`],
  [`ann:/*@${PLACE}`],
  [`postgres:/ann:*@${PLACE}`],
  [` postgres:${PLACE}?pass=*`],
  [`mysql://${PLACE}?key=*`],
  [`jdbc:postgres://${PLACE}?key=*`],
  [`ann:*@${PLACE}`],
  ["user=ann password = *"],
  ["password=*"],
];

const PATHS = [
  "ledger.db",
  "a@b/postgres:1.db",
  "C:\\Users\\a@b\\ledger.db",
  "d:/a@b/ledger.db",
  "postgres.db",
];

const secrets = property({
  id: "store.password",
  claim:
    "A password never shows in a ledger's name or in a refusal, however it is written. A path is shown as it is.",
  basis: "theorem",
  operations: ["store.name"],
  runs: 400,
  source: fc.record({
    form: fc.constantFrom(...LOCATIONS),
    start: fc.constantFrom("hunter", "7777"),
    mark: fc.constantFrom("", "!", "%2F", "%40", ":", "@", "/", "?", "#"),
    path: fc.constantFrom(...PATHS),
  }),
  async check({ form: [location, shown], start, mark, path }, { attempt }) {
    const nameOf = (location: string) => attempt<{ name: string }>("store.name", { location });
    const { output, refused } = await nameOf(location.replace("*", `${start}${mark}swordfish`));
    const mayRefuse = !shown || /[@/?#]/.test(mark);
    return allOf({
      secret: isTrue(
        !/hunter|7777|swordfish/.test(output?.name ?? `${refused}`),
        "no part of the password shows",
        output ?? refused,
      ),
      name: output
        ? identical(output.name, shown)
        : isTrue(
            mayRefuse && /postgres:\/\/.*PGPASSWORD/.test(refused),
            "only a malformed one is refused, with the form to use",
            refused,
          ),
      path: identical((await nameOf(path)).output, { name: path }),
      blank: isTrue(!!(await nameOf(" ")).refused?.includes("no name"), "a blank is refused"),
    });
  },
});

export const damage = [detected, opening, secrets];
