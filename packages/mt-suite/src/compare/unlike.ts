import { allOf, type Expectation, property, refusal } from "@mmm/metamorphic";
import fc from "fast-check";
import { faultless, must } from "../report/read/said.ts";
import { COMPARED, compared, NAMES, small } from "./comparing.ts";
import { baseOf, PERIODS, type Run, sure, withData, within, withTv } from "./edits.ts";

export const unlike = property({
  ...{ ...COMPARED, id: "compare.not-comparable", runs: 2 },
  claim:
    "A part that two runs do not allow is left out with its reason, and the rest of the comparison stands.",
  async check(seed, trial) {
    const base = baseOf(seed, 56);
    const short = within(base, 0, PERIODS);
    const revised = (rows: number) =>
      withData(short, { kpi: short.data.kpi.map((units, row) => (row < rows ? 2 * units : units)) });
    const south = within(short, 0, PERIODS, ["south"]);
    const unmet = { limits: [{ channel: "tv", minSpend: 1e12, maxSpend: 1e12 }] };
    const cases: Record<string, readonly [Run, Run, present: string, reason?: RegExp]> = {
      "half of the KPI is the same": [short, revised(PERIODS), "advice accuracy explanation"],
      "less is": [short, revised(PERIODS + 1), "advice explanation", /same KPI/],
      "a gap follows the first run": [
        short,
        within(base, PERIODS + 1, 30),
        "",
        /share no period.*"new" lacks the period.*"old".*share no rows/,
      ],
      "the later run lacks a region": [
        short,
        within(base, 0, 15, ["north"]),
        "",
        /different regions.*"new" lacks some of the regions of "old"/,
      ],
      "the regions are others": [
        within(short, 0, PERIODS, ["north"]),
        // Regions may be given one budget, and still be different markets.
        withData(south, { channels: within(short, 0, PERIODS, ["north"]).data.channels }),
        "",
        /different regions.*same KPI.*share no rows/,
      ],
      "a region is renamed": [south, withData(south, { geos: ["east"] }), "advice", /same KPI/],
      "the limits cannot be met": [
        short,
        { ...short, plan: unmet },
        "accuracy explanation",
        /not compared\. \S/,
      ],
      "the later run comes first, a year on": [base, within(base, 0, 53), "advice forecast explanation"],
      "a channel is measured otherwise in it": [
        withTv(short, { exposure: short.data.channels[0].spend }),
        within(base, 0, 15),
        "advice forecast",
      ],
      "it has more columns": [
        withData(short, { organic: [], controls: [], channels: short.data.channels.slice(0, 1) }),
        within(base, 0, 15),
        "advice forecast",
      ],
    };
    const results: Expectation[] = [];
    for (const [name, [first, second, present, reason]] of Object.entries(cases)) {
      // An explanation of several causes refits.
      const explain = present.includes("explanation") || /no rows/.test(`${reason}`);
      const { pair, comparison, sound } = await compared(trial, [first, second], seed, explain);
      const found = (["advice", "accuracy", "forecast", "explanation"] as const)
        .filter((part) => pair[part])
        .join(" ");
      const faults = [
        ...must(
          found === present && (reason?.test(pair.notes.join(" ")) ?? true),
          `it has ${found}, and the notes ${pair.notes}`,
        ),
        ...must(
          !second.plan ||
            (/^"new" has no plan\. \S/.test(comparison.warnings[0]) &&
              /nothing to explain/.test(`${pair.explanation?.finding}`)),
          "a run without a plan is not said to have none",
        ),
        ...must(
          /because the market does/.test(pair.notes.join()) === /different regions/.test(`${reason}`),
          "returns are said to be of different markets just where they are",
        ),
        ...must(
          !pair.accuracy || pair.accuracy.rows === (second.plan ? 2 : 1) * PERIODS,
          "rows with another KPI are scored",
        ),
      ];
      results.push(allOf({ [name]: [sound, faultless(faults)] }));
    }
    return results;
  },
});

const REFUSED = {
  alone: [/two runs/],
  "in other units": [/is money in "old" and a count in "new"/],
  "with other channels": [/"old" and "new".*no channel/],
};

export const refused = refusal({
  ...{ id: "compare.refusals", basis: "theorem", cost: "slow", runs: 30, operation: "compare.draws" },
  claim:
    "One run alone, a KPI in money against a count, and runs with no channel in common are refused, by their names.",
  source: fc.constantFrom(...(Object.keys(REFUSED) as (keyof typeof REFUSED)[])),
  input(kind) {
    const base = small(1);
    const renamed = withData(base, {
      channels: base.data.channels.map((own) => ({ ...own, name: `${own.name} ads` })),
    });
    const others = {
      alone: [],
      "in other units": [{ ...base, spec: { ...base.spec, kpiUnit: "count" as const } }],
      "with other channels": [renamed],
    }[kind];
    return { runs: [base, ...others].map((run, i) => ({ ...sure(run, 1), name: NAMES[i] })) };
  },
  mentions: (kind) => REFUSED[kind],
});
