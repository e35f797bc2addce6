import {
  type FrequencyScale,
  hasPart,
  type ModelSpec,
  type PaidChannel,
  type Panel,
  periodHolding,
  periodsPerYear,
  type Scales,
} from "@mmm/core";
import { mean, pow } from "@mmm/numerics";
import { periodDaysOf } from "../calendar.ts";
import { fromRange, type LogNormal } from "../priors.ts";
import { named } from "../scales.ts";
import { regionsOf, standardisedBy } from "../series.ts";
import { demandSignal, lastingSignal } from "./demand-signal.ts";
import type { Varying } from "./varying.ts";

/** A paid or organic channel, as the model sees it. */
export interface Medium {
  readonly name: string;
  /** Exposure per head, over `unit`. */
  readonly exposure: Float64Array;
  /**
   * The same for the model's `maxLag` periods before the first row, region by region. Where the oldest are unknown, they
   * hold the usual exposure with a minus sign, and a `Transform` puts in `earlier` times that.
   */
  readonly before: Float64Array;
  readonly unit: number;
  /** The contribution is `roi` times this: the total spend, or the total KPI for an organic channel. */
  readonly total: number;
  readonly prior: LogNormal;
  /** Keys of `CARRY_OVERS` and `SATURATIONS`. */
  readonly carryOver: string;
  readonly saturation: string;
  /** Its own longest lag, and the prior on the logit of its decay where that is not uniform. */
  readonly maxLag: number;
  readonly decay?: LogNormal;
  /**
   * The standardised signs of demand, in the same period and lasting, and the prior median of their coefficient over the
   * size of the hidden demand.
   */
  readonly demand?: {
    readonly columns: readonly Float64Array[];
    readonly median: number;
    readonly certain: boolean;
  };
  /** Each row's frequency, which is the usual one where it had no exposure, and the most reach on the exposure's scale. */
  readonly frequency?: FrequencyScale & { readonly values: Float64Array; readonly audience: Float64Array };
  readonly varying?: Varying;
}

/** A paid or an organic channel's columns. */
export type Exposed = Pick<PaidChannel, "name" | "exposure" | "frequency">;

/** A channel that is always on most often follows demand; one that runs in planned bursts seldom does. */
const DEMAND_MEDIAN = { certain: 1.5, alwaysOn: 0.035, flighted: 0.002 };

/** Of the logit of a day's decay. Under a uniform prior, half of all effects would be half spent within a day. */
const DAILY_DECAY: LogNormal = { mu: 1.2, sigma: 1.6 };

/**
 * What is known of the time before the first row, and otherwise the mean exposure when on air in the first half year.
 * Only the `fitted` periods count: rows that are held out or forecast must not change the past.
 */
function exposureBefore(
  panel: Panel,
  fitted: number,
  maxLag: number,
  ownLag: number,
  name: string,
  exposure: Float64Array,
  divisors: Float64Array,
): Float64Array {
  const { history, dates } = panel;
  const known = history?.exposure.find((own) => own.name === name)?.values;
  const periods = known && history ? history.periods : 0;
  const before = new Float64Array(panel.geos.length * maxLag);
  for (const [g, own] of regionsOf(exposure, dates.length).entries()) {
    const onAir = own
      .subarray(0, Math.min(Math.ceil(periodsPerYear(panel) / 2), fitted))
      .filter((value) => value > 0);
    // A channel whose own carry-over does not reach the unknown periods needs no `earlier`.
    const usual = (periods < ownLag && mean(onAir)) || 0;
    for (let lag = 1; lag <= maxLag; lag++)
      before[(g + 1) * maxLag - lag] =
        known && lag <= periods ? known[(g + 1) * periods - lag] / divisors[g * dates.length] : 0 - usual;
  }
  return before;
}

type DemandScale = NonNullable<Scales["media"][number]["exposure"]>;

/** An exposure less what its drivers induce, in the periods for which that is known. */
function ownPart(exposure: Float64Array, periods: number, { induced }: DemandScale) {
  if (!induced) return exposure;
  return exposure.map((value, row) => {
    const [g, t] = [Math.floor(row / periods), row % periods];
    return value - ((t < induced.periods && induced.values[g * induced.periods + t]) || 0);
  });
}

function demandColumns(panel: Panel, fitted: number, exposure: Float64Array, scale: DemandScale) {
  const periods = panel.dates.length;
  const signal = demandSignal(ownPart(exposure, periods, scale), scale.shift);
  const lasting = lastingSignal(signal, { periods, fitted, periodDays: periodDaysOf(panel) });
  return [standardisedBy(scale, signal), ...(scale.lasting ? [standardisedBy(scale.lasting, lasting)] : [])];
}

export function createMedium(
  panel: Panel,
  spec: ModelSpec,
  scales: Scales,
  heads: Float64Array,
  channel: Exposed,
  total: number,
): Medium {
  const { name } = channel;
  const { unit, prior, exposure: scale, frequency } = named(scales.media, name);
  const own = spec.channels?.find((each) => each.name === name);
  const flexible = hasPart(spec, "shapes");
  const maxLag = Math.min(own?.maxLag ?? spec.maxLag, spec.maxLag);
  const carryOver =
    maxLag === 0 ? "geometric" : (own?.adstock ?? (flexible && maxLag > 1 ? "weibull" : "geometric"));
  const exposure = channel.exposure.map((value, row) => value / heads[row] / unit);
  const { certain, alwaysOn, flighted } = DEMAND_MEDIAN;
  return {
    name,
    exposure,
    before: hasPart(spec, "history")
      ? exposureBefore(
          panel,
          scales.periods,
          spec.maxLag,
          maxLag,
          name,
          exposure,
          heads.map((count) => count * unit),
        )
      : new Float64Array(panel.geos.length * spec.maxLag),
    unit,
    total,
    prior,
    carryOver,
    saturation: own?.hill ?? (frequency ? "gentle" : flexible ? "flexible" : "fixed"),
    maxLag,
    ...(carryOver === "weibull" && panel.cadence === "daily" && { decay: DAILY_DECAY }),
    ...(own?.decay && {
      decay: fromRange([own.decay[0] / (1 - own.decay[0]), own.decay[1] / (1 - own.decay[1])]),
    }),
    ...(scale && {
      demand: {
        columns: demandColumns(panel, scales.periods, exposure, scale),
        median: own?.followsDemand ? certain : flighted + (alwaysOn - flighted) * pow(scale.onAir, 8),
        certain: own?.followsDemand === true,
      },
    }),
    ...(frequency && {
      frequency: {
        ...frequency,
        values: exposure.map((_, row) => channel.frequency?.[row] || frequency.usual),
        audience: panel.population.map((people, row) =>
          frequency.capped ? people / heads[row] / unit : Infinity,
        ),
      },
    }),
    ...(own?.varying && {
      varying: {
        first: periodHolding(panel, scales.first),
        periods: scales.periods,
        years: scales.periods / periodsPerYear(panel),
      },
    }),
  };
}
