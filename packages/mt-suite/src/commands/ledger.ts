import { allOf, identical, property, seeds, type Trial } from "@mmm/metamorphic";
import { dayOf } from "../calendar.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { argsOf, COMMANDS, jsonOf, type Printed, type Ran } from "../results/commands/running.ts";
import { compared } from "../results/oracle/expected.ts";
import { readerOf } from "../results/shown/reader.ts";
import { has } from "./projects.ts";

const Z95 = 1.6448536269514722;

type Step = readonly [
  words: string,
  options: Parameters<typeof argsOf>[0],
  judge?: (printed: Printed) => Parameters<typeof allOf>[0][string],
  code?: number,
];

/** Runs `mmm ledger` for each step in turn, and judges what it prints. */
async function told({ call }: Trial, steps: readonly Step[]) {
  const commands = steps.map(([words, options]) => [
    "ledger",
    ...words.split(" "),
    ...argsOf({ ledger: "./ledger.db", ...options }),
  ]);
  const { printed } = await call<Ran>("results.commands", { files: {}, commands });
  return steps.map(([words, , judge, code = 0], i) =>
    allOf({
      [`step ${i + 1}, ${words}`]: [
        { ...identical(printed[i].code, code), what: printed[i].stderr },
        judge?.(printed[i]) ?? [],
      ],
    }),
  );
}

const says =
  (words: string, warning?: string) =>
  ({ stdout, stderr }: Printed) => [
    has(stdout, words),
    warning ? has(stderr, warning) : has(stderr, "warning", false),
  ];
const refuses = (words: string) => [({ stderr }: Printed) => has(stderr, words), 2] as const;
const gives = (expected: unknown) =>
  [{ json: true }, ({ stdout }: Printed) => compared(jsonOf(stdout), expected)] as const;

const LEDGER = { ...COMMANDS, basis: "theorem", runs: 4, source: seeds() } as const;

export const corrections = property({
  ...LEDGER,
  id: "commands.ledger-corrections",
  claim:
    "A correction keeps every field that it does not give, and takes the next version's name. Each command is safe to repeat, refuses what would count a study twice, and says what counts again.",
  check(seed, trial) {
    const { between } = diceFor({ seed }, "studies");
    const [estimate, se, other, spend] = [between(1, 3), between(0.1, 0.5), between(1, 3), between(100, 900)];
    const kept = {
      channel: "tv",
      start: "2024-01-01",
      end: "2024-02-04",
      credibility: between(0.3, 1),
      note: "Kept",
    };
    const first = { ...kept, id: "a", estimate, se };
    return told(trial, [
      ["add", first, says('Added "a". ./ledger.db is at version 1')],
      ["add", first, says("Added nothing; 1 study already there. ./ledger.db is at version 1")],
      ["supersede a", { id: "b" }, ...refuses("Say what the correction changes")],
      ["supersede a", { estimate: other }, says('Added "a-v2" in place of "a"')],
      ["supersede a", { estimate: other }, says("already there")],
      ["show a-v2", ...gives({ study: { ...kept, estimate: other, se, supersedes: "a" }, status: "counts" })],
      ["supersede a", { estimate: other + 1, id: "c" }, ...refuses("no longer counts")],
      ["retract a", {}, ...refuses("Retract the correction first")],
      ["supersede a-v2", { se: 2 * se, id: "a" }, ...refuses('"a" is taken')],
      [
        "supersede a-v2",
        { lower: other - 2 * se * Z95, upper: other + 2 * se * Z95, level: 90 },
        says('"a-v3"'),
      ],
      ["show a-v3", ...gives({ study: { ...kept, estimate: other, se: 2 * se } })],
      ["supersede a-v3", { lift: estimate * spend, spend }, ...refuses("se")],
      ["supersede a-v3", { lift: estimate * spend, spend, se: 3 * se * spend }, says('"a-v4"')],
      ["show a-v4", ...gives({ study: { ...kept, estimate, se: 3 * se } })],
      [
        "retract a-v4",
        { reason: "Wrong" },
        says(
          'the retraction of "a-v4". ./ledger.db is at version 5',
          '"a-v3", which it corrected, counts again',
        ),
      ],
      ["retract a-v4", { reason: "Still wrong" }, says("1 event already there. ./ledger.db is at version 5")],
      ["show a-v3", ...gives({ status: "counts", history: [{ version: 3 }, { version: 4 }] })],
      ["add", { ...first, id: "z" }],
      ["retract z", {}, says("version 7")],
      ["add", { ...first, id: "z" }, says("already there", '"z" was retracted, and stays so')],
      ["retract a-v", {}, ...refuses("Did you mean")],
      ["export", { out: "./all.jsonl" }, ({ stderr }) => has(stderr, "Wrote 7 events")],
      ["add", { ...first, ledger: "./other.db" }],
      ["supersede a", { estimate: other + 1, id: "rival", ledger: "./other.db" }],
      [
        "import ./all.jsonl",
        { ledger: "./other.db" },
        says("Added 6 events; 1 event already there. ./other.db is at version 8", "does not count"),
      ],
      ["check", { ledger: "./other.db" }, says("is sound: 8 events", "does not count")],
    ]);
  },
});

export const views = property({
  ...LEDGER,
  id: "commands.ledger-views",
  claim:
    "`list` and `show` print each study's own figures and its weight, and what the studies of each quantity say together. Those of one pool are widened by the spread between them.",
  check(seed, trial) {
    const { between } = diceFor({ seed }, "studies");
    const view = { asOf: "2025-01-01", retention: between(0.3, 0.9) };
    const dates = { start: "2024-01-01", end: "2024-02-04" };
    const [a, b, c, d] = [1, 2, 1, 5].map((least) => ({
      estimate: least + between(0, 1),
      se: between(0.1, 0.5),
    }));
    const [credibility, to] = [between(0.3, 0.9), 1.5];
    const aged = view.retention ** ((dayOf(view.asOf) - dayOf(dates.end)) / 365.25);
    const precisions = [(aged * credibility) / a.se ** 2, aged / b.se ** 2];
    const precision = precisions[0] + precisions[1];
    const together = {
      estimate: (precisions[0] * a.estimate + precisions[1] * b.estimate) / precision,
      se: 1 / Math.sqrt(precision),
    };
    // DerSimonian and Laird's estimate, for two studies.
    const tau2 = ((c.estimate - d.estimate) ** 2 - c.se ** 2 - d.se ** 2) / 2;
    const [wideC, wideD] = [c, d].map(({ se }) => se ** 2 + tau2);
    const pooled = {
      estimate: (c.estimate * wideD + d.estimate * wideC) / (wideC + wideD),
      se: Math.sqrt((wideC * wideD) / (wideC + wideD)),
    };
    const reading =
      (read: (reader: ReturnType<typeof readerOf>) => void) =>
      ({ stdout }: Printed) => {
        const reader = readerOf("mmm ledger", stdout);
        read(reader);
        return reader.comparisons;
      };
    const [when, raised] = [
      [dates.start, dates.end],
      "radio spend ×1 to ×1.5, against usual spend, east and north",
    ];
    const uplift = { channel: "radio", from: 1, to, relativeTo: "usual", geos: "east,north", pool: "p" };
    return told(trial, [
      ["add", { id: "a", channel: "tv", ...a, ...dates, credibility }],
      ["add", { id: "b", channel: "tv", ...b, ...dates }],
      ["add", { id: "c", ...uplift, ...c }],
      ["add", { id: "d", ...uplift, ...d }],
      ["add", { id: "e", channel: "tv", ...a, estimand: "validation", start: dates.start }],
      [
        "list",
        view,
        reading((read) => {
          read.says("Version #, as of #", 5, view.asOf);
          read.table("id channel measures", [
            ["a tv hold-out,", when, a.estimate, a.se, aged * credibility],
            ["b tv hold-out,", when, b.estimate, b.se, aged],
            [`c ${raised}`, c.estimate, c.se, 1],
            [`d ${raised}`, d.estimate, d.se, 1],
            ["e tv hold-out, from", dates.start, a.estimate, a.se, 0],
          ]);
        }),
      ],
      [
        "list",
        { json: true },
        gives({ studies: [...Array(4).fill({ status: "counts" }), { status: "compared" }] })[1],
      ],
      [
        "show",
        view,
        reading((read) => {
          read.table("channel measures", [
            ["tv hold-out,", when, together.estimate, together.se],
            [raised, pooled.estimate, pooled.se],
          ]);
          read.table("pool estimate", [["p", pooled.estimate, pooled.se, Math.sqrt(tau2)]]);
        }),
      ],
      [
        "show c",
        view,
        reading((read) => read.says("counts, with weight # and a pooled se of #", 1, Math.sqrt(wideC))),
      ],
      ["show a", view, reading((read) => read.says("counts, with weight #", aged * credibility))],
      ["list", { atVersion: 5 }, says("Version 5")],
      ["list", { atVersion: 6 }, ...refuses("no version 6")],
      ["list", { atVersion: 0 }, says("No studies")],
    ]);
  },
});
