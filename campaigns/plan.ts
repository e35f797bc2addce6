// The plan against an exhaustive grid. Limits lie on the grid, so that it can reach optima that touch them.
import type { PlanRequest } from "@mmm/core";
import { createRandom, sum } from "@mmm/numerics";
import { planBudget } from "@mmm/optimizer";
import { hillResponse } from "../bench/plan/hill-response.ts";
import { convolve, enumerate, expectedAt } from "./plan/grids.ts";

/** The search stops at a gap of 10⁻¹² of the outcome, and the two sides sum the draws in different orders. */
const ROUNDING = 1e-10;
const random = createRandom(20240101);
const between = (low: number, high: number) => low + (high - low) * random.uniform();
const whole = (low: number, high: number) => Math.floor(between(low, high + 1));

function problem(channels: number, steps: number, sShaped: boolean) {
  const response = hillResponse({ channels, draws: 4, power: () => (sShaped ? between(1, 5) : 1) }, random);
  const budget = channels * between(30, 160);
  const onGrid = (spend: number) => (Math.round((spend / budget) * steps) * budget) / steps;
  const even = budget / channels;
  const names = response.curves.map((curve) => curve.channel);
  const limits = names.map((channel) => ({
    channel,
    minSpend: whole(0, 1) * onGrid(even * between(0, 0.8)),
    maxSpend: onGrid(even * between(1.1, 4)),
  }));
  const size = whole(0, channels - 1);
  const group = {
    name: "group",
    channels: names.slice(0, size),
    minSpend: onGrid(size * even * between(0.4, 1)),
    maxSpend: onGrid(size * even * between(1, 1.5)),
  };
  const request: PlanRequest = { budget, limits, groups: size > 1 ? [group] : [] };
  return { response, request };
}

function run(
  title: string,
  count: number,
  sizes: [number, number],
  stepsFor: (channels: number) => number,
  search: typeof enumerate,
) {
  const margins: number[] = [];
  let broken = 0;
  let unproved = 0;
  for (let n = 0; n < count; n++) {
    const channels = whole(...sizes);
    const steps = stepsFor(channels);
    const { response, request } = problem(channels, steps, n % 4 > 0);
    const plan = planBudget(response, request, { frontier: false });
    const spend = plan.channels.map(({ planned }) => planned);
    const value = sum(response.curves.map((curve, i) => expectedAt(curve, spend[i])));
    const ranges = [
      { planned: sum(spend), min: plan.budget, max: plan.budget },
      ...plan.channels,
      ...plan.groups.map((group) => ({ ...group, planned: sum(spend.slice(0, group.channels.length)) })),
    ];
    if (
      ranges.some(({ planned, min, max }) => planned < min * (1 - ROUNDING) || planned > max * (1 + ROUNDING))
    )
      broken++;
    if (plan.optimalityGap > ROUNDING * value) unproved++;
    margins.push(value / search(response.curves, plan, steps) - 1);
  }
  const beaten = margins.filter((margin) => !(margin >= -ROUNDING)).length;
  console.log(
    `${title}: ${count} problems, three in four S-shaped\n` +
      `  beaten by the grid: ${beaten}; limits broken: ${broken}; not proved optimal: ${unproved}\n` +
      `  plan over grid: from ${Math.min(...margins).toExponential(1)} to ${Math.max(...margins).toExponential(1)}`,
  );
  if (beaten + broken > 0) process.exitCode = 1;
}

run(
  "2 to 4 channels, every point enumerated",
  1000,
  [2, 4],
  (channels) => [5000, 800, 160][channels - 2],
  enumerate,
);
run("5 to 50 channels, by dynamic programming", 200, [5, 50], (channels) => 40 * channels, convolve);
