import { dayNumber, type Fit, hasPart, type ModelSpec, type Panel, type Scales } from "@mmm/core";
import { sum } from "@mmm/numerics";
import { periodDaysOf } from "./calendar.ts";
import { createMedium, type Exposed, type Medium } from "./media/medium.ts";
import { totalsOf } from "./priors.ts";
import { headsOf, measureScales } from "./scales.ts";
import { wildPeriods } from "./terms/events.ts";
import { TERMS } from "./terms/index.ts";
import { BASELINE_SD, type Column, type TermInput } from "./terms/term.ts";

export type { Medium };

/** Some rows on the model's scales. It is plain data, which is sent to the workers, so it holds its parts by name. */
export interface Design {
  readonly regions: number;
  readonly periods: number;
  readonly maxLag: number;
  /** The mean length of a period. */
  readonly periodDays: number;
  /** What each row's exposure was divided by. */
  readonly heads: Float64Array;
  /** The KPI per head, standardised. */
  readonly y: Float64Array;
  /** A row's KPI in money is `money · (y + origin)`. */
  readonly money: Float64Array;
  readonly origin: number;
  /** The names of `shared`, then of `byRegion`. */
  readonly terms: readonly string[];
  /** The baseline's columns that every region shares, with one value a period. */
  readonly shared: readonly Float64Array[];
  /** Those with one value a row. */
  readonly byRegion: readonly Float64Array[];
  /** The `paid` channels, then the organic ones. */
  readonly media: readonly Medium[];
  readonly paid: number;
  /** A key of `ERROR_MODELS`. */
  readonly errors: string;
  /** Each region's noise beside the others'. */
  readonly regionNoise: Float64Array;
  /** 1 in the periods that have a term of their own, and so say nothing of the rest. */
  readonly wild: Float64Array;
  /** Whether the baseline is kept from going negative. */
  readonly floor: boolean;
}

/** Every coefficient has the same prior, so a term gets its own from the scale of its columns. */
function columnsOf(input: TermInput, byRegion: boolean): Column[] {
  return Object.values(TERMS)
    .filter((term) => (term.byRegion ?? false) === byRegion)
    .flatMap(({ columns, sd = BASELINE_SD }) =>
      columns(input).map(({ name, values }) => ({
        name,
        values: values.map((value) => (sd / BASELINE_SD) * value),
      })),
    );
}

export function createDesign(panel: Panel, spec: ModelSpec, scales: Scales): Design {
  const { mean, sd } = scales.kpi;
  const heads = headsOf(panel, scales);
  const medium = (channel: Exposed, total: number) =>
    createMedium(panel, spec, scales, heads.exposure, channel, total);
  const noise = new Map(scales.regions?.map((region) => [region.name, region.noise]));
  const wild = new Set(wildPeriods(panel, scales));
  const days = Float64Array.from(panel.dates, (date) => dayNumber(date) - dayNumber(scales.first));
  const [shared, byRegion] = [false, true].map((kind) => columnsOf({ panel, spec, scales, days }, kind));
  return {
    regions: panel.geos.length,
    periods: panel.dates.length,
    maxLag: spec.maxLag,
    periodDays: periodDaysOf(panel),
    heads: heads.exposure,
    y: panel.kpi.map((units, row) => (units / heads.kpi[row] - mean) / sd),
    money: panel.kpiValue.map((value, row) => value * heads.kpi[row] * sd),
    origin: mean / sd,
    terms: [...shared, ...byRegion].map(({ name }) => name),
    shared: shared.map(({ values }) => values),
    byRegion: byRegion.map(({ values }) => values),
    media: [
      ...panel.channels.map((channel) => medium(channel, sum(channel.spend))),
      ...panel.organic.map((channel) => medium(channel, totalsOf(panel).kpi)),
    ],
    paid: panel.channels.length,
    errors: hasPart(spec, "persistence") ? "persistent" : "independent",
    regionNoise: Float64Array.from(panel.geos, (name) => noise.get(name) ?? 1),
    wild: Float64Array.from(panel.dates, (_, t) => Number(wild.has(t))),
    floor: hasPart(spec, "floor") && panel.kpi.every((units) => units >= 0),
  };
}

/** A fit's frozen scales. One that was put together without them is taken to be of its own panel. */
export function scalesOf({ panel, spec, scales }: Pick<Fit, "panel" | "spec" | "scales">): Scales {
  return scales ?? measureScales(panel, spec);
}

const designs = new WeakMap<Fit, Design>();

export function designOf(fit: Fit): Design {
  const design = designs.get(fit) ?? createDesign(fit.panel, fit.spec, scalesOf(fit));
  designs.set(fit, design);
  return design;
}

/** A channel's exposure in one region, from `maxLag` periods before `first` to `last`. There is none after the data. */
export function exposureOver(
  { periods, maxLag, media }: Design,
  c: number,
  g: number,
  first: number,
  last: number,
): Float64Array {
  return new Float64Array(maxLag + last - first + 1).map((_, i) => {
    const t = first - maxLag + i;
    if (t < 0) return media[c].before[(g + 1) * maxLag + t];
    return t < periods ? media[c].exposure[g * periods + t] : 0;
  });
}

/** One region's money per unit of `y` from `first` to `last`. Past the data it keeps its last value. */
export function moneyOver({ periods, money }: Design, g: number, first: number, last: number): Float64Array {
  return new Float64Array(last - first + 1).map(
    (_, i) => money[g * periods + Math.min(first + i, periods - 1)],
  );
}
