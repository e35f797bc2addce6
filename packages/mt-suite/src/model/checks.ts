import { anchor, identical, logReal, randomFrom, real, withinErrors } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { times } from "../sampler/targets.ts";
import { marketOf, recipes } from "./markets.ts";

const DRAWS = 2000;
const logNormal = (x: number, mean: number, variance: number) =>
  -((x - mean) ** 2 / variance + Math.log(2 * Math.PI * variance)) / 2;

const leaveOut = anchor({
  id: "model.leave-out",
  claim: "PSIS-LOO gives the exact leave-one-out density of a normal mean.",
  conditions: "The row has at most a fifth of the weight, so the importance ratios have a finite variance.",
  basis: "statistical",
  cost: "slow",
  operation: "model.leaveOut",
  source: fc.record({ others: fc.integer({ min: 4, max: 10 }), y: real(1, 2.5) }),
  // The other rows put the mean at Normal(0, 1/others), and each row has variance 1.
  input: ({ others, y }, seed) => {
    const { normal } = randomFrom(seed);
    return {
      logLikelihood: times(DRAWS, () => logNormal(y, y / (others + 1) + normal() / Math.sqrt(others + 1), 1)),
    };
  },
  expect: ({ elpd }: { elpd: number }, { others: n, y }) => {
    // The ratios' second moment is ∫ p₋²/p of the two Gaussian posteriors, and their relative variance is that less 1.
    const second = (n / Math.sqrt(n * n - 1)) * Math.exp((n * y * y) / (n * n - 1));
    return withinErrors(elpd, logNormal(y, 0, 1 + 1 / n), Math.sqrt((second - 1) / DRAWS));
  },
});

const absurdPrior = anchor({
  id: "model.prior-warning",
  claim:
    "A KPI whose money is far below or far above the spend gets a warning, unless it is declared a count.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation: "model.priorWarnings",
  source: fc.record({
    recipe: recipes({ options: fc.constantFrom([], [], ["count" as const]) }),
    kpiOverSpend: fc.oneof(logReal(0.001, 1), logReal(2, 1000), logReal(2000, 1e6)),
  }),
  input: ({ recipe, kpiOverSpend }) => {
    const { model } = marketOf(recipe);
    const { kpi, channels } = model.data;
    const value = (kpiOverSpend * sum(channels.flatMap(({ spend }) => spend))) / sum(kpi);
    return { ...model, data: { ...model.data, kpiValue: kpi.map(() => value) } };
  },
  expect: (warnings: string[], { recipe, kpiOverSpend }) =>
    identical(
      warnings.length,
      Number(recipe.options.length === 0 && (kpiOverSpend < 1.5 || kpiOverSpend > 1500)),
    ),
});

export const checks = [leaveOut, absurdPrior];
