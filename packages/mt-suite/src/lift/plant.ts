import { sum } from "../arithmetic.ts";
import type { Experiment } from "./market.ts";

/** The experiment after its test regions spend `change` more in all, evenly from start to end, at a return of `roas`. */
export function plant(experiment: Experiment, change: number, roas: number): Experiment {
  const { test, start, end } = experiment.design;
  const running = experiment.dates.map((date) => Number(date >= start && date <= end));
  const each = change / sum(running) / test.length;
  const added = (values: number[], amount: number) => values.map((value, t) => value + running[t] * amount);
  const regions = experiment.regions.map((region) =>
    test.includes(region.name)
      ? { ...region, kpi: added(region.kpi, roas * each), spend: added(region.spend, each) }
      : region,
  );
  return { ...experiment, regions };
}
