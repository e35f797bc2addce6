// What a design by difference in differences is defined to be, in plain code.
import { dot, sum } from "../arithmetic.ts";
import { applied, inverse, square } from "../robust/dense.ts";
import { didGaps, mean, median, placeboGaps, rootMeanSquare, studentPoint } from "./formulas.ts";
import type { History } from "./histories.ts";
import type { Region } from "./market.ts";
import { pool } from "./markets.ts";

export interface Test {
  readonly test: readonly string[];
  readonly periods: number;
  readonly change: number;
}

/** The earlier half chooses the regions. A pre-period is as long as that half, and a year at most. */
export function halvesOf({ dates, cadence }: History) {
  const half = Math.floor(dates.length / 2);
  return { half, before: Math.min(half, { daily: 365, weekly: 52, monthly: 12 }[cadence]) };
}

export const cut = (region: Region, from: number, to?: number): Region => ({
  name: region.name,
  kpi: region.kpi.slice(from, to),
  spend: region.spend.slice(from, to),
});

/** The test regions as one, and the controls, from the pre-period before `start` on. */
export function armsAt(history: History, test: readonly string[], start: number, length: number) {
  const regions = history.regions.map((region) =>
    cut(region, start - halvesOf(history).before, start + length),
  );
  const controls = regions.filter(({ name }) => !test.includes(name));
  return { group: pool(regions.filter(({ name }) => test.includes(name))), controls };
}

/** The first periods of at most `count` windows, evenly spread over the later half. */
export function startsOf(history: History, longest: number, count: number): number[] {
  const { half } = halvesOf(history);
  const room = history.dates.length - half - longest;
  return [...new Set(Array.from({ length: count }, (_, k) => half + Math.round((k * room) / (count - 1))))];
}

/** The change in spend, in units of the test regions' KPI a period. */
export function doseOf(history: History, { test, periods, change }: Test): number {
  const { group } = armsAt(history, test, history.dates.length, 0);
  return (change * periods * sum(group.spend)) / sum(group.kpi);
}

/**
 * The mean and sd of the return that a test just detects. The windows' own errors are pooled with those that their
 * placebos expect, which count as eight windows, and all margins are scaled to the latest pre-period by the
 * group's noise over the median control's.
 */
export function thresholdOf(
  history: History,
  own: Test,
  carryOver: number,
  starts: readonly number[],
  roas: number,
) {
  const { half, before } = halvesOf(history);
  const span = { before, during: own.periods };
  const latest = armsAt(history, own.test, history.dates.length, 0);
  const misfit = (group: Region, controls: readonly Region[]) => {
    const noise = (own: Region) => {
      const gaps = didGaps(
        own,
        controls.filter((other) => other !== own),
        span,
        roas,
      );
      return gaps.noise / gaps.size;
    };
    return noise(group) / median(controls.map(noise));
  };
  const now = misfit(latest.group, latest.controls);
  const dose = doseOf(history, own);
  const windows = starts.map((start) => {
    const { group, controls } = armsAt(history, own.test, start, own.periods + carryOver);
    const then = didGaps(group, controls, span, roas);
    const spent = then.spent + dose * then.size;
    const value = (then.lift + roas * dose * then.size) / spent;
    const scores = placeboGaps(controls, span, value).map(({ score }) => score);
    const se = (didGaps(group, controls, span, value).noise * rootMeanSquare(scores)) / Math.abs(spent);
    return { error: value - roas, se: (se * now) / misfit(group, controls) };
  });
  const margins = windows.map(({ se }) => se * studentPoint(0.9, latest.controls.length - 1));
  const separate = Math.min((history.dates.length - half) / (own.periods + carryOver), starts.length);
  const [seen, expected] = [windows.map(({ error }) => error), windows.map(({ se }) => se)].map(
    rootMeanSquare,
  );
  const spread = sum(margins.map((margin) => (margin - mean(margins)) ** 2)) / margins.length;
  const variance =
    (separate * seen ** 2 + 8 * expected ** 2) / (separate + 6) + (spread * (separate + 1)) / (separate - 1);
  return { centre: mean(margins), sd: Math.sqrt(variance) };
}

const relative = (region: Region, series: "kpi" | "spend") =>
  region[series].map((value) => value / mean(region.kpi));

/** Each region's series less the median region's in that period, and centred. */
function lessMedian(indices: readonly number[][]): number[][] {
  const rests = indices.map((own) => own.map((value, t) => value - median(indices.map((each) => each[t]))));
  return rests.map((own) => own.map((value) => value - mean(own)));
}

const deviationsOf = (regions: readonly Region[]) => lessMedian(regions.map((own) => relative(own, "kpi")));

/** The mean products of the regions' swings in spend over runs of `length` periods, per period of a run. */
function swingsOf(history: History, length: number): number[][] {
  const { half, before } = halvesOf(history);
  const spends = history.regions.map((region) =>
    [cut(region, 0, half), cut(region, -before)].flatMap((stretch) => relative(stretch, "spend")),
  );
  const runs = lessMedian(spends).map((own) =>
    Array.from({ length: own.length - length + 1 }, (_, t) => sum(own.slice(t, t + length))),
  );
  return square(runs.length, (i, j) => dot(runs[i], runs[j]) / runs[i].length / length);
}

/**
 * The margin that the earlier half predicts for a group's return, up to a factor that all groups share. Where an `effect`
 * is expected, swings in spend move the KPI too.
 */
export function marginOf(history: History, longest = 1, effect = 0): (test: readonly string[]) => number {
  const { half, before } = halvesOf(history);
  const latest = history.regions.map((region) => cut(region, -before));
  const early = deviationsOf(history.regions.map((region) => cut(region, 0, half)));
  const lengths = early.map((own) => Math.hypot(...own));
  const units = early.map((own, i) => own.map((value) => value / lengths[i]));
  // Schäfer and Strimmer's share of the squared correlations that is sampling error, with Bartlett's variances.
  const lag = units.map((own) => dot(own.slice(1), own));
  const pairs = units.flatMap((a, i) =>
    units.slice(0, i).map((b, j) => ({ r: dot(a, b), rho: lag[i] * lag[j] })),
  );
  const error = sum(pairs.map(({ r, rho }) => ((1 - r * r) ** 2 * (1 + rho)) / (1 - rho) / half));
  const kept = 1 - Math.min(1, Math.max(0.01, error / sum(pairs.map(({ r }) => r * r))));
  // Noise that has grown by 2.5 standard errors more than the median region's counts at its new size.
  const growth = deviationsOf(latest).map((own, i) => Math.hypot(...own) / lengths[i]);
  const scales = growth.map(
    (own, i) =>
      lengths[i] * (Math.log(own / median(growth)) > 2.5 / Math.sqrt(before) ? own / median(growth) : 1),
  );
  const swings = swingsOf(history, longest);
  const covariance = square(
    units.length,
    (i, j) =>
      scales[i] * scales[j] * (i === j ? 1 : kept * dot(units[i], units[j])) +
      (i === j ? 1 : 0.99) * half * effect ** 2 * swings[i][j],
  );
  return (test) => {
    const weights = latest.map(({ name, kpi }) => (test.includes(name) ? mean(kpi) : 0));
    const others = [...weights.keys()].filter((i) => weights[i] === 0);
    // The best mix of the others with the same total weight, by Lagrange's method.
    const shared = applied(covariance, weights);
    const precision = inverse(others.map((i) => others.map((j) => covariance[i][j])));
    const [free, ones] = [others.map((i) => shared[i]), others.map(() => 1)].map((own) =>
      applied(precision, own),
    );
    const variance =
      dot(weights, shared) -
      dot(
        free,
        others.map((i) => shared[i]),
      ) +
      (sum(weights) - sum(free)) ** 2 / sum(ones);
    const spend = sum(latest.map(({ name, spend }) => (test.includes(name) ? mean(spend) : 0)));
    return (studentPoint(0.9, others.length - 1) * Math.sqrt(variance)) / spend;
  };
}
