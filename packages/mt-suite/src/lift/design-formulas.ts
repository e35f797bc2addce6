// What a design by difference in differences is defined to be, in plain code.
import { dot, sum } from "../arithmetic.ts";
import { applied, inverse, square } from "../robust/dense.ts";
import {
  didGaps,
  heldOutQuarters,
  mean,
  median,
  placeboGaps,
  rootMeanSquare,
  studentPoint,
} from "./formulas.ts";
import type { History } from "./histories.ts";
import type { Region } from "./market.ts";
import { pool } from "./markets.ts";

export interface Test {
  readonly test: readonly string[];
  readonly periods: number;
  readonly change: number;
}

/** Windows start in the later half. A pre-period is two years at most, and usual spend is that of the recent half or year. */
export function spansOf({ dates, cadence }: History) {
  const [half, year] = [Math.floor(dates.length / 2), { daily: 365, weekly: 52, monthly: 12 }[cadence]];
  return { half, before: Math.min(dates.length, 2 * year), recent: Math.min(half, year) };
}

export const cut = (region: Region, from: number, to?: number): Region => ({
  name: region.name,
  kpi: region.kpi.slice(from, to),
  spend: region.spend.slice(from, to),
});

/** The test regions as one, and the controls, from the pre-period before `start` on. */
export function armsAt(history: History, test: readonly string[], start: number, length: number) {
  const before = Math.min(start, spansOf(history).before);
  const regions = history.regions.map((region) => cut(region, start - before, start + length));
  const controls = regions.filter(({ name }) => !test.includes(name));
  return { group: pool(regions.filter(({ name }) => test.includes(name))), controls, before };
}

/** Some regions as one, over the periods that give their usual KPI and spend. */
export function usualOf(history: History, test: readonly string[]): Region {
  return cut(pool(history.regions.filter(({ name }) => test.includes(name))), -spansOf(history).recent);
}

/** The first periods of at most `count` windows, evenly spread over the later half. */
export function startsOf(history: History, longest: number, count: number): number[] {
  const { half } = spansOf(history);
  const room = history.dates.length - half - longest;
  return [...new Set(Array.from({ length: count }, (_, k) => half + Math.round((k * room) / (count - 1))))];
}

/** The change in spend, in units of the test regions' KPI a period. */
export function doseOf(history: History, { test, periods, change }: Test): number {
  const group = usualOf(history, test);
  return (change * periods * sum(group.spend)) / sum(group.kpi);
}

export interface Rehearsal {
  readonly quarter: number;
  readonly test: string[];
  readonly errors: number[];
}

/** A group's error a period in each quarter of the pre-period, as a share of its KPI. */
export function quarterErrors(history: History, test: readonly string[], roas: number): number[] {
  const { group, controls, before } = armsAt(history, test, history.dates.length, 0);
  const { kpi, spend, size } = didGaps(group, controls, { before, during: 0 }, roas);
  const net = kpi.map((value, t) => (value - roas * spend[t]) / size);
  return heldOutQuarters(net, before).map(rootMeanSquare);
}

/** The root of the squared error in the quarters that did not choose each group, over that in a quarter that did. */
export function optimismOf(rehearsals: readonly Rehearsal[]): number {
  const shares = rehearsals.flatMap(({ quarter, errors }) =>
    errors.map((error, k) => ({ isUnseen: k + 1 === quarter, share: (error / Math.hypot(...errors)) ** 2 })),
  );
  const [unseen, seen] = [true, false].map((is) =>
    mean(shares.filter(({ isUnseen }) => isUnseen === is).map(({ share }) => share)),
  );
  return Math.max(1, Math.sqrt(unseen / seen));
}

/**
 * The mean and sd of the return that a test just detects. The windows' own errors, where they are larger, are pooled with
 * those that their placebos expect, which count as eight windows. Margins are scaled to the noise of the latest pre-period.
 */
export function thresholdOf(
  history: History,
  own: Test,
  carryOver: number,
  starts: readonly number[],
  roas: number,
) {
  const latest = armsAt(history, own.test, history.dates.length, 0);
  const now = didGaps(latest.group, latest.controls, { before: latest.before, during: 0 }, roas);
  const dose = doseOf(history, own);
  const windows = starts.map((start) => {
    const { group, controls, before } = armsAt(history, own.test, start, own.periods + carryOver);
    const span = { before, during: own.periods };
    const then = didGaps(group, controls, span, roas);
    const spent = then.spent + dose * then.size;
    const value = (then.lift + roas * dose * then.size) / spent;
    const scores = placeboGaps(controls, span, value).map(({ score }) => score);
    const se = (didGaps(group, controls, span, value).noise * rootMeanSquare(scores)) / Math.abs(spent);
    return { error: value - roas, se: (se * now.noise * then.size) / (now.size * then.noise) };
  });
  const expected = median(windows.map(({ se }) => se));
  const seen = Math.max(rootMeanSquare(windows.map(({ error }) => error)), expected);
  const placebos = latest.controls.length;
  const centre = expected * studentPoint(0.9, placebos - 1);
  const separate = Math.min(
    (history.dates.length - spansOf(history).half) / (own.periods + carryOver),
    starts.length,
  );
  // The margin varies with the placebos that are drawn, and by a quarter with the year.
  const variance =
    (separate * seen ** 2 + 8 * expected ** 2) / (separate + 6) + centre ** 2 * (0.5 / placebos + 1 / 16);
  return { centre, sd: Math.sqrt(variance) };
}

const relative = (region: Region, series: "kpi" | "spend") =>
  region[series].map((value) => value / mean(region.kpi));

/** Each region's series less the median region's in that period, and centred. */
function lessMedian(indices: readonly number[][]): number[][] {
  const rests = indices.map((own) => own.map((value, t) => value - median(indices.map((each) => each[t]))));
  return rests.map((own) => own.map((value) => value - mean(own)));
}

/** The mean products of the regions' swings in spend over runs of `length` periods, per period of a run. */
function swingsOf(history: History, length: number): number[][] {
  const spends = history.regions.map((region) => relative(cut(region, -spansOf(history).before), "spend"));
  const runs = lessMedian(spends).map((own) =>
    Array.from({ length: own.length - length + 1 }, (_, t) => sum(own.slice(t, t + length))),
  );
  return square(runs.length, (i, j) => dot(runs[i], runs[j]) / runs[i].length / length);
}

/**
 * The margin that the pre-period predicts for a group's return, up to a factor that all groups share. Where an `effect`
 * is expected, swings in spend move the KPI too. The KPI of the quarter `unseen`, counted from 1, is left out.
 */
export function marginOf(
  history: History,
  longest = 1,
  effect = 0,
  unseen = 0,
): (test: readonly string[]) => number {
  const { before, recent } = spansOf(history);
  const latest = history.regions.map((region) => cut(region, -recent));
  const isSeen = (_: number, t: number) =>
    t < Math.round(((unseen - 1) * before) / 4) || t >= Math.round((unseen * before) / 4);
  const early = lessMedian(
    history.regions.map((region) => relative(cut(region, -before), "kpi").filter(isSeen)),
  );
  const count = early[0].length;
  const lengths = early.map((own) => Math.hypot(...own));
  const units = early.map((own, i) => own.map((value) => value / lengths[i]));
  // Schäfer and Strimmer's share of the squared correlations that is sampling error, with Bartlett's variances.
  const lag = units.map((own) => dot(own.slice(1), own));
  const pairs = units.flatMap((a, i) =>
    units.slice(0, i).map((b, j) => ({ r: dot(a, b), rho: lag[i] * lag[j] })),
  );
  const error = sum(pairs.map(({ r, rho }) => ((1 - r * r) ** 2 * (1 + rho)) / (1 - rho) / count));
  const kept = 1 - Math.min(1, Math.max(0.01, error / sum(pairs.map(({ r }) => r * r))));
  const swings = swingsOf(history, longest);
  const covariance = square(
    units.length,
    (i, j) =>
      lengths[i] * lengths[j] * (i === j ? 1 : kept * dot(units[i], units[j])) +
      (i === j ? 1 : 0.99) * count * effect ** 2 * swings[i][j],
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
