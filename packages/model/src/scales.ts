import {
  dayNumber,
  InputError,
  type ModelSpec,
  nearest,
  type OrganicChannel,
  type Panel,
  quantile,
  type Scales,
} from "@mmm/core";
import { sum } from "@mmm/numerics";
import { type LogNormal, organicPrior, paidPrior } from "./priors.ts";
import { scaleOf } from "./series.ts";

/** The frozen scale of a channel or a control. */
export function named<Item extends { readonly name: string }>(items: readonly Item[], name: string): Item {
  const item = items.find((each) => each.name === name);
  if (item) return item;
  throw new InputError(`The fit knows nothing of "${name}". Leave it out, or fit again with it.`);
}

/** The KPI over all rows, in money. */
export function kpiTotal({ kpi, kpiValue }: Panel): number {
  return sum(kpi.map((units, row) => units * kpiValue[row]));
}

function checkNames(panel: Panel, spec: ModelSpec): void {
  const names = [...panel.channels, ...panel.organic].map(({ name }) => name);
  if (panel.channels.length === 0)
    throw new InputError("The model needs a paid channel. Name one under `channels`.");
  for (const { name } of spec.channels ?? []) {
    if (names.includes(name)) continue;
    throw new InputError(
      `The model has options for "${name}", which is not a channel. Did you mean "${nearest(name, names)[0]}"?`,
    );
  }
}

/** Every mean, sd and median that the model takes from its data. A fit keeps them, and never measures again. */
export function measureScales(panel: Panel, spec: ModelSpec): Scales {
  checkNames(panel, spec);
  const { dates, population } = panel;
  const kpi = spec.kpiScale ?? scaleOf(panel.kpi.map((units, row) => units / population[row]));
  if (!(kpi.sd > 0))
    throw new InputError("The KPI per head never changes, so there is nothing to explain. Check `kpi`.");
  const totals = { kpi: kpiTotal(panel), spend: sum(panel.channels.map(({ spend }) => sum(spend))) };
  const optionsOf = (name: string) => spec.channels?.find((channel) => channel.name === name);

  function medium({ name, exposure }: OrganicChannel, total: number, prior: LogNormal) {
    const perHead = exposure.map((value, row) => value / population[row]);
    const positive = perHead.filter((value) => value > 0).sort();
    if (positive.length === 0)
      throw new InputError(`"${name}" has no exposure in any row. Leave it out of the model.`);
    if (!(total > 0 && Number.isFinite(prior.mu) && prior.sigma > 0)) {
      throw new InputError(
        `"${name}" has no usable prior. Its spend must add up to more than 0, and so must the KPI for a prior on a share; a range must be positive and rise.`,
      );
    }
    return { name, unit: quantile(positive, 0.5), prior };
  }

  return {
    first: dates[0],
    periods: dates.length,
    days: scaleOf(Float64Array.from(dates, (date) => dayNumber(date) - dayNumber(dates[0]))),
    kpi,
    media: [
      ...panel.channels.map((channel) => {
        const spend = sum(channel.spend);
        return medium(channel, spend, paidPrior(spec, optionsOf(channel.name), spend, totals));
      }),
      ...panel.organic.map((channel) => medium(channel, totals.kpi, organicPrior(optionsOf(channel.name)))),
    ],
    controls: panel.controls.map(({ name, values }) => ({ name, ...scaleOf(values) })),
  };
}
