import type { Plan, PlanRequest } from "@mmm/core";
import { allOf, close, pick, property, randomFrom, seeds, shuffled } from "@mmm/metamorphic";
import fc from "fast-check";
import { sum } from "../arithmetic.ts";
import { count, type Market, tabulated } from "./markets.ts";

const operation = "budget.plan";
/** The optimum bends only where a limit has moved by a simple fraction, of which none is this small. */
const NUDGE = 0.01;

/** Straight lines, and limits in whole numbers that mostly pass through one mix, so that many meet at the optimum. */
function cornered({ size, groups, seed }: { size: number; groups: number; seed: number }) {
  const random = randomFrom(seed);
  const any = <T>(...choices: T[]) => choices[random.below(choices.length)];
  const mix = Array.from({ length: size }, (_, i) => ({
    channel: `c${i}`,
    spend: any(10, 20, 30),
    slope: any(0.25, 0.5, 1, 2, 4),
  }));
  const around = (amount: number) => ({ minSpend: amount - any(0, 4, 4), maxSpend: amount + any(0, 0, 4) });
  const request = {
    budget: sum(mix.map(({ spend }) => spend)),
    limits: mix.map(({ channel, spend }) => ({ channel, ...around(spend) })),
    groups: Array.from({ length: groups }, (_, g) => {
      const members = shuffled(mix, seed + g).slice(0, any(2, size - 1));
      return {
        name: `g${g}`,
        channels: members.map(({ channel }) => channel),
        ...around(sum(members.map(({ spend }) => spend))),
      };
    }),
  } satisfies PlanRequest;
  return {
    curves: mix.map(({ channel, spend, slope }) =>
      tabulated(channel, spend, [0, 64], [(x) => [slope * x, slope]]),
    ),
    request,
  } satisfies Market;
}

const profitOf = ({ outcome, budget }: Plan) => outcome.mean - budget;

export const corners = property({
  id: "budget.corners",
  claim:
    "Where more limits meet than the optimum needs, the shadow price and each limit's worth are still what a little more would bring.",
  conditions: "The curves are straight, so the optimum is straight over a small change. Groups may overlap.",
  basis: "theorem",
  cost: "slow",
  runs: 100,
  operations: [operation],
  source: fc.record({
    size: count(3, 5),
    groups: count(2, 4),
    seed: seeds(),
    profit: fc.boolean(),
    which: fc.nat(),
  }),
  async check(source, { call, attempt }) {
    const {
      curves,
      request: { budget, ...stated },
    } = cornered(source);
    const request = { ...stated, ...(source.profit ? { profit: true } : { budget }) };
    const plan = await call<Plan>(operation, { curves, request });
    const { output: more } = await attempt<Plan>(operation, {
      curves,
      request: { ...stated, budget: plan.budget + NUDGE },
    });

    const entries = [...request.limits, ...request.groups];
    const nameOf = (entry: (typeof entries)[number]) => ("name" in entry ? entry.name : entry.channel);
    const all = entries.flatMap((entry) => [
      { name: nameOf(entry), side: "min" },
      { name: nameOf(entry), side: "max" },
    ]);
    // Every other case takes a limit that the plan lists.
    const { name, side } = pick(
      source.which % 2 > 0 && plan.binding.length > 0 ? plan.binding : all,
      source.which >> 1,
    );
    const loosen = <T extends (typeof entries)[number]>(entry: T) =>
      nameOf(entry) !== name
        ? entry
        : {
            ...entry,
            ...(side === "max" ? { maxSpend: entry.maxSpend + NUDGE } : { minSpend: entry.minSpend - NUDGE }),
          };
    const looser = await call<Plan>(operation, {
      curves,
      request: { ...request, limits: request.limits.map(loosen), groups: request.groups.map(loosen) },
    });
    const listed = plan.binding.find((limit) => limit.name === name && limit.side === side);
    // Outcomes of up to 10³ are good to 10⁻¹⁰ of themselves under tolls, and their difference is divided by the nudge.
    const tolerance = { atol: 1e-5 };
    return allOf({
      "shadow price": close(
        plan.shadowPrice,
        more ? (more.outcome.mean - plan.outcome.mean) / NUDGE : 0,
        tolerance,
      ),
      worth: close(listed?.worth ?? 0, (profitOf(looser) - profitOf(plan)) / NUDGE, tolerance),
    });
  },
});
