import type { ChannelResult, Forecast, Plan, Quantity, ReturnsPeriod } from "@mmm/core";
import { allOf, anchor, close, identical, property, randomFrom, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { baselineOf, scaled, scaleOf } from "../model/definition.ts";
import { quantityOf } from "../model/markets.ts";
import { mean, times } from "../sampler/targets.ts";
import { brought, costsOf, type Funnel, following, measured, observed, placeOf } from "./definition.ts";
import { costsIn, funnelOf, type Recipe, recipes, unlinked, withStrength } from "./funnels.ts";

/** Sums of a few dozen terms, and differences of them that keep at least a thousandth of their size. */
const ROUNDING = { rtol: 1e-9, atol: 1e-9 };

/** In each draw, the exposure and the money that every channel loses when one has none. */
function without(funnel: Funnel, c: number) {
  const before = observed(funnel);
  return funnel.draws.map((_, draw) => {
    const after = following(funnel, draw, new Map([[c, before[c].map(() => 0)]]));
    const [was, left] = [before, after].map((own) => brought(funnel, draw, own));
    return before.map((own, d) => ({
      spend: sum(own.map((value, row) => (value - after[d][row]) * costsOf(funnel, d)[row])),
      money: sum(was[d]) - sum(left[d]),
    }));
  });
}

const totalReturn = anchor({
  id: "funnel.total-return",
  claim:
    "A driver's total return is all the money lost without it, link by link in each draw, over its own spend.",
  conditions: "Only a driver has one, and its months add up to it. Each draw has its own links.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.returns",
  source: recipes(),
  input: funnelOf,
  expect({ channels, months }: { channels: ChannelResult[]; months: ReturnsPeriod[] }, recipe) {
    const funnel = funnelOf(recipe);
    return channels.flatMap(({ name, spend, totalRoi, drives = [] }, c) => {
      const isDriver = funnel.links.some(({ draws }) => draws[0].some((driver) => driver.name === name));
      if (!isDriver || !totalRoi) return identical([totalRoi !== undefined, drives.length], [isDriver, 0]);
      const lost = without(funnel, c);
      const total = scaleOf(lost.map((own) => sum(own.map(({ money }) => money)) / spend));
      const meanOf = (driven: string, key: "spend" | "money") =>
        mean(lost.map((own) => own[placeOf(funnel, driven)][key]));
      const byMonth = months.map(({ channels: own }) => own[c]);
      return allOf({
        mean: close(totalRoi.mean, total.mean, ROUNDING),
        // A summary's sd has the divisor n − 1.
        sd: close(totalRoi.sd, total.sd * Math.sqrt(recipe.draws / (recipe.draws - 1)), ROUNDING),
        drives: close(
          drives.map((own) => [own.spend.mean, own.contribution.mean]),
          drives.map((own) => [meanOf(own.name, "spend"), meanOf(own.name, "money")]),
          ROUNDING,
        ),
        ...(byMonth.every((own) => own.spend > 0) && {
          months: close(
            sum(byMonth.map((own) => own.spend * (own.totalRoi?.mean ?? 0))),
            total.mean * spend,
            ROUNDING,
          ),
        }),
      });
    });
  },
});

/** A study of tv, which drives in every shape. */
function studyOf(funnel: Funnel, seed: number): Quantity {
  const random = randomFrom(seed);
  for (;;) {
    const quantity = quantityOf(scaled(funnel), random);
    if (quantity.channel === "tv") return quantity;
  }
}

const study = anchor({
  id: "funnel.study",
  claim:
    "A test of a driver measures its total effect, in the regions and on the dates that the test counts.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.study",
  source: recipes({ draws: fc.constant(2) }),
  input: (recipe) => ({ ...funnelOf(recipe), quantity: studyOf(funnelOf(recipe), recipe.seed) }),
  expect(draws: number[], recipe) {
    const funnel = funnelOf(recipe);
    const expected = times(recipe.draws, (draw) => sum(measured(funnel, draw, studyOf(funnel, recipe.seed))));
    // A tangent is a central difference over 2⁻¹⁴, which errs by about that squared.
    return close(draws, expected, { rtol: 1e-7 });
  },
});

export type Density = Record<"logDensities" | "gradient" | "differences", number[]>;

const density = property({
  id: "funnel.study-density",
  claim:
    "Studies of a driver add the Normal density of their estimates about the total effect, with the link's variance added to their own and shared between them.",
  conditions:
    "One link, whose draws differ only in strength. The gradient is held to central differences too.",
  basis: "theorem",
  cost: "slow",
  runs: 8,
  operations: ["funnel.density"],
  source: recipes({ shape: fc.constant("single"), periods: fc.constant(24), geos: fc.constant(1) }),
  async check(recipe, { call }) {
    const funnel = funnelOf(recipe);
    const evidence = [1, 2].map((n) => ({
      quantity: studyOf(funnel, recipe.seed + n),
      estimate: 1 + n,
      precision: 40 / n,
    }));
    const [plain, calibrated] = [
      await call<Density>("funnel.density", funnel),
      await call<Density>("funnel.density", { ...funnel, evidence }),
    ];
    // The strengths are 1, ⅔ and ⅓: the second is their mean, and over that they have a variance of ⅙.
    const atMean = {
      ...funnel,
      links: funnel.links.map((link) => ({ ...link, draws: link.draws.map(() => link.draws[1]) })),
    };
    const expected = times(recipe.draws, (draw) => {
      const parts = evidence.map(({ quantity }) => measured(atMean, draw, quantity));
      const [a, b] = parts.map((own, s) => evidence[s].estimate - sum(own));
      const [p, q] = parts.map((own) => own[placeOf(funnel, "search")]);
      const [first, second, shared] = [
        1 / evidence[0].precision + (p * p) / 6,
        1 / evidence[1].precision + (q * q) / 6,
        (p * q) / 6,
      ];
      const determinant = first * second - shared * shared;
      return (
        -0.5 * (Math.log(determinant) + (second * a * a - 2 * shared * a * b + first * b * b) / determinant)
      );
    });
    const added = calibrated.logDensities.map((value, draw) => value - plain.logDensities[draw]);
    const fromFirst = (values: number[]) => values.map((value) => value - values[0]);
    // The tangent's 10⁻⁷ is multiplied by a precision of 40 and a miss of a few units. Differences over 10⁻⁵ keep five digits.
    return allOf({
      density: close(fromFirst(added), fromFirst(expected), { atol: 1e-4 }),
      gradient: close(calibrated.gradient, calibrated.differences, { rtol: 1e-4, atol: 1e-4 }),
    });
  },
});

const forecasts = fc.record({
  recipe: recipes({ draws: fc.constant(2) }),
  multiple: real(0, 2),
  held: fc.boolean(),
});

function statedIn({ recipe, multiple, held }: { recipe: Recipe; multiple: number; held: boolean }) {
  const [tv, search] = funnelOf(recipe).data.channels;
  return [{ name: "tv", exposure: tv.exposure.map((value) => multiple * value) }, ...(held ? [search] : [])];
}

const forecast = anchor({
  id: "funnel.forecast",
  claim: "In a forecast, a driven channel follows its drivers unless its own exposure is stated.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.forecast",
  source: forecasts,
  input: (source) => ({ ...funnelOf(source.recipe), stated: statedIn(source) }),
  expect({ channels, periods }: Forecast, source) {
    const funnel = funnelOf(source.recipe);
    const stated = new Map(statedIn(source).map(({ name, exposure }) => [placeOf(funnel, name), exposure]));
    const exposures = funnel.draws.map((_, draw) => following(funnel, draw, stated));
    const left = [...channels.keys()].filter((c) => !stated.has(c));
    const spendOf = (c: number) =>
      mean(exposures.map((own) => sum(own[c].map((value, row) => value * costsOf(funnel, c)[row]))));
    const s = scaled(funnel);
    const money = exposures.map((own, draw) => {
      const parts = brought(funnel, draw, own);
      return baselineOf(s, funnel.draws[draw]).map(
        (base, row) =>
          (base + s.scale.mean / s.scale.sd) * s.money[row] + sum(parts.map((part) => part[row])),
      );
    });
    const inPeriod = (t: number, worth: (row: number) => number) =>
      mean(money.map((rows) => sum(rows.map((own, row) => (row % s.periods === t ? own / worth(row) : 0)))));
    return allOf({
      periods: close(
        periods.map(({ kpi, units }) => [kpi.mean, units?.mean]),
        times(s.periods, (t) => [inPeriod(t, () => 1), inPeriod(t, (row) => s.data.kpiValue[row])]),
        ROUNDING,
      ),
      contributions: close(
        channels.map(({ contribution }) => contribution.mean),
        channels.map((_, c) => mean(exposures.map((own, draw) => sum(brought(funnel, draw, own)[c])))),
        ROUNDING,
      ),
      spend: close(
        left.map((c) => channels[c].spend),
        left.map(spendOf),
        ROUNDING,
      ),
    });
  },
});

const experiment = anchor({
  id: "funnel.experiment",
  claim: "An experiment on a driver is expected to measure its total effect.",
  conditions: "The induced spend is valued as a change of that size in the driven channel's own flighting.",
  basis: "theorem",
  cost: "slow",
  operation: "funnel.experiment",
  source: recipes({
    draws: fc.constant(1),
    maxLag: fc.constant(0),
    shape: fc.constantFrom("single", "shared"),
  }),
  input: (recipe) => ({
    ...funnelOf(recipe),
    experiment: { channel: "tv", change: -1, periods: recipe.periods },
    costs: costsIn(recipe),
  }),
  expect([secant]: number[], recipe) {
    const funnel = funnelOf(recipe);
    const [tv, search] = funnel.data.channels;
    const costs = costsIn(recipe).map(({ multiple }) => multiple);
    const [bought, left] = [1 / costs[0], 0].map(
      (multiple) => following(funnel, 0, new Map([[0, tv.exposure.map((own) => multiple * own)]]))[1],
    );
    const induced = costs[1] * sum(costsOf(funnel, 1).map((cost, row) => cost * (bought[row] - left[row])));
    const secantOf = (c: number, from: number) => {
      const channel = funnel.data.channels[c].name;
      return (
        measured(funnel, 0, { channel, estimand: "secant", from: from / costs[c], to: 1 / costs[c] })[c] /
        costs[c]
      );
    };
    const through = (induced / sum(tv.spend)) * secantOf(1, Math.max(1 - induced / sum(search.spend), 0));
    return close(secant, secantOf(0, 0) + through, ROUNDING);
  },
});

const limit = property({
  id: "funnel.no-link",
  claim:
    "As the links vanish, the total return becomes the direct one, and the plan becomes that of the plain model.",
  basis: "theorem",
  cost: "slow",
  runs: 10,
  operations: ["funnel.returns", "funnel.plan"],
  source: recipes(),
  async check(recipe, { call }) {
    const funnel = withStrength(funnelOf(recipe), 1e-12);
    const { channels } = await call<{ channels: ChannelResult[] }>("funnel.returns", funnel);
    const { ess, rhat, ...direct } = channels[0].roi;
    const figures = async (given: Funnel) => {
      const plan = await call<Plan>("funnel.plan", { ...given, request: {} });
      return [plan.channels.map(({ planned }) => planned), plan.gain, plan.shadowPrice];
    };
    return allOf({
      total: close(channels[0].totalRoi, direct, ROUNDING),
      plan: close(await figures(funnel), await figures(unlinked(funnel)), { rtol: 1e-6, atol: 1e-6 }),
    });
  },
});

const pull = property({
  id: "funnel.prior-pull",
  claim:
    "Moving the prior of a driven channel does not change how hard the priors pull on its driver's total return.",
  conditions: "The draws stay as they are, and so does the prior's width.",
  basis: "theorem",
  cost: "slow",
  runs: 4,
  operations: ["funnel.pull"],
  source: recipes(),
  async check(recipe, { call }) {
    const funnel = funnelOf(recipe);
    const [driven, ...others] = funnel.spec.channels ?? [];
    const channel = placeOf(funnel, driven.drivenBy?.[0] ?? "");
    const pullAt = (low: number) => {
      const spec = { ...funnel.spec, channels: [{ ...driven, roi: [low, 4 * low] }, ...others] };
      return call<number[]>("funnel.pull", { ...funnel, spec, channel });
    };
    return close(await pullAt(3), await pullAt(1), ROUNDING);
  },
});

export const returns = [totalReturn, study, density, forecast, experiment, limit, pull];
