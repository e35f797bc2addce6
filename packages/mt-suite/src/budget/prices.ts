import type { Plan, PlanRequest } from "@mmm/core";
import { allOf, atLeast, atMost, close, identical, isTrue, pick, property } from "@mmm/metamorphic";
import fc from "fast-check";
import { asking, count, fixed, type Market, marketOf, NATIONAL_OR_REGIONAL, recipes } from "./markets.ts";
import { rowsOf, TIGHT } from "./oracle.ts";

const operation = "budget.plan";
const CONCAVE = "Every curve is concave, so the optimum is concave in the budget and in each limit.";
/** Small beside any spend, and large beside rounding. */
const NUDGE = 0.1;

/** A plan's own limits, stated in money so that they stay put when the budget moves. */
function inMoney(plan: Plan, { curves }: Market) {
  const money = ({ min, max }: { min: number; max: number }) => ({ minSpend: min, maxSpend: max });
  return {
    limits: rowsOf(plan, curves).map((row, i) => ({ channel: row.name, geo: curves[i].geo, ...money(row) })),
    groups: plan.groups.map(({ name, channels, geos, ...row }) => ({ name, channels, geos, ...money(row) })),
  } satisfies PlanRequest;
}

/** A concave function's secant lies between its derivatives to the right at the two ends. */
function sandwich(secant: number, atStart: number, atEnd: number, atol: number) {
  return [atMost(secant, atStart, { atol }), atLeast(secant, atEnd, { atol })];
}

export const shadowPrice = property({
  id: "budget.shadow-price",
  claim:
    "The shadow price is the derivative of the best outcome in the budget, and is 0 where no more can be spent.",
  conditions: CONCAVE,
  basis: "theorem",
  runs: 50,
  operations: [operation],
  source: recipes({ bumpy: fixed(false) }),
  async check(recipe, { call, attempt }) {
    const market = marketOf(recipe);
    const plan = await call<Plan>(operation, market);
    const request = { ...inMoney(plan, market), budget: plan.budget + NUDGE };
    const { output: more } = await attempt<Plan>(operation, { ...market, request });
    if (!more) return identical(plan.shadowPrice, 0);
    // Outcomes of up to 10³ are good to 10⁻¹¹, and their difference is divided by the nudge.
    return sandwich(
      (more.outcome.mean - plan.outcome.mean) / NUDGE,
      plan.shadowPrice,
      more.shadowPrice,
      1e-8,
    );
  },
});

export const bindingLimits = property({
  id: "budget.binding-limits",
  claim: "Loosening a limit brings the worth that the plan lists for it, and nothing if it is not listed.",
  conditions: CONCAVE,
  basis: "theorem",
  cost: "slow",
  runs: 60,
  operations: [operation],
  source: fc.record({
    recipe: recipes({
      channels: count(2, 4),
      regions: NATIONAL_OR_REGIONAL,
      draws: fixed(1),
      bumpy: fixed(false),
      rebudgeted: fixed(false),
    }),
    profit: fc.boolean(),
    which: fc.nat(),
    anySide: fc.constantFrom("min" as const, "max" as const),
  }),
  async check({ recipe, profit, which, anySide }, { call }) {
    const market = marketOf(recipe);
    const stated = inMoney(await call<Plan>(operation, market), market);
    const request = { ...stated, profit };
    const plan = await call<Plan>(operation, { ...market, request });
    // Two cases in three take a limit that the plan lists.
    const aimed = which % 3 > 0 && plan.binding.length > 0 ? pick(plan.binding, which >> 2) : undefined;
    const side = aimed?.side ?? anySide;
    const entries = [...stated.limits, ...stated.groups];
    const entry =
      entries.find((each) =>
        "name" in each ? each.name === aimed?.name : each.channel === aimed?.name && each.geo === aimed.geo,
      ) ?? pick(entries, which);
    const [kind, name, geo] = "name" in entry ? ["group", entry.name] : ["channel", entry.channel, entry.geo];
    const listed = ({ binding }: Plan) =>
      binding.find((b) => b.kind === kind && b.name === name && b.geo === geo && b.side === side);
    const limit = side === "max" ? entry.maxSpend : entry.minSpend;
    if (limit === 0) return identical(listed(plan), undefined);

    const step = Math.min(NUDGE, limit);
    const change = side === "max" ? { maxSpend: limit + step } : { minSpend: limit - step };
    const loosen = <T>(each: T) => (each === entry ? { ...each, ...change } : each);
    const looser = await call<Plan>(operation, {
      ...market,
      request: { profit, limits: stated.limits.map(loosen), groups: stated.groups.map(loosen) },
    });
    const worths = plan.binding.map(({ worth }) => worth);
    return allOf({
      // A limit whose worth is under 10⁻⁴ of a marginal return, here at most 7, need not be listed.
      worth: sandwich(
        (looser.netGain.mean - plan.netGain.mean) / step,
        listed(plan)?.worth ?? 0,
        listed(looser)?.worth ?? 0,
        1e-3,
      ),
      limit: identical(listed(plan)?.limit ?? limit, limit),
      "the most costly first": isTrue(
        worths.every((worth, i) => worth > 0 && !(worth > worths[i - 1])),
        "worths fall",
        worths,
      ),
    });
  },
});

export const frontier = property({
  id: "budget.frontier",
  claim:
    "The frontier runs from half to twice the budget, and is the plan at each budget where the limits can be met.",
  basis: "theorem",
  cost: "slow",
  runs: 25,
  operations: [operation],
  source: fc.record({ recipe: recipes({ channels: count(1, 3) }), tenths: count(5, 20) }),
  async check({ recipe, tenths }, { call, attempt }) {
    const market = marketOf(recipe);
    const plan = await call<Plan>(operation, { ...market, frontier: true });
    const budget = (tenths / 10) * plan.budget;
    const { output: there } = await attempt<Plan>(operation, asking(market, { budget }));
    const point = there && {
      budget,
      outcome: there.outcome,
      currentOutcome: there.outcome.mean - there.gain.mean,
      shadowPrice: there.shadowPrice,
      extrapolated: there.channels.some((channel) => channel.extrapolated),
    };
    return [
      close(
        plan.frontier.filter((each) => Math.abs(each.budget - budget) < 1e-6),
        point ? [point] : [],
        TIGHT,
      ),
      identical(there?.frontier ?? [], []),
    ];
  },
});

export const reach = property({
  id: "budget.reach",
  claim: "Curves that end at the stated reach give the same plan, scenario and frontier as longer ones.",
  basis: "theorem",
  cost: "slow",
  mustSucceed: true,
  runs: 12,
  operations: [operation, "budget.reach"],
  source: fc.record({
    recipe: recipes({
      channels: count(1, 3),
      draws: fixed(1),
      bumpy: fixed(false),
      rebudgeted: fixed(false),
    }),
    profit: fc.boolean(),
    multiple: fc.constantFrom(1, 1, 9),
  }),
  async check({ recipe, profit, multiple }, { call }) {
    const market = asking(marketOf(recipe), { profit, scenario: [{ channel: "fb", multiple }] });
    const end = await call<number>("budget.reach", market);
    // One parabola, which any set of knots states exactly.
    const planUpTo = (last: number) => {
      const curves = market.curves.map((curve) => {
        const [start] = curve.slopes[0];
        const [knots, fall] = [[0, last], start / 1e5];
        return {
          ...curve,
          knots,
          values: [knots.map((x) => x * (start - (fall * x) / 2))],
          slopes: [knots.map((x) => start - fall * x)],
        };
      });
      return call<Plan>(operation, { ...market, curves, frontier: true });
    };
    const figures = (plan: Plan) => [
      plan.outcome,
      plan.scenario?.outcome,
      plan.frontier.map((point) => point.outcome),
    ];
    const [short, long] = [await planUpTo(end), await planUpTo(1e5)];
    const most = 2 * long.channels.reduce((total, channel) => total + channel.max, 0);
    return [
      close(figures(short), figures(long), TIGHT),
      atMost(end, Math.max(most, multiple * market.curves[0].current), TIGHT),
    ];
  },
});
