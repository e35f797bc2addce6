import { InputError, type ModelSpec, nearest, type OrganicChannel, type Panel, quantile } from "@mmm/core";
import { litRows } from "./kernel/recursion.ts";
import { type LogNormal, organicPrior, paidPrior } from "./priors.ts";
import { scaleOf, standardised, sum } from "./series.ts";
import { timeTerms } from "./time-terms.ts";

/** A paid or organic channel, as the model sees it. */
export interface Medium {
  readonly name: string;
  /** Exposure per head, over `unit`. */
  readonly exposure: Float64Array;
  /** The median of the positive exposures per head. */
  readonly unit: number;
  readonly lit: Uint8Array;
  /** The contribution is `roi` times this: the total spend, or the total KPI for an organic channel. */
  readonly total: number;
  readonly prior: LogNormal;
  readonly learnedSlope: boolean;
  readonly delayed: boolean;
}

/** The data on the model's scales. It is plain data, which is sent to the workers. */
export interface Design {
  readonly regions: number;
  readonly periods: number;
  readonly maxLag: number;
  /** The KPI per head, standardised. */
  readonly y: Float64Array;
  /** A row's KPI in money is `money · (y + origin)`. */
  readonly money: Float64Array;
  readonly origin: number;
  /** The names of `shared`, then of `controls`. */
  readonly terms: readonly string[];
  /** Baseline terms that every region shares, with one value a period. */
  readonly shared: readonly Float64Array[];
  /** Baseline terms with one value a row. */
  readonly controls: readonly Float64Array[];
  /** Paid channels, then organic ones. */
  readonly media: readonly Medium[];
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

export function createDesign(panel: Panel, spec: ModelSpec): Design {
  checkNames(panel, spec);
  const { population, kpiValue } = panel;
  const periods = panel.dates.length;
  const perHead = panel.kpi.map((kpi, row) => kpi / population[row]);
  const { mean, sd } = spec.kpiScale ?? scaleOf(perHead);
  if (!(sd > 0))
    throw new InputError("The KPI per head never changes, so there is nothing to explain. Check `kpi`.");
  const totals = {
    kpi: sum(panel.kpi.map((kpi, row) => kpi * kpiValue[row])),
    spend: sum(panel.channels.map(({ spend }) => sum(spend))),
  };
  const optionsOf = (name: string) => spec.channels?.find((channel) => channel.name === name);

  function medium({ name, exposure: raw }: OrganicChannel, total: number, prior: LogNormal): Medium {
    const each = raw.map((value, row) => value / population[row]);
    const positive = each.filter((value) => value > 0).sort();
    if (positive.length === 0)
      throw new InputError(`"${name}" has no exposure in any row. Leave it out of the model.`);
    if (!(total > 0 && Number.isFinite(prior.mu) && prior.sigma > 0)) {
      throw new InputError(
        `"${name}" has no usable prior. Its spend must add up to more than 0, and so must the KPI for a prior on a share; a range must be positive and rise.`,
      );
    }
    const unit = quantile(positive, 0.5);
    const exposure = each.map((value) => value / unit);
    const own = optionsOf(name);
    return {
      name,
      exposure,
      unit,
      lit: litRows(exposure, periods, spec.maxLag),
      total,
      prior,
      learnedSlope: own?.hill === "learned",
      delayed: own?.adstock === "delayed" && spec.maxLag > 0,
    };
  }

  const shared = timeTerms(panel.dates, spec);
  return {
    regions: panel.geos.length,
    periods,
    maxLag: spec.maxLag,
    y: perHead.map((value) => (value - mean) / sd),
    money: kpiValue.map((value, row) => value * population[row] * sd),
    origin: mean / sd,
    terms: [...shared, ...panel.controls].map(({ name }) => name),
    shared: shared.map(({ values }) => values),
    controls: panel.controls.map(({ values }) => standardised(values)),
    media: [
      ...panel.channels.map((channel) => {
        const spend = sum(channel.spend);
        return medium(channel, spend, paidPrior(spec, optionsOf(channel.name), spend, totals));
      }),
      ...panel.organic.map((channel) => medium(channel, totals.kpi, organicPrior(optionsOf(channel.name)))),
    ],
  };
}
