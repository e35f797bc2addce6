import { type ModelSpec, plural } from "@mmm/core";

interface Size {
  readonly periods: number;
  readonly geos: number;
  /** Paid and organic. */
  readonly channels: number;
  readonly controls: number;
}

const FEWEST_PERIODS = 12;

/** A level for each region, the trend, the seasons, the baseline's knots and the controls. */
export function baselineTerms({ periods, geos, controls }: Omit<Size, "channels">, spec: ModelSpec): number {
  return (
    geos + 1 + 2 * spec.seasonality + (spec.knotEvery ? Math.ceil(periods / spec.knotEvery) : 0) + controls
  );
}

/** With no more rows than linear terms and noise, the model fits any KPI exactly and only repeats its priors. */
export function tooFewPeriods(size: Size, spec: ModelSpec): string[] {
  const forTerms = Math.floor((baselineTerms(size, spec) + size.channels + 1) / size.geos) + 1;
  const needed = Math.max(FEWEST_PERIODS, spec.maxLag + 2, forTerms);
  if (size.periods >= needed) return [];
  const fewer =
    needed === FEWEST_PERIODS
      ? ""
      : needed === forTerms
        ? ", or use fewer channels, controls or `seasonality`"
        : ", or lower `maxLag`";
  return [
    `too few periods for the model: it has ${plural(size.periods, "period")}, and needs at least ${needed}. Add history${fewer}.`,
  ];
}
