// A schedule of 52 weeks and 10 channels against the fit that it is made from, in processor time within one run.
import type { ModelSpec, PlanRequest } from "@mmm/core";
import { fitModel, simulate } from "@mmm/model";
import { scheduleFit } from "@mmm/pipeline";

const { panel, spec } = simulate({ seed: 100000, channels: 10 });
const MODELS: [name: string, spec: ModelSpec][] = [
  ["basic", spec],
  ["default", { ...spec, model: "robust" }],
];
const weekly =
  panel.channels.reduce((total, { spend }) => total + spend.slice(-52).reduce((a, b) => a + b), 0) / 52;
const REQUESTS: [name: string, request: PlanRequest][] = [
  ["default limits", {}],
  ["a cap on each week's total", { schedule: { periods: [{ maxSpend: 1.02 * weekly }] } }],
];

async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1e6];
}

for (const [model, own] of MODELS) {
  const [fit, fitting] = await timed(() => fitModel(panel, own, { threads: 1 }));
  console.log(`${model}: the fit took ${fitting.toFixed(2)} s`);
  for (const [name, request] of REQUESTS) {
    const [plan, seconds] = await timed(() => scheduleFit(fit, request));
    const gap = (plan.optimalityGap / plan.outcome.mean).toExponential(0);
    console.log(
      `  ${name.padEnd(28)}${seconds.toFixed(2)} s, ratio ${(seconds / fitting).toFixed(2)}, gap ${gap}`,
    );
    if (seconds > fitting) process.exitCode = 1;
  }
}
console.log("target: a ratio of 1 at most");
