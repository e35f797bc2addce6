import type { Plan, SpendLimits } from "@mmm/core";
import {
  atLeast,
  close,
  identical,
  listOf,
  logReal,
  real,
  relation,
  seeds,
  shuffled,
} from "@mmm/metamorphic";
import fc from "fast-check";
import { asking, count, fixed, type Market, marketOf, NATIONAL_OR_REGIONAL, recipes } from "./markets.ts";
import { rowsOf, spendOf, TIGHT } from "./oracle.ts";

const operation = "budget.plan";
/** A strictly concave problem has one optimum, so the spends themselves can be compared. */
const concave = recipes({ channels: count(2, 3), regions: NATIONAL_OR_REGIONAL, bumpy: fixed(false) });
const CONCAVE = "Every curve is strictly concave, so the best mix is unique.";

function withLimits(market: Market, change: <T extends SpendLimits>(limits: T) => T): Market {
  const { limits, groups } = market.request;
  return asking(market, { limits: limits?.map(change), groups: groups?.map(change) });
}

const times = (amount: number | undefined, factor: number) =>
  amount === undefined ? undefined : amount * factor;

/** The same market with each amount of spend, and each of outcome, multiplied. */
function inUnits(market: Market, spend: number, outcome: number): Market {
  const scaled = (factor: number) => (amounts: readonly number[]) => amounts.map((amount) => amount * factor);
  const { request } = withLimits(market, (limits) => ({
    ...limits,
    minSpend: times(limits.minSpend, spend),
    maxSpend: times(limits.maxSpend, spend),
  }));
  const curves = market.curves.map((curve) => ({
    ...curve,
    current: curve.current * spend,
    observedMax: curve.observedMax * spend,
    knots: scaled(spend)(curve.knots),
    values: curve.values.map(scaled(outcome)),
    slopes: curve.slopes.map(scaled(outcome / spend)),
  }));
  const marginalRoi = times(request.marginalRoi, outcome / spend);
  return { curves, request: { ...request, budget: times(request.budget, spend), marginalRoi } };
}

export const order = relation({
  id: "budget.order",
  claim: "The order of the channels, of their limits and of the groups does not matter.",
  conditions: CONCAVE,
  basis: "theorem",
  runs: 50,
  operation,
  source: concave,
  input: marketOf,
  change: seeds(),
  followUp: ({ curves, request }, seed) => ({
    curves: shuffled(curves, seed),
    request: { ...request, limits: request.limits?.toReversed(), groups: request.groups?.toReversed() },
  }),
  expect: (before: Plan, after: Plan, { input }) =>
    close(rowsOf(after, input.curves), rowsOf(before, input.curves), TIGHT),
});

export const names = relation({
  id: "budget.names",
  claim: "Renaming the channels changes nothing, even where one name begins with another.",
  basis: "theorem",
  runs: 50,
  operation,
  source: recipes({ channels: count(2, 4), limited: fixed(true) }),
  input: marketOf,
  followUp({ curves, request }: Market) {
    const rename = (name: string) => `<${name}>`;
    return {
      curves: curves.map((curve) => ({ ...curve, channel: rename(curve.channel) })),
      request: {
        ...request,
        limits: request.limits?.map((limits) => ({ ...limits, channel: rename(limits.channel) })),
        groups: request.groups?.map((group) => ({ ...group, channels: group.channels?.map(rename) })),
      },
    };
  },
  expect: (before: Plan, after: Plan, { input, followUp }) =>
    close(spendOf(after, followUp.curves), spendOf(before, input.curves), TIGHT),
});

export const currency = relation({
  id: "budget.currency",
  claim: "In another currency every amount of the plan is scaled, and its returns per unit stay.",
  conditions: CONCAVE,
  basis: "theorem",
  runs: 30,
  operation,
  source: concave,
  input: marketOf,
  change: logReal(1e-6, 1e9),
  followUp: (market, rate) => inUnits(market, rate, rate),
  expect(before: Plan, after: Plan, { input, change: rate }) {
    const figures = (plan: Plan, unit: number) => ({
      amounts: [...spendOf(plan, input.curves), plan.outcome.mean].map((amount) => amount / unit),
      shadowPrice: plan.shadowPrice,
    });
    return close(figures(after, rate), figures(before, 1), TIGHT);
  },
});

export const units = relation({
  id: "budget.units",
  claim:
    "No step of the search depends on the unit of spend or of outcome: not with caution, S-shaped curves or overlapping groups.",
  conditions: "Scales are powers of two, which rounding cannot see.",
  basis: "theorem",
  cost: "slow",
  runs: 40,
  operation,
  source: fc.record({
    recipe: fc.oneof(
      recipes({ channels: count(2, 3), draws: count(2, 5), overlaps: fixed(0), rebudgeted: fixed(false) }),
      recipes({
        channels: count(3, 4),
        draws: fixed(1),
        grouped: fixed(true),
        overlaps: fixed(1),
        rebudgeted: fixed(false),
      }),
    ),
    marginalRoi: fc.constantFrom(undefined, undefined, 1.2),
  }),
  input: ({ recipe, marginalRoi }) =>
    asking(marketOf(recipe), { marginalRoi, cautious: recipe.draws > 1 ? 0.4 : undefined }),
  change: listOf(
    count(-60, 60).map((power) => 2 ** power),
    2,
  ),
  followUp: (market, [spend, outcome]) => inUnits(market, spend, outcome),
  expect(before: Plan, after: Plan, { input, change }) {
    const figures = (plan: Plan, [spend, outcome]: readonly number[]) => ({
      spend: spendOf(plan, input.curves).map((amount) => amount / spend),
      outcomes: [plan.gain.mean, plan.optimalityGap].map((amount) => amount / outcome),
      returns: [plan.shadowPrice, ...plan.binding.map(({ worth }) => worth)].map(
        (r) => (r * spend) / outcome,
      ),
      notes: plan.notes.length,
    });
    return identical(figures(after, change), figures(before, [1, 1]));
  },
});

export const looserLimits = relation({
  id: "budget.looser-limits",
  claim: "Looser limits never lower the money that the plan is expected to bring.",
  basis: "theorem",
  runs: 30,
  operation,
  source: recipes({ channels: count(2, 4), limited: fixed(true) }),
  input: marketOf,
  change: fc.record({ down: real(0, 1), up: real(1, 2) }),
  followUp: (market, { down, up }) =>
    withLimits(market, (limits) => ({
      ...limits,
      min: times(limits.min, down),
      minSpend: times(limits.minSpend, down),
      max: times(limits.max, up),
      maxSpend: times(limits.maxSpend, up),
    })),
  expect: (before: Plan, after: Plan) => atLeast(after.outcome.mean, before.outcome.mean, TIGHT),
});

export const regionsAsChannels = relation({
  id: "budget.regions-as-channels",
  claim:
    "A plan by region with limits on the regions' totals is the national plan that treats each channel in each region as a channel.",
  conditions: CONCAVE,
  basis: "theorem",
  runs: 25,
  operation,
  source: recipes({
    channels: count(1, 3),
    regions: count(2, 3),
    bumpy: fixed(false),
    limited: fixed(false),
  }),
  input: (recipe) =>
    asking(marketOf(recipe), { groups: [{ name: "north", geos: ["north"], min: 0.95, max: 1.05 }] }),
  followUp({ curves, request }: Market) {
    const flat = curves.map((curve) => ({
      ...curve,
      channel: `${curve.geo} ${curve.channel}`,
      geo: undefined,
    }));
    const channels = flat.map((curve) => curve.channel).filter((name) => name.startsWith("north "));
    return {
      curves: flat,
      request: { ...request, groups: [{ name: "north", channels, min: 0.95, max: 1.05 }] },
    };
  },
  expect: (before: Plan, after: Plan, { input, followUp }) =>
    close([spendOf(before, input.curves), before.gain], [spendOf(after, followUp.curves), after.gain], TIGHT),
});
