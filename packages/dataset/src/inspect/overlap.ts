import { DAYS_PER_YEAR, dayNumber, type ModelSpec, type Panel } from "@mmm/core";
import { dot } from "@mmm/numerics";
import { inWords, quote } from "../wording.ts";
import type { Finding } from "./finding.ts";

/** Above this correlation, the variance of each channel's estimate is more than five times what it could be. */
const TOGETHER = 0.9;
/** Above this R², a control's variance is inflated fifty times. */
const COLLINEAR = 0.98;
/** Comparing every pair costs rows · columns², so a large panel is judged on some of its regions. */
const BUDGET = 2e8;

/** A series as the model's regional levels leave it: less each region's mean, and of length 1 (or 0). */
function direction(
  value: (row: number) => number,
  regions: readonly number[],
  periods: number,
): Float64Array {
  const series = new Float64Array(regions.length * periods);
  regions.forEach((g, i) => {
    const part = series.subarray(i * periods, (i + 1) * periods);
    let total = 0;
    // Taking off the first value makes a constant exactly zero.
    for (let t = 0; t < periods; t++) {
      part[t] = value(g * periods + t) - value(g * periods);
      total += part[t];
    }
    for (let t = 0; t < periods; t++) part[t] -= total / periods;
  });
  const length = Math.sqrt(dot(series, series)) || 1;
  for (let i = 0; i < series.length; i++) series[i] /= length;
  return series;
}

interface Named {
  readonly name: string;
  readonly series: Float64Array;
}

function channelsTogether(channels: readonly Named[], controls: readonly Named[]): Finding[] {
  return channels.flatMap(({ name, series }, i) => {
    const others = [...channels.slice(i + 1), ...controls].map((other) => ({
      name: other.name,
      r: dot(series, other.series),
    }));
    const close = others.filter(({ r }) => Math.abs(r) > TOGETHER);
    if (close.length === 0) return [];
    const list = inWords(close.map((other) => `${quote(other.name)} (correlation ${other.r.toFixed(2)})`));
    const message = `Channel ${quote(name)} moves together with ${list}, so the data can hardly tell their effects apart. Merge them, or calibrate one with an experiment.`;
    return [{ kind: "channels-move-together", names: [name, ...close.map((other) => other.name)], message }];
  });
}

/** Gram–Schmidt: each control is split into what the terms before it explain, and the rest. */
function collinearControls(time: readonly Float64Array[], controls: readonly Named[]): Finding[] {
  const basis: { name?: string; series: Float64Array }[] = [];
  const findings: Finding[] = [];
  for (const { name, series } of [...time.map((series) => ({ name: undefined, series })), ...controls]) {
    const rest = series.slice();
    const parts = basis.map((term) => {
      const weight = dot(rest, term.series);
      for (let i = 0; i < rest.length; i++) rest[i] -= weight * term.series[i];
      return { name: term.name, share: weight ** 2 };
    });
    const unexplained = dot(rest, rest);
    if (unexplained > 1 - COLLINEAR)
      basis.push({ name, series: rest.map((value) => value / Math.sqrt(unexplained)) });
    else if (name !== undefined) {
      const large = parts.filter(({ share }) => share > 0.01);
      const others = large.flatMap((part) => (part.name === undefined ? [] : [part.name]));
      const terms = [
        ...others.map(quote),
        ...(large.length > others.length ? ["the trend and seasons"] : []),
      ];
      const cause =
        terms.length > 0 ? `is collinear with ${inWords(terms)}` : "is constant within each region";
      const message = `Control ${quote(name)} ${cause}, so it adds nothing and slows the fit. Leave it out.`;
      findings.push({
        kind: terms.length > 0 ? "collinear-control" : "constant-control",
        names: [name, ...others],
        message,
      });
    }
  }
  return findings;
}

/** Channels and controls that repeat one another. */
export function findOverlaps(panel: Panel, spec: ModelSpec): Finding[] {
  const periods = panel.dates.length;
  const media = [...panel.channels, ...panel.organic];
  const columns = media.length + panel.controls.length + 2 * spec.seasonality + 1;
  const stride = Math.ceil((panel.kpi.length * columns ** 2) / BUDGET);
  const regions = panel.geos.map((_, g) => g).filter((g) => g % stride === 0);
  const along = (value: (row: number) => number) => direction(value, regions, periods);

  const days = panel.dates.map(dayNumber);
  const waves = Array.from(
    { length: spec.seasonality },
    (_, k) => (2 * Math.PI * (k + 1)) / DAYS_PER_YEAR,
  ).flatMap((rate) => [Math.sin, Math.cos].map((wave) => days.map((day) => wave(rate * day))));
  const time =
    panel.controls.length > 0 ? [days, ...waves].map((term) => along((row) => term[row % periods])) : [];
  const controls = panel.controls.map(({ name, values }) => ({ name, series: along((row) => values[row]) }));
  const channels = media.map(({ name, exposure }) => ({
    name,
    series: along((row) => exposure[row] / panel.population[row]),
  }));
  return [...collinearControls(time, controls), ...channelsTogether(channels, controls)];
}
