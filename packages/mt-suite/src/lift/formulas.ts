// The read-out's difference in differences, and the distributions that it needs, in plain code.
import { sum } from "../arithmetic.ts";
import type { Market, Region } from "./market.ts";
import { pool, total } from "./markets.ts";

export const rootMeanSquare = (values: readonly number[]) => Math.hypot(...values) / Math.sqrt(values.length);
export const mean = (values: readonly number[]) => sum(values) / values.length;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Φ(x) = ½ + φ(x)·(x + x³/3 + x⁵/(3·5) + …). Past 8 it is within 10⁻¹⁵ of its limit. */
export function normalBelow(x: number): number {
  if (Math.abs(x) > 8) return Number(x > 0);
  let series = 0;
  for (let [k, term] = [1, x]; k < 400; k += 2, term *= (x * x) / k) series += term;
  return 0.5 + (series * Math.exp((-x * x) / 2)) / Math.sqrt(2 * Math.PI);
}

const points = new Map<string, number>();

/** The t with the mass `level` between −t and t. With t = √ν·tan θ, the density of θ is in proportion to cos^(ν−1) θ. */
export function studentPoint(level: number, degrees: number): number {
  const integral = (n: number, to: number): number =>
    n === 0
      ? to
      : n === 1
        ? Math.sin(to)
        : (Math.exp((n - 1) * Math.log(Math.cos(to))) * Math.sin(to) + (n - 1) * integral(n - 2, to)) / n;
  const key = `${level} ${degrees}`;
  let [low, high] = [0, Math.PI / 2];
  for (let step = 0; step < 60 && !points.has(key); step++) {
    const middle = (low + high) / 2;
    if (integral(degrees - 1, middle) < level * integral(degrees - 1, Math.PI / 2)) low = middle;
    else high = middle;
  }
  points.set(key, points.get(key) ?? Math.sqrt(degrees) * Math.tan(low));
  return points.get(key) as number;
}

export type Span = Pick<Market, "before" | "during">;

/** The four quarters of a pre-period, each less the mean of the other three. */
export function heldOutQuarters(gaps: readonly number[], before: number): number[][] {
  return [0, 1, 2, 3].map((quarter) => {
    const part = gaps.slice(Math.round((quarter * before) / 4), Math.round(((quarter + 1) * before) / 4));
    return part.map((value) => value - (total(gaps, 0, before) - total(part)) / (before - part.length));
  });
}

/** A region less the pooled controls, which are scaled to its mean KPI before the start, and less the gap's mean there. */
export function didGaps(region: Region, controls: readonly Region[], { before, during }: Span, roas: number) {
  const others = pool(controls);
  const size = total(region.kpi, 0, before) / before;
  const scale = (size * before) / total(others.kpi, 0, before);
  const gap = (field: "kpi" | "spend") => {
    const raw = region[field].map((value, t) => value - others[field][t] * scale);
    const level = total(raw, 0, before) / before;
    return raw.map((value) => value - level);
  };
  const [kpi, spend] = [gap("kpi"), gap("spend")];
  const net = kpi.map((value, t) => value - roas * spend[t]);
  const [lift, spent] = [total(kpi, before), total(spend, before, before + during)];
  const noise = rootMeanSquare(heldOutQuarters(net, before).flat());
  return { kpi, spend, size, lift, spent, noise, score: (lift - roas * spent) / noise };
}

/** Each control against the others. */
export const placeboGaps = (controls: readonly Region[], span: Span, roas: number) =>
  controls.map((control, j) => didGaps(control, controls.toSpliced(j, 1), span, roas));
