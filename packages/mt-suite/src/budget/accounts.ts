import type { MixResult, Plan, PlannedChannel, SpendLimits } from "@mmm/core";
import { allOf, anchor, close, identical, listOf, real } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { asking, count, fixed, type Market, marketOf, NATIONAL_OR_REGIONAL, recipes } from "./markets.ts";
import { comparisonOf, expected, rowsOf, spendOf, TIGHT } from "./oracle.ts";

const operation = "budget.plan";

function scaledMix({ curves, request }: Market): number[] {
  const spent = sum(curves.map((curve) => curve.current));
  return curves.map((curve) => (curve.current * (request.budget ?? spent)) / spent);
}

/** The tightest of the limits that are given on each side, or else the defaults. */
function tightest(
  { min, max, minSpend, maxSpend }: SpendLimits,
  current: number,
  [low, high]: readonly number[],
) {
  const given = (multiple?: number, money?: number) =>
    [multiple === undefined ? [] : multiple * current, money ?? []].flat();
  const [lows, highs] = [given(min, minSpend), given(max, maxSpend)];
  return { min: lows.length ? Math.max(...lows) : low, max: highs.length ? Math.min(...highs) : high };
}

export const statedLimits = anchor({
  id: "budget.stated-limits",
  claim:
    "Each channel and group gets its own limits, with multiples taken of the current mix scaled to the budget.",
  basis: "theorem",
  runs: 80,
  operation,
  source: recipes({
    channels: count(2, 5),
    regions: NATIONAL_OR_REGIONAL,
    draws: fixed(1),
    bumpy: fixed(false),
    limited: fc.constantFrom(true, true, false),
  }),
  input: marketOf,
  expect(plan: Plan, _, market) {
    const { curves, request } = market;
    const mix = scaledMix(market);
    const over = (
      amounts: readonly number[],
      channels?: readonly string[],
      geos?: readonly (string | undefined)[],
    ) =>
      sum(
        amounts.filter(
          (_, i) => channels?.includes(curves[i].channel) && (geos?.includes(curves[i].geo) ?? true),
        ),
      );
    const entry = (channel: string, geo?: string): SpendLimits =>
      request.limits?.find((each) => each.channel === channel && each.geo === geo) ?? {};
    const { min = 0.7, max = 1.3 } = request;
    const cells = curves.map(({ channel, geo }, i) => {
      const whole = entry(channel);
      if (!geo) return tightest(whole, mix[i], [min * mix[i], max * mix[i]]);
      const own = entry(channel, geo);
      const share = mix[i] / over(mix, [channel]);
      const low = Math.min(min * mix[i], share * (whole.minSpend ?? Infinity));
      const high = Math.max(max * mix[i], share * (whole.maxSpend ?? 0));
      return tightest({ ...own, min: own.min ?? whole.min, max: own.max ?? whole.max }, mix[i], [low, high]);
    });
    const [lows, highs] = [cells.map((cell) => cell.min), cells.map((cell) => cell.max)];
    const totals = plan.channels.map(({ name }) => ({
      min: Math.max(over(lows, [name]), entry(name).minSpend ?? 0),
      max: Math.min(over(highs, [name]), entry(name).maxSpend ?? Infinity),
    }));
    const groups = request.groups?.map(({ name, channels, geos, ...limits }) => {
      const [current, planned, most] = [mix, spendOf(plan, curves), highs].map((amounts) =>
        over(amounts, channels, geos),
      );
      return { name, channels, geos, current, planned, ...tightest(limits, current, [0, most]) };
    });
    const range = (row: PlannedChannel) => ({ min: row.min, max: row.max });
    return allOf({
      curves: close(rowsOf(plan, curves).map(range), cells, TIGHT),
      channels: close(plan.channels.map(range), totals, TIGHT),
      groups: close(plan.groups, groups, TIGHT),
    });
  },
});

export const accounts = anchor({
  id: "budget.accounts",
  claim:
    "Every figure of a plan follows from its spend: the gain draw by draw, each row from its curve, each channel from its regions.",
  basis: "theorem",
  runs: 90,
  operation,
  source: fc.record({
    recipe: recipes({
      channels: count(1, 3),
      regions: NATIONAL_OR_REGIONAL,
      draws: count(1, 6),
      bumpy: fixed(false),
    }),
    profit: fc.boolean(),
  }),
  input: ({ recipe, profit }) => asking(marketOf(recipe), { profit: profit && !recipe.rebudgeted }),
  expect(plan: Plan, { recipe }, market) {
    const { curves } = market;
    const mix = scaledMix(market);
    const rows = rowsOf(plan, curves);
    const derived = curves.map((curve, i) => ({
      ...rows[i],
      spent: curve.current,
      current: mix[i],
      outcome: expected(curve, "value", rows[i].planned),
      marginalRoi: expected(curve, "slope", rows[i].planned),
      observedMax: curve.observedMax,
      extrapolated: rows[i].planned > curve.observedMax,
    }));
    const totals = plan.channels.map((channel) => {
      const parts = derived.filter(({ name }) => name === channel.name);
      const keys = ["spent", "current", "planned", "outcome", "observedMax"] as const;
      const weights = parts.map(({ planned }) => (channel.planned > 0 ? planned : 1));
      return {
        ...channel,
        ...Object.fromEntries(keys.map((key) => [key, sum(parts.map((part) => part[key]))])),
        marginalRoi: sum(parts.map((part, i) => part.marginalRoi * weights[i])) / sum(weights),
        extrapolated: parts.some((part) => part.extrapolated),
      };
    });
    return allOf({
      comparison: close(plan, { ...plan, ...comparisonOf(curves, spendOf(plan, curves), mix) }, TIGHT),
      rows: close(rows, derived, TIGHT),
      channels: close(plan.channels, totals, TIGHT),
      counts: identical(
        [plan.channels.length, plan.regions.length, plan.scenario],
        [recipe.channels, recipe.regions, undefined],
      ),
    });
  },
});

export const scenario = anchor({
  id: "budget.scenario",
  claim:
    "A scenario is the current mix with the user's changes, whatever the limits, compared with it draw by draw.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation,
  source: fc.record({
    recipe: recipes({
      channels: count(2, 3),
      regions: NATIONAL_OR_REGIONAL,
      bumpy: fixed(false),
      grouped: fixed(false),
    }),
    spend: real(0, 500),
    multiple: real(0, 3),
  }),
  input: ({ recipe, spend, multiple }) =>
    asking(marketOf(recipe), {
      scenario: [
        { channel: "fb", spend },
        { channel: "fb_ads", geo: recipe.regions ? "north" : undefined, multiple },
      ],
    }),
  expect(plan: Plan, { spend, multiple }, market) {
    const { curves } = market;
    const current = scaledMix(market);
    const of = <T>(name: string, list: readonly T[]) => list.filter((_, i) => curves[i].channel === name);
    const mix = curves.map(({ channel, geo = "north" }, i) => {
      if (channel === "fb") return (spend * current[i]) / sum(of("fb", current));
      return channel === "fb_ads" && geo === "north" ? multiple * current[i] : current[i];
    });
    const beyond = curves.map((curve, i) => mix[i] > curve.observedMax);
    const channels = plan.channels.map(({ name }) => ({
      name,
      current: sum(of(name, current)),
      spend: sum(of(name, mix)),
      extrapolated: of(name, beyond).includes(true),
    }));
    return close(plan.scenario, { ...comparisonOf(curves, mix, current), channels }, TIGHT);
  },
});

export const comparison = anchor({
  id: "budget.comparison",
  claim: "Any two mixes that the curves cover are compared draw by draw, from no spend to the last knot.",
  basis: "theorem",
  mustSucceed: true,
  runs: 50,
  operation: "budget.compare",
  source: fc.record({
    recipe: recipes({ channels: fixed(2), draws: count(1, 6) }),
    shares: fc.oneof(
      { arbitrary: listOf(fc.oneof(real(0, 0.3), fc.constantFrom(0, 1)), 4), weight: 7 },
      fc.constant([0, 0, 0, 0]),
    ),
  }),
  input({ recipe, shares }) {
    const { curves } = marketOf(recipe);
    const [spend, current] = [0, 2].map((from) =>
      curves.map(({ knots }, i) => shares[from + i] * Math.max(...knots)),
    );
    return { curves, spend, current };
  },
  expect: (out: MixResult, _, { curves, spend, current }) =>
    close(out, comparisonOf(curves, spend, current), TIGHT),
});
