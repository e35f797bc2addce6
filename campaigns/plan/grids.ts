import { type Plan, type ResponseCurve, responseAt } from "@mmm/core";

/** The mean of a curve's draws at one spend. */
export function expectedAt(curve: ResponseCurve, spend: number): number {
  const draws = curve.values.length / curve.knots.length;
  let total = 0;
  for (let d = 0; d < draws; d++) total += responseAt(curve, d, spend);
  return total / draws;
}

/** A curve's mean at each multiple of `step` up to the budget; −∞ outside its limits. */
function lattice(
  curve: ResponseCurve,
  { min, max }: { min: number; max: number },
  step: number,
  steps: number,
) {
  return Float64Array.from({ length: steps + 1 }, (_, k) =>
    k * step >= min - 1e-9 && k * step <= max + 1e-9 ? expectedAt(curve, k * step) : -Infinity,
  );
}

/** The best of every way to deal the budget out in `steps` equal parts. Any group must hold the first channels. */
export function enumerate(curves: readonly ResponseCurve[], plan: Plan, steps: number): number {
  const step = plan.budget / steps;
  const values = curves.map((curve, i) => lattice(curve, plan.channels[i], step, steps));
  const deal = (i: number, used: number): number => {
    const broken = ({ channels, min, max }: Plan["groups"][number]) =>
      channels.length === i && (used * step < min - 1e-9 || used * step > max + 1e-9);
    if (plan.groups.some(broken)) return -Infinity;
    if (i === curves.length - 1) return values[i][steps - used];
    let best = -Infinity;
    for (let k = 0; used + k <= steps; k++) {
      if (values[i][k] > -Infinity) best = Math.max(best, values[i][k] + deal(i + 1, used + k));
    }
    return best;
  };
  return deal(0, 0);
}

/** The same maximum by dynamic programming, for more channels than can be enumerated. */
export function convolve(curves: readonly ResponseCurve[], plan: Plan, steps: number): number {
  const step = plan.budget / steps;
  let best = Float64Array.from({ length: steps + 1 }, (_, used) => (used === 0 ? 0 : -Infinity));
  curves.forEach((curve, i) => {
    const values = lattice(curve, plan.channels[i], step, steps);
    const next = new Float64Array(steps + 1).fill(-Infinity);
    values.forEach((value, k) => {
      if (value === -Infinity) return;
      for (let used = k; used <= steps; used++) next[used] = Math.max(next[used], best[used - k] + value);
    });
    const group = plan.groups.find(({ channels }) => channels.length === i + 1);
    best = next.map((value, used) =>
      group && (used * step < group.min - 1e-9 || used * step > group.max + 1e-9) ? -Infinity : value,
    );
  });
  return best[steps];
}
