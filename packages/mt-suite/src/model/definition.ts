// The model, written straight from its equations with no care for speed. Expected values come from here.

import type { Quantity } from "@mmm/core";
import { sum } from "../arithmetic.ts";
import { dayOf } from "../calendar.ts";
import { mean, times } from "../sampler/targets.ts";
import type { Draw, Medium, Model } from "./types.ts";

export function scaleOf(values: readonly number[]) {
  const centre = mean(values);
  return { mean: centre, sd: Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) };
}

function standardised(values: readonly number[]): number[] {
  const scale = scaleOf(values);
  return values.map((value) => (value - scale.mean) / scale.sd);
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The cubic B-spline, as a fourth difference of truncated cubes. */
const spline = (x: number) =>
  Math.abs(x) >= 2 ? 0 : sum([1, -4, 6, -4].map((c, k) => c * Math.max(x + 2 - k, 0) ** 3)) / 6;

function termsOf({ data, spec }: Model): number[][] {
  const periods = data.dates.length;
  const byPeriod = (value: (t: number) => number) => data.kpi.map((_, row) => value(row % periods));
  const days = byPeriod((t) => dayOf(data.dates[t]) - dayOf(data.dates[0]));
  const seasons = times(spec.seasonality, (k) => days.map((day) => (2 * Math.PI * (k + 1) * day) / 365.25));
  const spans = spec.knotEvery && Math.max(1, Math.round((periods - 1) / spec.knotEvery));
  return [
    standardised(days),
    ...seasons.flatMap((angles) => [angles.map(Math.sin), angles.map(Math.cos)]),
    // A knot's prior sd is 1, where the other terms have 5.
    ...(spans
      ? times(spans + 3, (k) => byPeriod((t) => spline((t * spans) / (periods - 1) - (k - 1)) / 5))
      : []),
    ...data.controls.map(({ values }) => standardised(values)),
  ];
}

export function scaled(model: Model) {
  const { data, spec } = model;
  const perHead = (values: readonly number[]) => values.map((value, row) => value / data.population[row]);
  const scale = spec.kpiScale ?? scaleOf(perHead(data.kpi));
  const kpiTotal = sum(data.kpi.map((kpi, row) => kpi * data.kpiValue[row]));
  const exposures = [...data.channels, ...data.organic].map(({ exposure }) => perHead(exposure));
  const units = exposures.map((exposure) => median(exposure.filter((value) => value > 0)));
  return {
    data,
    periods: data.dates.length,
    maxLag: spec.maxLag,
    scale,
    kpiTotal,
    units,
    y: perHead(data.kpi).map((value) => (value - scale.mean) / scale.sd),
    money: data.kpiValue.map((value, row) => value * data.population[row] * scale.sd),
    x: exposures.map((exposure, c) => exposure.map((value) => value / units[c])),
    terms: termsOf(model),
    totals: [...data.channels.map(({ spend }) => sum(spend)), ...data.organic.map(() => kpiTotal)],
  };
}

export type Scaled = ReturnType<typeof scaled>;

function lagWeights(decay: number, maxLag: number, delay?: number): number[] {
  const raw = times(maxLag + 1, (lag) => decay ** (delay === undefined ? lag : (lag - delay) ** 2));
  const total = sum(raw);
  return raw.map((weight) => weight / total);
}

/** `h` in each of the first `count` periods, from the exposure in each period. */
function saturation(
  medium: Omit<Medium, "beta">,
  maxLag: number,
  count: number,
  x: (t: number) => number,
): number[] {
  const weights = lagWeights(medium.decay, maxLag, medium.delay);
  const { half, slope = 1 } = medium;
  return times(count, (t) => {
    const a = sum(weights.map((weight, lag) => (lag > t ? 0 : weight * x(t - lag))));
    return a ** slope / (a ** slope + half ** slope);
  });
}

/** `β · h` in every row. */
export function effect({ data, periods, maxLag, x }: Scaled, c: number, medium: Medium): number[] {
  return data.geos.flatMap((_, g) =>
    saturation(medium, maxLag, periods, (t) => x[c][g * periods + t]).map((h) => medium.beta[g] * h),
  );
}

export const inMoney = ({ money }: Scaled, values: readonly number[]) =>
  values.map((value, row) => value * money[row]);

/** The medium with its coefficients scaled so that its contribution is `roi` times its total. */
export function withRoi(s: Scaled, c: number, medium: Medium): Medium {
  const k = (medium.roi * s.totals[c]) / sum(inMoney(s, effect(s, c, medium)));
  return { ...medium, beta: medium.beta.map((factor) => k * factor) };
}

export function baselineOf({ y, periods, terms }: Scaled, { level, gamma }: Draw): number[] {
  return y.map(
    (_, row) => level[Math.floor(row / periods)] + sum(terms.map((term, j) => gamma[j] * term[row])),
  );
}

/** What is left of `y` after the media. */
export function remainder(s: Scaled, media: readonly Medium[]): number[] {
  const effects = media.map((medium, c) => effect(s, c, medium));
  return s.y.map((value, row) => value - sum(effects.map((own) => own[row])));
}

/** Periods and regions, by their places. `through` may lie past the data. */
export interface Span {
  first: number;
  last: number;
  through: number;
  regions: readonly number[];
}

/** `R`: the money that a channel brings when `moved` gives its exposure inside the span. */
export function response(
  s: Scaled,
  c: number,
  medium: Medium,
  span: Span,
  moved: (g: number, t: number) => number,
): number {
  const { periods, money, maxLag } = s;
  const byRegion = span.regions.map((g) => {
    const x = (t: number) =>
      t >= span.first && t <= span.last ? moved(g, t) : t < periods ? s.x[c][g * periods + t] : 0;
    const h = saturation(medium, maxLag, span.through + 1, x);
    return (
      medium.beta[g] *
      sum(h.map((value, t) => (t < span.first ? 0 : value * money[g * periods + Math.min(t, periods - 1)])))
    );
  });
  return sum(byRegion);
}

/** `R(x, W)`. */
export const responseAt = (s: Scaled, c: number, medium: Medium, span: Span, multiple: number) =>
  response(s, c, medium, span, (g, t) => multiple * s.x[c][g * s.periods + t]);

export function spendIn({ data, periods }: Scaled, c: number, { first, last, regions }: Span): number {
  return sum(
    regions.flatMap((g) => data.channels[c].spend.slice(g * periods + first, g * periods + last + 1)),
  );
}

/** A fourth-order central difference. With this step, its error on a Hill curve is near 10⁻¹². */
export function slopeAt(f: (x: number) => number, x: number): number {
  const h = 1e-3;
  return (8 * (f(x + h) - f(x - h)) - (f(x + 2 * h) - f(x - 2 * h))) / (12 * h);
}

/** The span of a quantity whose dates are those of periods. */
export function spanOf(
  { data, periods, maxLag }: Scaled,
  { start, end, through, geos = data.geos }: Quantity,
): Span {
  const last = end ? data.dates.indexOf(end) : periods - 1;
  return {
    first: start ? data.dates.indexOf(start) : 0,
    last,
    through: through ? data.dates.indexOf(through) : Math.min(last + maxLag, periods - 1),
    regions: geos.map((geo) => data.geos.indexOf(geo)),
  };
}

/** `borrowed` counts the carry-over past the last row. */
export function prediction(
  s: Scaled,
  media: readonly Medium[],
  quantity: Quantity,
  borrowed = false,
): number {
  const c = s.data.channels.findIndex(({ name }) => name === quantity.channel);
  const stated = spanOf(s, quantity);
  const span = borrowed ? { ...stated, through: stated.last + s.maxLag } : stated;
  const R = (multiple: number) => responseAt(s, c, media[c], span, multiple);
  const { from, to } = quantity;
  return (
    (quantity.estimand === "tangent" ? slopeAt(R, 1) : (R(to) - R(from)) / (to - from)) / spendIn(s, c, span)
  );
}
