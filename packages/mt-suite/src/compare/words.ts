import type { Comparison, PlanRequest } from "@mmm/core";
import {
  allOf,
  close,
  type Expectation,
  identical,
  inconclusive,
  isTrue,
  property,
  randomFrom,
  refusal,
  seeds,
  type Trial,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { faultless, must } from "../report/read/said.ts";
import { diceFor } from "../results/cases/recipe.ts";
import { plausibleDraw } from "../robust/markets.ts";
import { scaled } from "../robust/scales.ts";
import type { Draw } from "../robust/types.ts";
import { times } from "../sampler/targets.ts";
import { baseOf, editsOf, PERIODS, type Run, sure, withData, within, withTv } from "./edits.ts";
import { findingFaults, reads } from "./findings.ts";
import { noise } from "./monte-carlo.ts";

const COMPARED = {
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  operations: ["compare.draws"],
  source: seeds(),
} as const;
const NAMES = ["old", "new", "newer"];

/** A comparison of some runs, and whether its sentences and notes agree with its figures. */
async function compared({ call }: Trial, given: readonly Run[], seed: number, explain?: boolean) {
  const runs = given.map((run, i) => ({ ...sure(run, seed + i), name: NAMES[i] }));
  const comparison = await call<Comparison>("compare.draws", { runs, explain });
  return { comparison, pair: comparison.pairs[0], sound: faultless(findingFaults(comparison, runs)) };
}

const restated = (run: Run): Run => ({ ...run, spec: { ...run.spec, kpiUnit: "money" } });

const named = property({
  ...{ ...COMPARED, id: "compare.named-differences", runs: 2 },
  claim:
    "Each difference between two runs' inputs is stated once, with its rows, its column or its setting and both values. What leaves the meaning as it was is none.",
  async check(seed, trial) {
    const results: Expectation[] = [];
    for (const [edit, [first, second, ...said]] of Object.entries(editsOf(baseOf(seed)))) {
      const { pair, sound } = await compared(trial, [first, second], seed);
      const texts = said.flatMap(([, own], i) => reads("it", pair.differences[i]?.what, own));
      results.push(
        allOf({
          [edit]: [
            identical(
              pair.differences.map(({ kind }) => kind),
              said.map(([kind]) => kind),
            ),
            faultless(texts),
            sound,
          ],
        }),
      );
    }
    return results;
  },
});

/** Draws whose returns have these means and sds exactly. */
function returning(
  run: Run,
  seed: number,
  shapes: readonly (readonly [mean: number, sd: number])[],
  count = 240,
  held = 1,
): Run {
  const draw = plausibleDraw(scaled(run), randomFrom(seed));
  const steps = noise(count / held, randomFrom(seed));
  const at = (d: number): Draw => ({
    ...draw,
    media: draw.media.map((own, c) => ({
      ...own,
      roi: shapes[c] ? shapes[c][0] + shapes[c][1] * steps[Math.floor(d / held)] : own.roi,
    })),
  });
  return { ...run, draws: times(count, at) };
}

const small = (seed: number) =>
  withData(within(baseOf(seed), 0, 8, ["north"]), { organic: [], controls: [] });

const moves = property({
  ...{ ...COMPARED, id: "compare.moves-in-words", runs: 24 },
  claim:
    "A return is said to have risen, fallen or become more or less certain, by its own figures. Runs of the same input have not changed, whatever their draws.",
  async check(seed, trial) {
    const { oneOf, below } = diceFor({ seed }, "moves");
    const later = times(2, () =>
      oneOf<readonly [number, number]>([10, 1], [13, 1], [8, 1], [10.9, 1], [9.1, 1], [10, 0.4], [10, 2.2]),
    );
    const base = small(seed);
    const [before, second] = [
      returning(base, seed, [
        [10, 1],
        [10, 1],
      ]),
      returning(base, seed, later),
    ];
    const isSame = below(5) === 0;
    const defects = oneOf([], [], ["one.flag", "other.flag"]);
    const { pair, sound } = await compared(
      trial,
      [
        { ...before, defects },
        { ...(isSame ? second : restated(second)), converged: below(3) > 0, defects },
      ],
      seed,
    );
    return [
      sound,
      close(
        pair.returns.map(({ sds }) => sds),
        later.map(([mean]) => mean - 10),
        { atol: 1e-9, rtol: 0.003 },
      ),
      identical(
        pair.returns.map(({ spread }) => [
          spread.beyondError,
          Math.sign(Math.round(spread.change * 1e6)) + 0,
        ]),
        later.map(([, sd]) => [sd !== 1, Math.sign(sd - 1)]),
      ),
    ];
  },
});

/** Student's quantile from the normal one, by Cornish and Fisher's expansion. */
const student = (z: number, nu: number) =>
  z +
  (z ** 3 + z) / (4 * nu) +
  (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * nu ** 2) +
  (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * nu ** 3);

const threshold = property({
  ...{ ...COMPARED, id: "compare.threshold", runs: 4 },
  claim:
    "A return has moved once it passes Student's quantile, for its stretches of independent draws and for half of 1% over all of a comparison's tests. So has a part of an explanation.",
  conditions:
    "The product's approximation of the quantile and the suite's agree to 1% from 7 degrees of freedom on.",
  async check(seed, trial) {
    const base = small(seed);
    const at = (shifts: readonly number[]) =>
      returning(
        base,
        seed,
        shifts.map((shift) => [10 + shift, 1]),
        160,
        seed % 2 ? 2 : 4,
      );
    const first = at([0, 0]);
    const { mcse } = (await compared(trial, [first, first], seed)).pair.returns[0].mean;
    // Each run has half of the variance, and an effective draw in six is an independent stretch.
    const freedom = 2 * Math.max(2 / mcse ** 2 / 6, 2);
    const about = (z: number) => restated(at([0.97, 1.03].map((part) => part * mcse * student(z, freedom))));
    if (freedom < 7) return inconclusive("The draws have too few stretches.");
    // The normal scores of 0.005 over 4, 8 and 2 two-sided tests.
    const one = await compared(trial, [first, about(3.2272)], seed);
    const two = await compared(trial, [first, about(3.4205), about(3.4205)], seed);
    const explained = await compared(trial, [first, about(3.0233)], seed, true);
    const { channels = [], finding, refits } = explained.pair.explanation ?? {};
    return [
      [one, two, explained].map(({ sound }) => sound),
      [one.pair, ...two.comparison.pairs].map(({ returns }) =>
        identical(
          returns.map(({ changed }) => changed),
          [false, true],
        ),
      ),
      identical(
        [refits, channels.map(({ parts }) => parts.map(({ cause, beyondError }) => [cause, beyondError]))],
        [0, [[["settings", false]], [["settings", true]]]],
      ),
      faultless(reads("the explanation", finding, /is settings for search\.$/)),
    ];
  },
});

const question = property({
  ...{ ...COMPARED, id: "compare.one-question", runs: 16 },
  claim:
    "Both runs plan for the later one's request, over the last year that both saw and the channels that both have. Each gain is that of the run's own plan, less any extra spend at the goal's price.",
  async check(seed, trial) {
    const { oneOf, between, below } = diceFor({ seed }, "request");
    const periods = oneOf(PERIODS, PERIODS, 56);
    const [base, max] = [baseOf(seed, periods), between(1.05, 1.2)];
    const { dates, channels } = base.data;
    const isShort = below(3) === 0;
    const window = below(3) === 0 ? { start: dates[2], end: dates[7] } : undefined;
    const goal = oneOf<PlanRequest>(
      {},
      {},
      { profit: true },
      { marginalRoi: between(0.5, 1.5) },
      { byRegion: true },
    );
    const limits = [
      { channel: "tv", min: 0.97, max: 1.02 },
      ...(isShort ? [{ channel: "radio", max: 1.1 }] : []),
    ];
    const plan: PlanRequest = {
      ...goal,
      min: 2 - max,
      max,
      window,
      limits,
      ...(isShort && { costs: [{ channel: "radio", multiple: 2 }] }),
    };
    const second = isShort
      ? withData(base, { channels: [...channels, { ...channels[0], name: "radio" }] })
      : restated(base);
    const first = withTv(base, { spend: channels[0].spend.map((spend) => 1.004 * spend) });
    const {
      comparison,
      pair: { advice },
      sound,
    } = await compared(trial, [first, { ...second, plan }], seed);
    if (!advice) return isTrue(false, "the plans are compared");
    const [from, to] = window ? [2, 7] : [Math.max(periods - 52, 0), periods - 1];
    const spent = channels.map(({ spend }) =>
      sum(spend.filter((_, row) => row % periods >= from && row % periods <= to)),
    );
    const own = comparison.runs[1].plan;
    const price = goal.profit ? 1 : (goal.marginalRoi ?? 0);
    const scale = { atol: 1e-6 * spent[0] };
    const isWithin = (multiple: number, c: number) =>
      multiple >= [0.97, 2 - max][c] - 1e-6 && multiple <= [1.02, max][c] + 1e-6;
    return allOf({
      sound,
      window: identical([advice.window.start, advice.window.end], [dates[from], dates[to]]),
      current: close(
        advice.channels.map(({ current }) => current),
        spent,
        scale,
      ),
      limits: isTrue(
        advice.channels.every(({ planned }, c) => planned.every((spend) => isWithin(spend / spent[c], c))),
        "both plans keep them",
        advice.channels,
      ),
      "a run's own regret": isTrue(
        advice.regret.every((regret) => regret >= -scale.atol),
        "is not negative",
        advice.regret,
      ),
      gain:
        isShort || !own
          ? []
          : [
              close(advice.gain[1], own.gain.mean - price * (own.budget - sum(spent)), scale),
              close(
                advice.channels.map(({ planned }) => planned[1]),
                own.channels.map(({ planned }) => planned),
                scale,
              ),
            ],
    });
  },
});

const unlike = property({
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

const refused = refusal({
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

const steps = property({
  ...{
    ...COMPARED,
    id: "compare.steps",
    cost: "refit",
    runs: 2,
    operations: ["compare.draws", "fit.posterior"],
  },
  claim:
    "An explanation refits once for each cause but the last, on the rows and columns that the step has, with the studies that they allow. It names each return's largest cause.",
  async check(seed, trial) {
    const base = withData(baseOf(seed), { organic: [], controls: [] });
    // The basic model would not look at the spend before the first row.
    const plain = { ...base, spec: { ...base.spec, parts: { history: true } } };
    const study = (channel: string, geos?: string[]) => ({
      quantity: { channel, geos, estimand: "secant", from: 0, to: 1 } as const,
      estimate: 2,
      precision: 1,
    });
    const history = (run: Run, values: number[]) =>
      withData(run, { history: { periods: 1, exposure: [{ name: "tv", values }] } });
    const kept = history(within(plain, 1, PERIODS, ["north"]), [7e4]);
    const first = {
      ...history(plain, [5e4, 6e4]),
      spec: { ...plain.spec, channels: [{ name: "search", maxLag: 0 }] },
      evidence: [study("tv"), study("tv", ["north"]), study("tv", ["north", "south"]), study("search")],
    };
    const second = { ...withData(kept, { channels: kept.data.channels.slice(0, 1) }), seed: 3 };
    const {
      comparison,
      pair: { explanation },
      sound,
    } = await compared(trial, [first, second], seed, true);
    const between = [
      { ...first, data: kept.data, evidence: first.evidence.toSpliced(2, 1) },
      { ...second, evidence: first.evidence.slice(0, 2) },
    ];
    const means = [Number(comparison.channels[0].roi[0]?.mean)];
    for (const run of between) {
      const { draws } = await trial.call<{ draws: Draw[] }>("fit.posterior", {
        ...run,
        seed: 3,
        chains: 1,
        warmup: 300,
        draws: 4,
      });
      means.push(sum(draws.map(({ media }) => media[0].roi)) / 4);
    }
    means.push(Number(comparison.channels[0].roi[1]?.mean));
    const [{ parts = [] } = {}, ...others] = explanation?.channels ?? [];
    const [largest] = parts
      .filter(({ beyondError }) => beyondError)
      .sort((a, b) => Math.abs(b.change) - Math.abs(a.change));
    return [
      sound,
      identical(
        [explanation?.refits, others, parts.map(({ cause }) => cause)],
        [2, [], ["dropped-rows", "settings", "studies"]],
      ),
      close(
        parts.map(({ change }) => change),
        means.slice(1).map((mean, i) => mean - means[i]),
        { atol: 1e-9 },
      ),
      faultless(
        reads("it", explanation?.finding, [
          largest ? `${largest.cause.replace("-", " ")} for tv.` : /^No cause/,
          2,
          2,
          /not converge/,
        ]),
      ),
    ];
  },
});

export const inWords = [named, moves, threshold, question, unlike, refused, steps];
