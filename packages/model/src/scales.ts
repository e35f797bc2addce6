import {
  dayNumber,
  demandTerm,
  type FrequencyScale,
  hasPart,
  InputError,
  type ModelSpec,
  nearest,
  type PaidChannel,
  type Panel,
  quantile,
  type Scales,
} from "@mmm/core";
import { mean, sum } from "@mmm/numerics";
import { periodDaysOf } from "./calendar.ts";
import { DEMAND_SHIFT, demandSignal, signalScales } from "./media/demand-signal.ts";
import { type LogNormal, organicPrior, paidPrior, pooledPrior, totalsOf } from "./priors.ts";
import { regionsOf, scaleOf } from "./series.ts";

/** The frozen scale of a channel or a control. */
export function named<Item extends { readonly name: string }>(items: readonly Item[], name: string): Item {
  const item = items.find((each) => each.name === name);
  if (item) return item;
  throw new InputError(`The fit knows nothing of "${name}". Leave it out, or fit again with it.`);
}

/**
 * What each row's KPI and exposure are divided by: its population, and its length where periods differ. The KPI is also
 * divided by the region's `size`, and so is the exposure if the populations are all alike, as when none were given.
 * That is judged on the periods that were fitted, so that later rows cannot change it.
 */
export function headsOf(
  panel: Panel,
  { regions, periods = panel.dates.length }: Partial<Pick<Scales, "regions" | "periods">> = {},
): Record<"kpi" | "exposure", Float64Array> {
  const { dates, days, geos, population } = panel;
  const usualDays = periodDaysOf(panel);
  const sizes = new Map(regions?.map(({ name, size }) => [name, size]));
  const people = population.map((count, row) => count * (days ? days[row % dates.length] / usualDays : 1));
  const kpi = people.map((count, row) => count * (sizes.get(geos[Math.floor(row / dates.length)]) ?? 1));
  const alike = population.every((count, row) => row % dates.length >= periods || count === population[0]);
  return { kpi, exposure: alike ? kpi : people };
}

/** Where regions sell at different rates, the seasons and shocks that they share move each in proportion. */
function regionScales(panel: Panel, spec: ModelSpec): Scales["regions"] {
  if (!hasPart(spec, "persistence") || panel.geos.length === 1) return undefined;
  const heads = headsOf(panel).kpi;
  const rates = regionsOf(
    panel.kpi.map((units, row) => units / heads[row]),
    panel.dates.length,
  ).map(mean);
  const proportional =
    !spec.kpiScale && panel.kpi.every((units) => units >= 0) && rates.every((rate) => rate > 0);
  const usual = mean(rates);
  return panel.geos.map((name, g) => ({ name, size: proportional ? rates[g] / usual : 1, noise: 1 }));
}

/** The scale of a channel's demand term. An exposure that never changes has none. */
function demandScale(panel: Panel, exposure: Float64Array, onAir: number) {
  const scale = signalScales(demandSignal(exposure, DEMAND_SHIFT), panel.dates.length, periodDaysOf(panel));
  return scale.sd > 1e-6 ? { exposure: { shift: DEMAND_SHIFT, ...scale, onAir } } : {};
}

/** A reach that is rounded, or worked out from a rounded frequency, may pass the population by this share. */
const REACH_ROUNDING = 0.01;

function frequencyScale(
  impressions: Float64Array,
  frequency: Float64Array,
  people: Float64Array,
): FrequencyScale {
  const rows = [...impressions.keys()].filter((row) => impressions[row] > 0);
  const sorted = Float64Array.from(rows, (row) => frequency[row]).sort();
  const capped = rows.every((row) => impressions[row] / frequency[row] <= (1 + REACH_ROUNDING) * people[row]);
  const crowded = capped ? rows.reduce((most, row) => Math.max(most, impressions[row] / people[row]), 0) : 0;
  const lowest = Math.max(1, sorted[0], crowded);
  return {
    usual: quantile(sorted, 0.5),
    lowest,
    highest: Math.max(lowest, sorted[sorted.length - 1]),
    capped,
  };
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
  const { dates } = panel;
  const regions = regionScales(panel, spec);
  const heads = headsOf(panel, { regions });
  const kpi = spec.kpiScale ?? scaleOf(panel.kpi.map((units, row) => units / heads.kpi[row]));
  if (!(kpi.sd > 0))
    throw new InputError("The KPI per head never changes, so there is nothing to explain. Check `kpi`.");
  const totals = totalsOf(panel);
  const pooled = hasPart(spec, "pooling") && pooledPrior(panel, spec, totals);
  const optionsOf = (name: string) => spec.channels?.find((channel) => channel.name === name);

  function medium(
    { name, exposure, frequency }: Omit<PaidChannel, "spend">,
    total: number,
    prior: LogNormal,
  ) {
    const perHead = exposure.map((value, row) => value / heads.exposure[row]);
    const positive = perHead.filter((value) => value > 0).sort();
    if (positive.length === 0)
      throw new InputError(`"${name}" has no exposure in any row. Leave it out of the model.`);
    if (!(total > 0 && Number.isFinite(prior.mu) && prior.sigma > 0)) {
      throw new InputError(
        `"${name}" has no usable prior. Its spend must add up to more than 0, and so must the KPI for a prior on a share; a range must be positive and rise.`,
      );
    }
    if (frequency && exposure.some((value, row) => value > 0 && !(frequency[row] > 0)))
      throw new InputError(`"${name}" has exposure in a row with no frequency. Give it one above 0.`);
    const unit = quantile(positive, 0.5);
    const demand = demandTerm(spec, name, exposure, dates.length);
    return {
      name,
      unit,
      prior,
      ...(frequency && { frequency: frequencyScale(exposure, frequency, panel.population) }),
      ...(demand.present &&
        demandScale(
          panel,
          perHead.map((value) => value / unit),
          demand.onAir,
        )),
    };
  }

  return {
    first: dates[0],
    periods: dates.length,
    days: scaleOf(Float64Array.from(dates, (date) => dayNumber(date) - dayNumber(dates[0]))),
    kpi,
    media: [
      ...panel.channels.map((channel) => {
        const spend = sum(channel.spend);
        const own = optionsOf(channel.name);
        const stated = own?.roi ?? own?.share;
        return medium(channel, spend, pooled && !stated ? pooled : paidPrior(spec, own, spend, totals));
      }),
      ...panel.organic.map((channel) => medium(channel, totals.kpi, organicPrior(optionsOf(channel.name)))),
    ],
    controls: panel.controls.map(({ name, values }) => ({ name, ...scaleOf(values) })),
    ...(regions && { regions }),
  };
}
