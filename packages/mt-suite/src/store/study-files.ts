import { anchor, close, listOf, real, refusal } from "@mmm/metamorphic";
import fc from "fast-check";

/** Two-sided normal quantiles, from tables. */
const LEVELS = [
  ["0.8", 1.2815515655446004],
  ["90", 1.6448536269514722],
  ["95%", 1.959963984540054],
  ["0.99", 2.5758293035489004],
] as const;

const HEADER = "id,channel,estimate,lift,spend,se,lower,upper,level";

const study = fc.record({
  estimate: real(-1, 5),
  se: real(0.05, 1),
  /** Tools print a hold-out as a fall in sales from a fall in spend. */
  spend: fc.constantFrom(undefined, 20_000, -1500),
  interval: fc.option(fc.constantFrom(...LEVELS), { nil: undefined, freq: 2 }),
  centreOnly: fc.boolean(),
});

type Stated = typeof study extends fc.Arbitrary<infer T> ? T : never;

function row({ estimate, se, spend, interval, centreOnly }: Stated, i: number): unknown[] {
  const [point, error] = [estimate * (spend ?? 1), se * Math.abs(spend ?? 1)];
  const shown = interval && centreOnly ? "" : point;
  const uncertainty = interval
    ? ["", point - interval[1] * error, point + interval[1] * error, interval[0]]
    : [error, "", "", ""];
  return [`s${i}`, "tv", ...(spend ? ["", shown, spend] : [shown, "", ""]), ...uncertainty];
}

const csv = (rows: readonly unknown[][]) => ({ csv: [HEADER, ...rows].join("\n") });

const forms = anchor({
  id: "store.study-forms",
  claim:
    "A result means the same as an estimate or as a lift with its spend, and with a standard error or an interval.",
  basis: "theorem",
  operation: "store.studies",
  mustSucceed: true,
  runs: 60,
  source: listOf(study, 1, 3),
  input: (studies) => csv(studies.map(row)),
  expect: (output: { studies: { estimate: number; se: number }[] }, studies) =>
    close(
      output.studies.map(({ estimate, se }) => [estimate, se]),
      studies.map(({ estimate, se }) => [estimate, se]),
      // The ends of an interval are below 8 in size, so its width is good to some 10⁻¹⁵, as is the quantile.
      { atol: 1e-13 },
    ),
});

/** The cells after the id. */
const BAD_ROWS = [
  "tv,2,,,0,,,",
  "tv,two,,,0.2,,,",
  ",2,,,0.2,,,",
  "tv,,500,,20,,,",
  "tv,2,,,,1,3,",
  "tv,9,,,,1,3,90",
  "tv,,12%,900,3%,,,",
];

const badRows = refusal({
  id: "store.bad-rows",
  claim: "A study file with a bad row gives no study at all, and every bad row is named at once.",
  basis: "theorem",
  operation: "store.studies",
  runs: 60,
  source: fc.tuple(listOf(study, 0, 2), listOf(fc.constantFrom(...BAD_ROWS), 1, 3)),
  input: ([good, bad]) => csv([...good.map(row), ...bad.map((cells, i) => [`bad${i}`, cells])]),
  mentions: ([good, bad]) => bad.map((_, i) => `row ${good.length + i + 2}`),
});

export const studyFiles = [forms, badRows];
