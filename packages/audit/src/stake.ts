import { type CurvePlan, type RefitResult, type ResponseDraws, responseAt, type Stake } from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import type { Answer } from "./answer.ts";
import { sd } from "./series.ts";

/** Money for each curve, as totals for the channels named. */
export function byChannel({ curves }: ResponseDraws, money: readonly number[], names: readonly string[]) {
  const totals = new Map<string, number>();
  for (const [i, { channel }] of curves.entries()) totals.set(channel, (totals.get(channel) ?? 0) + money[i]);
  return names.map((name) => totals.get(name) ?? 0);
}

export const channelsOf = ({ curves }: ResponseDraws): string[] => [
  ...new Set(curves.map(({ channel }) => channel)),
];

/** Draw by draw, what a plan brings over another mix, after paying the plan's price for any extra spend. */
export function gainOver(
  { curves, draws }: ResponseDraws,
  { planned, price }: CurvePlan,
  other: readonly number[],
): Float64Array {
  const gains = new Float64Array(draws);
  for (const [i, curve] of curves.entries()) {
    if (planned[i] === other[i]) continue;
    const paid = price * (planned[i] - other[i]);
    for (let draw = 0; draw < draws; draw++)
      gains[draw] += responseAt(curve, draw, planned[i]) - responseAt(curve, draw, other[i]) - paid;
  }
  return gains;
}

/** How many independent draws a fit's curves are worth, at the least. */
export const effectiveDraws = ({ diagnostics, response }: RefitResult): number =>
  Math.max(Math.min(diagnostics.minEss, response.draws), 1);

/** What is at stake in following one answer's plan, if another answer is right. Their curves must be in one order. */
export function stakeOf(followed: Answer, right: Answer): Stake {
  const { response, plan } = right;
  const changes = plan.planned.map((spend, i) => spend - followed.plan.planned[i]);
  const moved = (sum(changes.map(Math.abs)) + Math.abs(sum(changes))) / 2;
  const gains = gainOver(response, plan, followed.plan.planned);
  const names = channelsOf(response);
  const spends = byChannel(response, plan.planned, names);
  return {
    moved,
    cost: {
      // A cautious plan does not have the best mean, so the other may do better on average. That costs nothing.
      value: Math.max(mean(gains), 0),
      se: sd(gains) * Math.sqrt(1 / effectiveDraws(followed) + 1 / effectiveDraws(right)),
    },
    confidence: gains.filter((gain) => gain > 0).length / gains.length,
    planned: names.map((channel, c) => ({ channel, spend: spends[c] })),
  };
}
